#include "editor/lab/net/net_form.h"

#include "asmobj/support/limits.h"
#include "asmobj/visual/edit/net_edits.h"
#include "editor/behaviour/sketch/conditions_editor.h"
#include "editor/core/fields/number_box.h"
#include "editor/core/text/problems.h"
#include "editor/core/text/sentences.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/portraits.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

namespace mimica {
namespace {

bool asksAbout(const Branch& branch, Id place) {
    return std::ranges::any_of(
        branch.conditions, [place](const Clause& one) { return one.has("place") && one.reference("place") == place; });
}

} // namespace

NetForm::NetForm(Workspace& workspace)
    : mWorkspace(workspace), mTitle(controls::paragraph({}, "heading")), mHint(controls::paragraph({}, "hint")),
      mNameTitle(controls::label(tr("Name"))), mName(new QLineEdit), mNumberTitle(controls::label({})),
      mNumber(new WholeNumberBox), mRuleList(controls::paragraph({})),
      mConditions(
          new ConditionsEditor(workspace, {workspace.document().project(), directorId, Frame::World, Branch()})),
      mRules(makeRules()), mEvent(makeEvent()) {
    mName->setAccessibleName(tr("Name"));
    mName->setMaxLength(limits::nameLength);
    mNumber->setKeyboardTracking(false);
    auto* grid = new QGridLayout;
    grid->addWidget(mNameTitle, 0, 0);
    grid->addWidget(mName, 0, 1);
    grid->addWidget(mNumberTitle, 1, 0);
    grid->addWidget(mNumber, 1, 1);
    grid->setColumnStretch(1, 1);
    auto* column = new QVBoxLayout(this);
    column->addWidget(mTitle);
    column->addWidget(mHint);
    column->addLayout(grid);
    column->addWidget(mRules);
    column->addWidget(mEvent);
    column->addStretch();
    connect(mName, &QLineEdit::editingFinished, this, &NetForm::rename);
    connect(mNumber, &QSpinBox::valueChanged, this, &NetForm::setNumber);
    connect(mConditions, &ConditionsEditor::edited, this, &NetForm::keepEvent);
    present({});
}

QWidget* NetForm::makeRules() {
    auto* part = new QWidget;
    QPushButton* add = controls::button("rules", tr("Switch on a rule…"), "", {});
    connect(add, &QPushButton::clicked, this, [this, add] { offerCards(add); });
    auto* column = new QVBoxLayout(part);
    column->setContentsMargins(0, 8, 0, 0);
    column->addWidget(controls::label(tr("Rules that ask for its tokens"), "phrase"));
    column->addWidget(mRuleList);
    column->addWidget(add, 0, Qt::AlignLeft);
    return part;
}

QWidget* NetForm::makeEvent() {
    auto* part = new QWidget;
    auto* column = new QVBoxLayout(part);
    column->setContentsMargins(0, 8, 0, 0);
    column->addWidget(controls::label(tr("In a run, it waits for"), "phrase"));
    column->addWidget(mConditions);
    column->addWidget(controls::button("button", tr("A new button on the dashboard"), "",
                                       [this] {
                                           edit(tr("Add Button"),
                                                [this](Project& project) { edits::addButtonFor(project, mPart.node); });
                                       }),
                      0, Qt::AlignLeft);
    return part;
}

void NetForm::edit(const QString& description, const std::function<void(Project&)>& change) {
    const Result<void> result = mWorkspace.document().tryEdit(description, change);
    Q_EMIT problemChanged(result ? QString() : describe(result.error()));
    if (!result) {
        present(mPart);
    }
}

void NetForm::rename() {
    if (!mName->isModified()) {
        return;
    }
    edit(tr("Rename"), [this, name = mName->text().simplified().toStdString()](Project& project) {
        const auto give = [&](auto& node) { node.name = node.id == mPart.node ? name : node.name; };
        std::ranges::for_each(project.net.places, give);
        std::ranges::for_each(project.net.transitions, give);
    });
}

void NetForm::setNumber(int number) {
    edit(mPart.to == Id::None ? tr("Change Tokens") : tr("Change Weight"), [&](Project& project) {
        for (Net::Place& place : project.net.places) {
            place.tokens = NetPart{place.id} == mPart ? number : place.tokens;
        }
        for (Net::Arc& arc : project.net.arcs) {
            arc.weight = NetPart{arc.from, arc.to} == mPart ? number : arc.weight;
        }
    });
}

void NetForm::keepEvent(const Sketch& sketch) {
    edit(tr("Change Event"), [&](Project& project) {
        project.variables = sketch.project().variables;
        project.pictures = sketch.project().pictures;
        project.nextId = std::max(project.nextId, sketch.nextId());
        edits::setEvent(project, sketch.branch());
    });
}

void NetForm::offerCards(const QWidget* button) {
    const Project& project = mWorkspace.project();
    QMenu* menu = controls::menu(this);
    for (const CharacterClass* type : project.cardOwners()) {
        for (const Card& card : type->cards) {
            if (!asksAbout(card.branches.front(), mPart.node)) {
                const QString text =
                    fontMetrics().elidedText(Sentences::quote(project, card.branches.front().id), Qt::ElideRight, 600);
                menu->addAction(
                    iconOf(project, type->id), controls::literal(text), this, [this, id = card.id, place = mPart.node] {
                        edit(tr("Switch On a Rule"), [=](Project& edited) { edits::switchByPlace(edited, id, place); });
                    });
            }
        }
    }
    if (menu->isEmpty()) {
        menu->addAction(tr("First teach a character a rule."))->setEnabled(false);
    }
    controls::popUpBelow(menu, button);
}

void NetForm::showRules() {
    QStringList sentences;
    for (const CharacterClass* type : mWorkspace.project().cardOwners()) {
        for (const Card& card : type->cards) {
            const auto branch =
                std::ranges::find_if(card.branches, [this](const Branch& one) { return asksAbout(one, mPart.node); });
            sentences << (branch == card.branches.end()
                              ? QStringList()
                              : QStringList(Sentences::quote(mWorkspace.project(), branch->id)));
        }
    }
    mRuleList->setText(sentences.isEmpty() ? tr("None yet.") : sentences.join("\n\n"));
}

void NetForm::present(NetPart part) {
    mPart = part;
    const Net& net = mWorkspace.project().net;
    const Net::Arc* arc = net.findArc(part.node, part.to);
    const Net::Place* place = arc == nullptr ? net.findPlace(part.node) : nullptr;
    const Net::Transition* transition = arc == nullptr ? net.findTransition(part.node) : nullptr;
    const QSignalBlocker quiet(mNumber);
    if (place != nullptr) {
        mTitle->setText(tr("Place"));
        mHint->setText(tr("It holds tokens. While it has any, it can switch rules on."));
        mName->setText(QString::fromStdString(place->name));
        mNumberTitle->setText(tr("Tokens at the start"));
        mNumber->setRange(0, limits::tokens);
        mNumber->setValue(place->tokens);
        showRules();
    } else if (transition != nullptr) {
        mTitle->setText(tr("Transition"));
        mHint->setText(tr(
            "It takes tokens from the places before it, and gives tokens to those after it. One fires in each step."));
        mName->setText(QString::fromStdString(transition->name));
        mConditions->present(
            {mWorkspace.document().project(), directorId, Frame::World, mWorkspace.project().eventOf(part.node)});
    } else if (arc != nullptr) {
        mTitle->setText(tr("Arc"));
        mHint->setText(tr("Its weight is how many tokens go along it at once."));
        mNumberTitle->setText(tr("Weight"));
        mNumber->setRange(1, limits::tokens);
        mNumber->setValue(arc->weight);
    } else {
        mTitle->setText(tr("Nothing is picked"));
        mHint->setText(tr(
            "Click a place, a transition or an arc. With Fire, click a green transition to move the tokens yourself."));
    }
    mNumber->setAccessibleName(mNumberTitle->text());
    for (QWidget* widget : std::array<QWidget*, 2>{mNameTitle, mName}) {
        widget->setVisible(place != nullptr || transition != nullptr);
    }
    for (QWidget* widget : std::array<QWidget*, 2>{mNumberTitle, mNumber}) {
        widget->setVisible(place != nullptr || arc != nullptr);
    }
    mRules->setVisible(place != nullptr);
    mEvent->setVisible(transition != nullptr);
}

} // namespace mimica
