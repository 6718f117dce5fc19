#pragma once

#include <QWidget>

class QUndoStack;

namespace mimica {

/// A page on which the user shows what a character should do, while the rest of the studio is locked. Nothing outside
/// it changes until she keeps the result.
class ShowingPane : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// What the rules pane shows meanwhile. It is deleted with this pane.
    [[nodiscard]] virtual QWidget* sidePanel() const = 0;
    [[nodiscard]] virtual QUndoStack& history() const = 0;

Q_SIGNALS:
    void finished();
    /// `canKeep` is whether there is a result to keep yet.
    void progressed(bool canKeep);
};

} // namespace mimica
