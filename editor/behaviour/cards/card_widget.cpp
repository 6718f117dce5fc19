#include "editor/behaviour/cards/card_widget.h"

#include "asmobj/visual/edit/edits.h"
#include "editor/behaviour/cards/card_advice.h"
#include "editor/behaviour/cards/card_header.h"
#include "editor/behaviour/sketch/arrow_sign.h"
#include "editor/behaviour/sketch/branch_editor.h"
#include "editor/behaviour/sketch/generalisation_panel.h"
#include "editor/core/files/preferences.h"
#include "editor/core/text/sentences.h"
#include "editor/core/widgets/controls.h"

#include <QCheckBox>
#include <QGraphicsOpacityEffect>
#include <QLabel>
#include <QMenu>
#include <QToolButton>
#include <QVBoxLayout>

#include <algorithm>

namespace mimica {

CardWidget::CardWidget(Workspace& workspace, Id card, Id viewer, QWidget* parent)
    : CardFrame(workspace, card, viewer, parent), mName(controls::paragraph({}, "phrase")),
      mNote(controls::paragraph({}, "hint")), mSwitch(new QCheckBox(tr("On"))), mHeader(new CardHeader),
      mOrigin(controls::tool("lock", {}, "link", [this] { this->workspace().selectClass(owner().id); })),
      mDifferently(controls::tool("method", tr("Do this differently"), "link", [this] { commands().doDifferently(); })),
      mMore(controls::iconTool("more", tr("More"), [this] { openMenu(&CardMenu::fill, mMore); })),
      mSymmetry(controls::tool("four-ways", {}, "chip", [this] { openMenu(&CardMenu::addSymmetries, mSymmetry); })),
      mPauses(controls::tool("pause", tr("Pauses when it happens"), "chip",
                             [this] { this->workspace().setPausesAt(cardId(), false); })),
      mUnfold(
          controls::iconTool("four-ways", tr("See it in four directions, or make it wider"), [this] { refresh(); })),
      mAdvice(new CardAdvice(workspace, card)), mLayout(new QVBoxLayout(this)) {
    mSwitch->setToolTip(tr("A rule that is off does nothing"));
    auto* top = new QHBoxLayout;
    top->addWidget(mSwitch);
    top->addWidget(mHeader);
    top->addWidget(mOrigin);
    top->addStretch();
    top->addWidget(mUnfold);
    top->addWidget(mMore);
    top->addWidget(controls::iconTool("chevron-up", tr("Close this rule"), [this] { Q_EMIT closeWanted(); }));
    top->setSpacing(3);
    mUnfold->setCheckable(true);
    mPauses->setToolTip(tr("Click to stop pausing here"));
    mLayout->setContentsMargins(8, 5, 8, 4);
    mLayout->setSpacing(2);
    mLayout->addLayout(top);
    mLayout->addWidget(mName);
    mLayout->addWidget(mNote);
    mLayout->addWidget(mDifferently, 0, Qt::AlignLeft);
    mLayout->addWidget(mSymmetry, 0, Qt::AlignLeft);
    mLayout->addWidget(mPauses, 0, Qt::AlignLeft);
    mLayout->addWidget(mAdvice);

    connect(mSwitch, &QCheckBox::clicked, this, [this](bool on) {
        edit(on ? tr("Switch Rule On") : tr("Switch Rule Off"),
             [&](Project& project) { project.cardAt(cardId()).enabled = on; });
    });
    connect(mHeader, &CardHeader::ownerChosen, this, [this](Id type) {
        if (type != owner().id) {
            edit(tr("Share Rule"), [&](Project& project) { edits::moveCard(project, cardId(), type, 0); });
        }
    });
    connect(mHeader, &CardHeader::frameChosen, this, &CardWidget::setFrame);
    Preferences::followMode(this, [this](bool /*advanced*/) {
        if (this->workspace().project().findCard(cardId()) != nullptr) {
            refresh();
        }
    });
}

void CardWidget::refresh() {
    const ProjectPtr& project = workspace().document().project();
    const std::vector<Branch>& branches = card().branches;
    CardFrame::refresh();
    for (const auto& [label, text] : {std::pair(mName, card().name), std::pair(mNote, card().note)}) {
        label->setText(QString::fromStdString(text));
        label->setVisible(!text.empty());
    }
    mSwitch->setChecked(card().enabled);
    mSwitch->setEnabled(!isLocked());
    mHeader->present(project, viewer(), owner().id, card().frame);
    mHeader->setVisible(!isLocked() && viewer() != directorId);
    mDifferently->setVisible(isLocked() && Preferences::isAdvanced());
    mPauses->setVisible(workspace().pausesAt(cardId()));
    mAdvice->refresh(!isLocked());
    mSymmetry->setText(Sentences::symmetry(card().symmetry));
    mSymmetry->setIcon(theme::icon(card().symmetry == Symmetry::EitherSide ? "mirror" : "four-ways"));
    mSymmetry->setEnabled(!isLocked());
    mSymmetry->setVisible(card().symmetry != Symmetry::AsDrawn);
    mOrigin->setText(controls::literal(
        tr("Change it in %1")
            .arg(fontMetrics().elidedText(Sentences::title(workspace().project(), owner().id), Qt::ElideRight, 80))));
    mOrigin->setVisible(isLocked());
    for (; mParts.size() > branches.size(); mParts.pop_back()) {
        mParts.back().whole->hide();
        mParts.back().whole->deleteLater();
    }
    bool unfolds = false;
    for (std::size_t index = 0; index < branches.size(); ++index) {
        Sketch sketch(project, viewer(), card().frame, branches[index]);
        sketch.setSymmetry(card().symmetry);
        if (index == mParts.size()) {
            mParts.push_back(makePart(sketch, index));
        }
        const Part& part = mParts[index];
        part.editor->present(sketch, !isLocked());
        part.addOtherwise->setVisible(index + 1 == branches.size() && !branches[index].conditions.empty());
        if (part.removeOtherwise != nullptr) {
            part.removeOtherwise->setVisible(!isLocked());
        }
        part.whole->graphicsEffect()->setEnabled(!card().enabled);
        const bool suits = GeneralisationPanel::suits(sketch, card().symmetry, !isLocked());
        if (suits && mUnfold->isChecked()) {
            part.generalisation->present(sketch, card().symmetry, !isLocked());
        }
        part.generalisation->setVisible(suits && mUnfold->isChecked());
        unfolds = unfolds || suits;
    }
    mUnfold->setVisible(unfolds);
}

CardWidget::Part CardWidget::makePart(const Sketch& sketch, std::size_t index) {
    Part part{new QWidget, new BranchEditor(workspace(), sketch, index > 0),
              controls::tool("down", tr("Otherwise"), "otherwise",
                             [this] {
                                 edit(tr("Add Otherwise"), [&](Project& project) {
                                     project.cardAt(cardId()).branches.push_back({.id = project.newId()});
                                 });
                             }),
              new GeneralisationPanel};
    part.addOtherwise->setToolTip(tr("What to do when this does not fit"));
    part.editor->addButton(part.addOtherwise);
    part.editor->hideIdlePictures();
    auto* column = new QVBoxLayout(part.whole);
    column->setContentsMargins({});
    column->setSpacing(0);
    if (index > 0) {
        auto* sign = new QHBoxLayout;
        sign->addSpacing(74);
        sign->addWidget(new ArrowSign(ArrowSign::Meaning::Otherwise));
        sign->addWidget(controls::label(tr("Otherwise"), "problem"), 1);
        column->addLayout(sign);
        part.removeOtherwise = controls::iconTool("close", tr("Remove this otherwise"), [this, index] {
            edit(tr("Remove Otherwise"), [&](Project& project) {
                std::vector<Branch>& branches = project.cardAt(cardId()).branches;
                branches.erase(branches.begin() + static_cast<std::ptrdiff_t>(index));
            });
        });
        sign->addWidget(part.removeOtherwise);
    }
    column->addWidget(part.editor);
    column->addWidget(part.generalisation);
    connect(part.generalisation, &GeneralisationPanel::edited, this, &CardWidget::keep);
    auto* fade = new QGraphicsOpacityEffect;
    fade->setOpacity(0.45);
    part.whole->setGraphicsEffect(fade);
    mLayout->addWidget(part.whole);
    part.whole->show();
    connect(part.editor, &BranchEditor::edited, this, &CardWidget::keep);
    return part;
}

void CardWidget::edit(const QString& description, const std::function<void(Project&)>& change) {
    if (!workspace().document().edit(description, change) && workspace().project().findCard(cardId()) != nullptr) {
        // The pictures already show the refused edit, so restore them.
        refresh();
    }
}

void CardWidget::keep(Sketch edited) {
    // As in Teach, adding the first arrow key switches the card to screen directions.
    const Sketch was(workspace().document().project(), viewer(), card().frame, card().branches.front());
    if (card().branches.size() == 1 && edited.hasArrowKeyCondition() && !was.hasArrowKeyCondition()) {
        edited.setFrame(Frame::World);
    }
    const Branch& before = *std::ranges::find(card().branches, edited.branch().id, &Branch::id);
    if (const QString loss = Sentences({workspace().project(), viewer(), before, card().frame}).lossIn(edited.branch());
        !loss.isEmpty()) {
        workspace().tell(loss);
    }
    edit(tr("Change Rule"), [&](Project& project) {
        edited.keep(project, cardId());
        project.cardAt(cardId()).frame = edited.frame();
    });
}

void CardWidget::openMenu(void (CardMenu::*fill)(QMenu&) const, const QWidget* anchor) {
    QMenu* menu = controls::menu(this);
    (commands().*fill)(*menu);
    controls::popUpBelow(menu, anchor);
}

void CardWidget::setFrame(Frame frame) {
    if (frame == card().frame) {
        return;
    }
    edit(tr("Change Directions"), [&](Project& project) {
        for (const Branch& branch : card().branches) {
            Sketch sketch(std::make_shared<const Project>(project), viewer(), card().frame, branch);
            sketch.setFrame(frame);
            sketch.keep(project, cardId());
        }
        project.cardAt(cardId()).frame = frame;
    });
}

} // namespace mimica
