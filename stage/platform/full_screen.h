#pragma once

#include <QPointer>
#include <QWidget>

#include <functional>

namespace mimica::platform {

/// Gives the program's main window the whole screen for as long as this object lives.
class FullScreen : public QObject {
public:
    /// `onEnded` is called if the system takes the screen back, as a browser does at Escape.
    FullScreen(QWidget& window, std::function<void()> onEnded);
    ~FullScreen() override;

private:
    QPointer<QWidget> mWindow;
    std::function<void()> mOnEnded;
};

} // namespace mimica::platform
