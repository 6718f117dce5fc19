#pragma once

#include "editor/app/window/stage_window.h"

namespace mimica {

/// A project to play and not to edit: `mimica play`, and a shared page. It fits a phone too.
class GameWindow : public StageWindow {
    Q_OBJECT

public:
    GameWindow(Playback& playback, const QString& title);

    /// Adds a button to the bar that has the title.
    void addButton(const QString& icon, const QString& text, const std::function<void()>& onClick);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QToolBar* mRunBar;
    QToolBar* mTitleBar;
};

} // namespace mimica
