#include "editor/behaviour/teach/draft_card.h"

#include "asmobj/visual/clauses/symmetry.h"
#include "editor/behaviour/cards/card_header.h"
#include "editor/behaviour/sketch/branch_editor.h"
#include "editor/behaviour/sketch/generalisation_panel.h"
#include "editor/behaviour/sketch/sketch_surface.h"
#include "editor/behaviour/teach/frame_question.h"
#include "editor/behaviour/teach/offer_panel.h"
#include "editor/core/text/sentences.h"
#include "editor/core/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>

namespace mimica {

DraftCard::DraftCard(Workspace& workspace, const Demonstration& demonstration, SketchSurface& surface, QWidget* parent)
    : QFrame(parent), mProject(demonstration.project), mSurface(surface), mActorClass(surface.sketch().owner()),
      mHeader(new CardHeader), mEditor(new BranchEditor(workspace, surface.sketch().asCard(), false)),
      mQuestion(new FrameQuestion), mVerdict(controls::paragraph({})), mGeneralisation(new GeneralisationPanel) {
    setObjectName("card");
    setAccessibleName(tr("New rule"));
    setProperty("draft", true);
    mVerdict->setObjectName("verdict");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 5, 8, 6);
    layout->setSpacing(2);
    layout->addWidget(mHeader, 0, Qt::AlignLeft);
    layout->addWidget(mEditor);
    const Point corner = demonstration.origin() * -1;
    layout->addWidget(
        new OfferPanel(surface, workspace.sceneIndex(), {corner, corner + demonstration.state.space.bounds().size()}));
    layout->addWidget(mQuestion);
    layout->addWidget(mVerdict);
    layout->addWidget(mGeneralisation);

    const auto setFrame = [this](Frame frame) { mSurface.apply([frame](Sketch& sketch) { sketch.setFrame(frame); }); };
    connect(mHeader, &CardHeader::frameChosen, this, setFrame);
    connect(mQuestion, &FrameQuestion::answered, this, setFrame);
    connect(mHeader, &CardHeader::ownerChosen, this,
            [this](Id owner) { mSurface.apply([owner](Sketch& sketch) { sketch.setOwner(owner); }); });
    const auto adopt = [this](const Sketch& card) { mSurface.apply([&](Sketch& sketch) { sketch.adopt(card); }); };
    connect(mEditor, &BranchEditor::edited, this, adopt);
    connect(mGeneralisation, &GeneralisationPanel::edited, this, adopt);
    connect(&surface, &SketchSurface::changed, this, &DraftCard::refresh);
    refresh();
}

void DraftCard::showVerdict(const QString& verdict, bool good) {
    mVerdict->setText(verdict);
    controls::restyle(mVerdict, "good", good);
    mVerdict->show();
}

void DraftCard::refresh() {
    const Sketch& sketch = mSurface.sketch();
    mHeader->present(mProject, mActorClass, sketch.owner(), sketch.frame());
    mEditor->present(sketch.asCard(), true);
    mGeneralisation->present(sketch.asCard(), sketch.symmetry(), true);
    const bool asks = steeringKeyOf(sketch.branch()).empty() && sketch.symmetry() != Symmetry::AnyDirection &&
                      FrameQuestion::isWorthAsking(sketch);
    if (asks) {
        mQuestion->present(sketch);
    }
    mQuestion->setVisible(asks);
    mVerdict->hide();
}

} // namespace mimica
