#pragma once

#include <QPointer>
#include <QWidget>

class QMainWindow;

namespace mimica {

/// Hides a window's panes and bars, so that its centre has all the room, and later shows the same ones again.
class HiddenPanes {
public:
    /// Hides the docked panes, the tool bars and the status bar.
    void hideIn(QMainWindow& window);
    void hide(QWidget& part);
    void restore();

private:
    QList<QPointer<QWidget>> mParts;
};

} // namespace mimica
