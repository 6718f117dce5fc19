#include "editor/behaviour/teach/draft_card.h"

#include "asmobj/model/keys.h"
#include "asmobj/visual/clauses/symmetry.h"
#include "editor/behaviour/cards/card_header.h"
#include "editor/behaviour/sketch/branch_editor.h"
#include "editor/behaviour/sketch/generalisation_panel.h"
#include "editor/behaviour/sketch/sketch_surface.h"
#include "editor/behaviour/teach/frame_question.h"
#include "editor/core/text/sentences.h"
#include "editor/core/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace mimica {

DraftCard::DraftCard(Workspace& workspace, ProjectPtr project, SketchSurface& surface, QWidget* parent)
    : QFrame(parent), mProject(std::move(project)), mSurface(surface), mActorClass(surface.sketch().owner()),
      mHeader(new CardHeader), mEditor(new BranchEditor(workspace, surface.sketch().asCard(), false)),
      mAllKeys(controls::tool("four-ways", {}, "answer", [this] { useAllKeys(mAllKeys->isChecked()); })),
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
    mAllKeys->setCheckable(true);
    mAllKeys->setIconSize({32, 32});
    mAllKeys->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    layout->addWidget(mAllKeys);
    layout->addWidget(mQuestion);
    layout->addWidget(mVerdict);
    layout->addWidget(mGeneralisation);

    const auto setFrame = [this](Frame frame) { mSurface.apply([frame](Sketch& sketch) { sketch.setFrame(frame); }); };
    connect(mHeader, &CardHeader::frameChosen, this, setFrame);
    connect(mQuestion, &FrameQuestion::answered, this, setFrame);
    connect(mHeader, &CardHeader::ownerChosen, this,
            [this](Id owner) { mSurface.apply([owner](Sketch& sketch) { sketch.setOwner(owner); }); });
    const auto adopt = [this](const Sketch& card) {
        mSurface.apply([&](Sketch& sketch) {
            const bool wasSteered = sketch.hasArrowKeyCondition();
            sketch.adopt(card);
            if (sketch.hasArrowKeyCondition() && !wasSteered) {
                sketch.setFrame(Frame::World);
            }
        });
    };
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

void DraftCard::useAllKeys(bool wanted) {
    mSurface.apply([wanted](Sketch& sketch) {
        // Whoever asks for all four keys is steering, and expects to keep moving while one is held.
        const std::vector<Clause> conditions = sketch.branch().conditions;
        for (Clause condition : conditions) {
            if (wanted && condition.has("key") && !isArrowKey(condition.text("key")) &&
                isSteeringKey(condition.text("key"))) {
                sketch.put(condition.set("when", std::string("held")));
            }
        }
        // Keys turn with the pictures only in screen directions.
        sketch.setFrame(wanted ? Frame::World : sketch.frame());
        sketch.setSymmetry(wanted ? Symmetry::AnyDirection : Symmetry::AsDrawn);
    });
}

void DraftCard::refresh() {
    const Sketch& sketch = mSurface.sketch();
    mHeader->present(mProject, mActorClass, sketch.owner(), sketch.frame());
    mEditor->present(sketch.asCard(), true);
    mGeneralisation->present(sketch.asCard(), sketch.symmetry(), true);
    // It stays on offer while it is on, so that it can be switched off again after the key has gone.
    const std::string steering = steeringKeyOf(sketch.branch());
    const bool isFourWay = sketch.symmetry() == Symmetry::AnyDirection;
    mAllKeys->setText(steering.empty()       ? Sentences::symmetry(Symmetry::AnyDirection)
                      : isArrowKey(steering) ? tr("Do the same for all four arrows")
                                             : tr("Do the same for W, A, S and D"));
    mAllKeys->setChecked(isFourWay);
    mAllKeys->setVisible(isFourWay || !steering.empty());
    const bool asks = !sketch.hasArrowKeyCondition() && !isFourWay && FrameQuestion::isWorthAsking(sketch);
    if (asks) {
        mQuestion->present(sketch);
    }
    mQuestion->setVisible(asks);
    mVerdict->hide();
}

} // namespace mimica
