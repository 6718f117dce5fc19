#pragma once

#include "asmobj/visual/edit/sketch.h"
#include "editor/behaviour/teach/demonstration.h"

#include <QFrame>

class QLabel;

namespace mimica {

class Workspace;

class BranchEditor;
class CardHeader;
class FrameQuestion;
class GeneralisationPanel;
class SketchSurface;

/// The card of a rule that is being taught. It shares its sketch with the stage, so an edit in either shows in both.
class DraftCard : public QFrame {
    Q_OBJECT

public:
    /// `surface` must outlive the card.
    DraftCard(Workspace& workspace, const Demonstration& demonstration, SketchSurface& surface,
              QWidget* parent = nullptr);

    /// Shows a message under the card, until the rule next changes.
    void showVerdict(const QString& verdict, bool good);

private:
    void refresh();

    ProjectPtr mProject;
    SketchSurface& mSurface;
    Id mActorClass;
    CardHeader* mHeader;
    BranchEditor* mEditor;
    FrameQuestion* mQuestion;
    QLabel* mVerdict;
    GeneralisationPanel* mGeneralisation;
};

} // namespace mimica
