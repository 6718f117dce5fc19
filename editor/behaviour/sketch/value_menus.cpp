// The members of SketchMenus that list values.

#include "asmobj/visual/check/soundness.h"
#include "asmobj/visual/clauses/kinds.h"
#include "editor/behaviour/sketch/clause_form.h"
#include "editor/behaviour/sketch/new_value_dialog.h"
#include "editor/behaviour/sketch/sketch_menus.h"
#include "editor/core/text/formula_words.h"
#include "editor/core/text/sentences.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/theme.h"
#include "editor/core/workspace/workspace.h"

#include <QMenu>

namespace mimica {

void SketchMenus::addValues(QMenu& menu, const QString& text, const Kind& kind, Id who) const {
    QMenu& values = *menu.addMenu(theme::icon("values"), text);
    const Clause clause = Clause::of(kind).set("who", who);
    for (const Variable* variable : variablesOf(mSketch, who)) {
        const QString name = QString::fromStdString(variable->name);
        Clause about = clause;
        chooseVariable(about, *variable, mSketch.project());
        if (variable->holdsCharacter && !kind.isCondition()) {
            addLinkTargets(*values.addMenu(theme::icon("network"), controls::literal(name)), who, variable->id);
        } else if (!variable->holdsCharacter && !strayReference(mSketch.context(), about) &&
                   (kind.isCondition() || variable->isInput() || variable->cells)) {
            addClause(values, variable->cells ? "scent" : "values", name, about);
        }
    }
    if (who == Id::None || !isDirector()) {
        values.addAction(theme::icon("add"), tr("New value…"), mHost, [menus = *this, clause] {
            menus.askForNewValue(clause,
                                 {.name = (clause.who() == Id::None ? tr("score") : tr("energy")).toStdString()});
        });
    } else if (values.isEmpty()) {
        values.addAction(tr("It has none. Give it one in the Family tree"))->setEnabled(false);
    }
}

void SketchMenus::askForNewValue(const Clause& clause, const Variable& sample) const {
    std::vector<Id> holders;
    if (!sample.cells && clause.who() == Id::None) {
        holders.push_back(Id::None);
    }
    if (!sample.cells && !isDirector()) {
        holders.insert(sample.holdsCharacter ? holders.begin() : holders.end(),
                       mSketch.context().classOf(clause.who()));
    }
    const bool offersCells =
        sample.cells || (!sample.holdsCharacter && !isDirector() && mSketch.context().isSingle(clause.who()));
    auto* dialog = new NewValueDialog(mSketch.project(), sample, holders, offersCells, mHost);
    QObject::connect(dialog, &QDialog::accepted, mHost, [menus = *this, clause, dialog]() mutable {
        const Variable made = dialog->variable();
        const bool isLives = made.shown && made.name == tr("lives").toStdString() &&
                             QString::fromStdString(toText(made.initial)).toDouble() > 0;
        Clause about = clause;
        menus.mApply([&](Sketch& sketch) {
            about.set("variable",
                      isLives ? sketch.addLives(made.name, made.initial) : sketch.addValue(dialog->holder(), made));
            if (about.has("value")) {
                chooseVariable(about, *sketch.context().variableOf(about), sketch.project());
            }
            about.id = sketch.put(about);
            menus.mSketch = sketch;
        });
        if (made.cells) {
            menus.mWorkspace->tell(
                tr("Its colour and its sliders are in Values, under the stage. The Paint tool can paint it."));
        }
        if (!made.holdsCharacter) {
            menus.openForm(about);
        }
    });
    dialog->open();
}

void SketchMenus::addCellValues(QMenu& values, const Clause& clause, bool asks) const {
    for (const Variable& variable : mSketch.project().variables) {
        if (variable.cells) {
            addClause(values, "scent", QString::fromStdString(variable.name),
                      Clause(clause).set("variable", variable.id), asks);
        }
    }
    const bool isScent = clause.is(kinds::spread()) || (clause.has("looks") && clause.text("looks") == "beside");
    const Variable sample{.name = (isScent ? tr("smell") : tr("trail")).toStdString(),
                          .cells = isScent ? CellValue::ofScent() : CellValue()};
    values.addAction(theme::icon("add"), isScent ? tr("New scent…") : tr("New value on every cell…"), mHost,
                     [menus = *this, clause, sample] { menus.askForNewValue(clause, sample); });
}

void SketchMenus::addLinkTargets(QMenu& targets, Id who, Id variable) const {
    const Clause clause = Clause::of(kinds::remember()).set("who", who).set("variable", variable);
    const Sentences words(mSketch.context());
    for (const Figure& figure : mSketch.figures()) {
        const Clause holding = Clause(clause).set("whom", figure.who);
        const bool isItself = figure.who == who && mSketch.project().findWorldVariable(variable) == nullptr;
        if (!isItself && !strayReference(mSketch.context(), holding)) {
            addClause(targets, "network", tr("Set it to %1").arg(words.character(figure.who)), holding, false);
        }
    }
    addClause(targets, "no", tr("Set it to nobody"), Clause(clause).set("nobody", true), false);
}

void SketchMenus::addRemembering(QMenu& menu, Id whom) const {
    QMenu& values = *menu.addMenu(theme::icon("network"), tr("Remember it as"));
    const Clause clause = Clause::of(kinds::remember()).set("whom", whom);
    for (const Variable* variable : variablesOf(mSketch, Id::None)) {
        if (variable->holdsCharacter) {
            addClause(values, "values", QString::fromStdString(variable->name),
                      Clause(clause).set("variable", variable->id), false);
        }
    }
    values.addAction(theme::icon("add"), tr("New value…"), mHost, [menus = *this, clause] {
        menus.askForNewValue(clause, {.name = tr("target").toStdString(), .holdsCharacter = true});
    });
}

void SketchMenus::addLinkSearches(QMenu& menu, const Clause& sample) const {
    const bool isMine = sample.who() == Id::None;
    for (const Variable* variable : variablesOf(mSketch, sample.who())) {
        if (variable->holdsCharacter) {
            addForClass(menu, "network",
                        controls::literal(tr("The one in “%1”").arg(QString::fromStdString(variable->name))),
                        Clause(sample).set("range", std::string("held")).set("variable", variable->id));
        }
    }
    for (const CharacterClass& type : mSketch.project().classes) {
        for (const Variable& attribute : type.attributes) {
            if (attribute.holdsCharacter && !(isMine && isDirector())) {
                addClause(menu, "network",
                          (isMine ? tr("Any %1 whose %2 is me") : tr("Any %1 whose %2 it is"))
                              .arg(Sentences::noun(mSketch.project(), type.id), QString::fromStdString(attribute.name)),
                          Clause(sample)
                              .set("range", std::string("holding"))
                              .set("class", type.id)
                              .set("variable", attribute.id),
                          false);
            }
        }
    }
}

void SketchMenus::addRankings(QMenu& menu, const Clause& area) const {
    if (!mSketch.context().isSingle(area.id) || area.text("range") == "nearest" || area.text("range") == "held") {
        return;
    }
    for (const bool isMost : {true, false}) {
        QMenu& values = *menu.addMenu(theme::icon(isMost ? "chevron-up" : "chevron-down"),
                                      isMost ? tr("The one with most") : tr("The one with least"));
        const auto offer = [&](const QString& name, const std::string& value) {
            addClause(values, "values", name,
                      Clause(area)
                          .set("best", std::string(isMost ? "most" : "least"))
                          .setFormula("rank", "[" + FormulaName{area.id, value}.stored() + "]"),
                      false);
        };
        for (const Variable* variable : variablesOf(mSketch, area.id)) {
            if (isNumeric(typeOf(variable->initial)) && !variable->holdsCharacter) {
                offer(QString::fromStdString(variable->name), std::to_string(numberOf(variable->id)));
            }
        }
        offer("x", "x");
        offer("y", "y");
        if (!isDirector()) {
            offer(tr("distance"), "distance");
        }
    }
}

void SketchMenus::addMutations(QMenu& menu, Id newborn) const {
    QMenu& values = *menu.addMenu(theme::icon("dice"), tr("Mutate a value"));
    for (const Variable* variable : variablesOf(mSketch, newborn)) {
        if (const ValueType type = typeOf(variable->initial); isNumeric(type) && !variable->holdsCharacter) {
            const double reach = type == ValueType::Integer ? 1 : 0.1;
            addClause(
                values, "values", QString::fromStdString(variable->name),
                Clause::of(kinds::change())
                    .set("who", newborn)
                    .set("variable", variable->id)
                    .set("how", std::string("add"))
                    .setFormula("value", FormulaWords::Range{-reach, reach, type == ValueType::Integer}.formula()));
        }
    }
    values.menuAction()->setVisible(!values.isEmpty());
}

} // namespace mimica
