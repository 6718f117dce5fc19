#include "editor/behaviour/card_widget.h"

#include "asmobj/visual/edits.h"
#include "asmobj/visual/translate.h"
#include "asmobj/xml/formats.h"
#include "editor/behaviour/arrow_sign.h"
#include "editor/behaviour/branch_editor.h"
#include "editor/behaviour/card_header.h"
#include "editor/text/sentences.h"
#include "editor/widgets/choices.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/dialogs.h"

#include <QCheckBox>
#include <QGraphicsOpacityEffect>
#include <QLabel>
#include <QMenu>
#include <QToolButton>
#include <QVBoxLayout>

#include <algorithm>

namespace mimica {

CardWidget::CardWidget(Workspace& workspace, Id card, Id viewer, QWidget* parent)
    : QFrame(parent), mWorkspace(workspace), mCard(card), mViewer(viewer), mSwitch(new QCheckBox(tr("On"))),
      mHeader(new CardHeader),
      mOrigin(controls::tool("lock", {}, "link", [this] { mWorkspace.selectClass(owner().id); })),
      mMore(controls::iconTool("more", tr("More"), [this] { openMenu(); })), mLayout(new QVBoxLayout(this)) {
    setObjectName("card");
    mSwitch->setToolTip(tr("A rule that is off does nothing"));
    auto* top = new QHBoxLayout;
    top->addWidget(mSwitch);
    top->addWidget(mHeader);
    top->addWidget(mOrigin);
    top->addStretch();
    top->addWidget(mMore);
    mLayout->setContentsMargins(8, 5, 8, 4);
    mLayout->setSpacing(2);
    mLayout->addLayout(top);

    connect(mSwitch, &QCheckBox::clicked, this, [this](bool on) {
        edit(on ? tr("Switch Rule On") : tr("Switch Rule Off"),
             [&](Project& project) { project.cardAt(mCard).enabled = on; });
    });
    connect(mHeader, &CardHeader::ownerChosen, this, [this](Id type) {
        if (type != owner().id) {
            edit(tr("Share Rule"), [&](Project& project) { edits::moveCard(project, mCard, type, 0); });
        }
    });
    connect(mHeader, &CardHeader::frameChosen, this, &CardWidget::setFrame);
    mGlow.setSingleShot(true);
    connect(&mGlow, &QTimer::timeout, this, [this] { controls::restyle(this, "lit", false); });
    refresh();
}

void CardWidget::refresh() {
    const ProjectPtr& project = mWorkspace.document().project();
    const std::vector<Branch>& branches = card().branches;
    controls::restyle(this, "locked", isLocked());
    mSwitch->setChecked(card().enabled);
    mSwitch->setEnabled(!isLocked());
    mHeader->present(project, mViewer, owner().id, card().frame);
    mHeader->setVisible(!isLocked());
    mOrigin->setText(controls::literal(tr("Change it in %1").arg(QString::fromStdString(owner().name))));
    mOrigin->setVisible(isLocked());
    for (; mParts.size() > branches.size(); mParts.pop_back()) {
        mParts.back().whole->hide();
        mParts.back().whole->deleteLater();
    }
    for (std::size_t index = 0; index < branches.size(); ++index) {
        const Sketch sketch(project, mViewer, card().frame, branches[index]);
        if (index == mParts.size()) {
            mParts.push_back(makePart(sketch, index));
        }
        const Part& part = mParts[index];
        part.editor->present(sketch, !isLocked());
        part.addOtherwise->setVisible(index + 1 == branches.size() && !branches[index].conditions.empty());
        part.whole->graphicsEffect()->setEnabled(!card().enabled);
    }
}

void CardWidget::light(const std::set<Id>& firedBranches) {
    if (std::ranges::any_of(card().branches, [&](const Branch& branch) { return firedBranches.contains(branch.id); })) {
        controls::restyle(this, "lit", true);
        mGlow.start(std::chrono::milliseconds(450));
    }
}

const Card& CardWidget::card() const {
    return *mWorkspace.project().findCard(mCard);
}

const CharacterClass& CardWidget::owner() const {
    return *mWorkspace.project().ownerOf(mCard);
}

CardWidget::Part CardWidget::makePart(const Sketch& sketch, std::size_t index) {
    const Part part{
        new QWidget, new BranchEditor(sketch, index > 0), controls::tool("down", tr("Otherwise"), "otherwise", [this] {
            edit(tr("Add Otherwise"),
                 [&](Project& project) { project.cardAt(mCard).branches.push_back({.id = project.newId()}); });
        })};
    part.addOtherwise->setToolTip(tr("What to do when this does not fit"));
    part.editor->addButton(part.addOtherwise);
    auto* column = new QVBoxLayout(part.whole);
    column->setContentsMargins({});
    column->setSpacing(0);
    if (index > 0) {
        auto* sign = new QHBoxLayout;
        sign->addSpacing(74);
        sign->addWidget(new ArrowSign(ArrowSign::Meaning::Otherwise));
        sign->addWidget(controls::label(tr("Otherwise"), "problem"), 1);
        column->addLayout(sign);
        part.editor->addButton(controls::tool({}, tr("Remove this otherwise"), "link", [this, index] {
            edit(tr("Remove Otherwise"), [&](Project& project) {
                std::vector<Branch>& branches = project.cardAt(mCard).branches;
                branches.erase(branches.begin() + static_cast<std::ptrdiff_t>(index));
            });
        }));
    }
    column->addWidget(part.editor);
    auto* fade = new QGraphicsOpacityEffect;
    fade->setOpacity(0.45);
    part.whole->setGraphicsEffect(fade);
    mLayout->addWidget(part.whole);
    connect(part.editor, &BranchEditor::edited, this, [this](const Sketch& edited) {
        edit(tr("Change Rule"), [&](Project& project) { edited.keep(project, mCard); });
    });
    return part;
}

void CardWidget::edit(const QString& description, const std::function<void(Project&)>& change) {
    if (!mWorkspace.document().edit(description, change) && mWorkspace.project().findCard(mCard) != nullptr) {
        // The pictures have run ahead of an edit that was refused.
        refresh();
    }
}

void CardWidget::openMenu() {
    QMenu* menu = controls::menu(this);
    const Id type = owner().id;
    const std::vector<Card>& cards = owner().cards;
    const auto place = static_cast<std::size_t>(std::ranges::find(cards, mCard, &Card::id) - cards.begin());
    const auto add = [&](const char* icon, const QString& text, const std::function<void(Project&)>& change) {
        return menu->addAction(theme::icon(icon), text, this, [this, text, change] { edit(text, change); });
    };
    if (!isLocked()) {
        add("chevron-up", tr("Move Up"), [=, this](Project& project) {
            edits::moveCard(project, mCard, type, place - 1);
        })->setEnabled(place > 0);
        add("chevron-down", tr("Move Down"), [=, this](Project& project) {
            edits::moveCard(project, mCard, type, place + 1);
        })->setEnabled(place + 1 < cards.size());
        add("copy", tr("Duplicate"),
            [=, this](Project& project) { edits::copyCard(project, card(), type, place + 1); });
    }
    addClasses(*menu->addMenu(theme::icon("copy"), tr("Copy To")), mWorkspace.project(), [this](Id other) {
        edit(tr("Copy Rule"), [&](Project& project) { edits::copyCard(project, card(), other, 0); });
        mWorkspace.selectClass(other);
    });
    menu->addAction(theme::icon("code"), tr("Show ASM-OBJ"), this, &CardWidget::showCode);
    if (!isLocked()) {
        menu->addSeparator();
        add("delete", tr("Delete Rule"), [this](Project& project) { edits::deleteCard(project, mCard); });
    }
    controls::popUpBelow(menu, mMore);
}

void CardWidget::setFrame(Frame frame) {
    if (frame == card().frame) {
        return;
    }
    edit(tr("Change Directions"), [&](Project& project) {
        for (const Branch& branch : card().branches) {
            Sketch sketch(std::make_shared<const Project>(project), mViewer, card().frame, branch);
            sketch.setFrame(frame);
            sketch.keep(project, mCard);
        }
        project.cardAt(mCard).frame = frame;
    });
}

void CardWidget::showCode() {
    dialogs::showCode(this, tr("A rule of %1 in ASM-OBJ").arg(QString::fromStdString(owner().name)),
                      QString::fromStdString(writeXml(translate(mWorkspace.project(), owner(), card()))));
}

} // namespace mimica
