#pragma once

#include "editor/core/workspace/workspace.h"

#include <QFrame>

class QToolButton;

namespace mimica {

class FrameView;
class TemplateField;

/// A field that lies on the stage while a label is typed, with a strip of choices under it. Enter, or turning to
/// anything else, keeps the label as one undo step, and Escape drops it. It then deletes itself.
class LabelEditor : public QFrame {
    Q_OBJECT

public:
    /// Edits the placed label `agent`, or if that is 0, makes a new one. `centre` is its place on the stage.
    LabelEditor(Workspace& workspace, FrameView& view, AgentId agent, Point centre);

Q_SIGNALS:
    void finished();

protected:
    /// Keeps the label before a click elsewhere, or a shortcut, takes effect.
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QLayout* makeStrip();
    /// Makes the field and the strip show the chosen look.
    void showLook();
    void moveOver(QPoint point);
    void keep();
    void finish();

    Workspace& mWorkspace;
    AgentId mAgent;
    Point mCentre;
    Label mLabel;
    TemplateField* mField;
    std::vector<std::pair<std::string, QToolButton*>> mSwatches;
    bool mIsKeeping = false;
};

} // namespace mimica
