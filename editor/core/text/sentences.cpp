#include "editor/core/text/sentences.h"

#include "asmobj/model/keys.h"
#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/clauses/symmetry.h"
#include "asmobj/visual/clauses/wait.h"
#include "asmobj/visual/edit/missing_parts.h"
#include "editor/core/text/formula_words.h"
#include "stage/render/value_text.h"

#include <algorithm>
#include <map>

namespace mimica {
namespace {

bool isAboutActor(const Clause& clause) {
    return clause.who() == Id::None;
}

} // namespace

Sentences::Sentences(const BranchContext& context)
    : mContext(context), mDirections(context.frame, context.project.grid) {}

QString Sentences::noun(const Project& project, Id type) {
    const CharacterClass* found = project.findClass(type);
    return type == rootClassId ? tr("character")
           : found == nullptr  ? name(project, type)
                               : QString::fromStdString(found->name);
}

QString Sentences::name(const Project& project, Id part) {
    const std::string known = nameOfPart(project, part);
    return known.empty() ? "?" : QString::fromStdString(known);
}

QString Sentences::every(const Project& project, Id type) {
    return type == directorId    ? tr("The Director")
           : type == rootClassId ? title(project, type)
                                 : tr("Every %1").arg(noun(project, type));
}

QString Sentences::title(const Project& project, Id type) {
    return type == rootClassId ? tr("Everyone") : noun(project, type);
}

QString Sentences::card(const Project& project, Id viewer, const Card& card) {
    QStringList sentences;
    for (const Branch& branch : card.branches) {
        sentences << Sentences({project, viewer, branch, card.frame}).branch(!sentences.isEmpty(), card.symmetry);
    }
    return sentences.join(' ');
}

QString Sentences::quote(const Project& project, Id branch) {
    for (const CharacterClass* type : project.cardOwners()) {
        for (const Card& card : type->cards) {
            if (const auto found = std::ranges::find(card.branches, branch, &Branch::id);
                found != card.branches.end()) {
                const Sentences words({project, type->id, *found, card.frame});
                return tr("%1: “%2”").arg(every(project, type->id), words.branch(found != card.branches.begin()));
            }
        }
        if (const auto motion = std::ranges::find(type->motions, branch, &Motion::id); motion != type->motions.end()) {
            return tr("%1: “%2”").arg(every(project, type->id), QString::fromStdString(motion->name));
        }
    }
    return {};
}

QString Sentences::key(const std::string& name) {
    const std::map<std::string, QString> named{{"Up", tr("Up", "key")},       {"Down", tr("Down", "key")},
                                               {"Left", tr("Left", "key")},   {"Right", tr("Right", "key")},
                                               {"Space", tr("Space", "key")}, {"Enter", tr("Enter", "key")}};
    return named.contains(name) ? named.at(name) : QString::fromStdString(name);
}

QString Sentences::actions() const {
    // A first-person move uses the directions from before the turn, so it is worded first. Otherwise the turn comes
    // first.
    std::vector<Clause> actions = mContext.branch.actions;
    const Kind& first = mContext.isFirstPerson() ? kinds::move() : kinds::turn();
    std::ranges::stable_sort(actions, {}, [&](const Clause& action) {
        // A pause stands between the actions before it and those after it.
        return std::tuple(stageOf(mContext, action), action.is(kinds::wait()) || action.is(kinds::ask()),
                          !(action.is(kinds::move()) || action.is(kinds::turn())), !action.is(first));
    });
    return actions.empty() ? tr("do nothing") : list(actions);
}

QString Sentences::branch(bool isOtherwise) const {
    const QString then = actions();
    if (mContext.branch.conditions.empty()) {
        return (isOtherwise ? tr("Otherwise, %1.") : tr("Always %1.")).arg(then);
    }
    std::vector<Clause> conditions = mContext.branch.conditions;
    std::erase_if(conditions, [this](const Clause& one) { return isInsideAnother(one); });
    std::ranges::stable_partition(conditions, [](const Clause& one) { return !one.isSearch() && isAboutActor(one); });
    // After a list with commas, "then" shows where the actions begin.
    return (isOtherwise ? tr("Otherwise, if %1, %2.") : tr("If %1, %2."))
        .arg(list(conditions), conditions.size() > 2 ? tr("then %1").arg(then) : then);
}

QString Sentences::branch(bool isOtherwise, Symmetry symmetry) const {
    if (symmetry == Symmetry::AsDrawn) {
        return branch(isOtherwise);
    }
    const std::string steering = mContext.isFirstPerson() ? "" : steeringKeyOf(mContext.branch);
    if (symmetry == Symmetry::EitherSide) {
        return branch(isOtherwise) + ' ' +
               (steering.empty() ? tr("Or the same on the other side.") : tr("The same for the opposite key."));
    }
    return branch(isOtherwise) + ' ' +
           (steering.empty()       ? tr("The same in all four directions.")
            : isArrowKey(steering) ? tr("The same for all four arrows.")
                                   : tr("The same for W, A, S and D."));
}

QString Sentences::conditions() const {
    std::vector<Clause> outer = mContext.branch.conditions;
    std::erase_if(outer, [this](const Clause& one) { return isInsideAnother(one); });
    return list(outer);
}

QString Sentences::lossIn(const Branch& edited) const {
    std::vector<Clause> lost = mContext.branch.actions;
    // A creation does not depend on finding a character, so it is only ever removed on purpose.
    std::erase_if(lost, [&](const Clause& action) { return edited.find(action.id) != nullptr || action.isCreation(); });
    if (lost.empty() || edited.conditions == mContext.branch.conditions) {
        return {};
    }
    return tr("The rule no longer finds one character to do this to, so it is taken out: “%1”. Undo brings it back.")
        .arg(list(lost));
}

QString Sentences::list(const std::vector<Clause>& clauses, const QString& joint) const {
    QStringList parts;
    for (const Clause& one : clauses) {
        parts << clause(one);
    }
    const QString last = parts.takeLast();
    return parts.isEmpty() ? last : joint.arg(parts.join(tr(", ")), last);
}

QString Sentences::clause(const Clause& clause) const {
    const KindWords* words = wordsOf(*clause.kind);
    return words == nullptr ? QString() : words->phrase(*this, clause);
}

QString Sentences::character(Id who) const {
    if (who == Id::None) {
        return tr("me");
    }
    const Id type = mContext.classOf(who);
    const Clause& finder = *mContext.branch.find(who);
    if (finder.isCreation()) {
        return tr("the new %1").arg(noun(mContext.project, type));
    }
    const auto alike = std::ranges::count_if(mContext.branch.conditions, [&](const Clause& one) {
        return one.isSearch() && one.reference("class") == type;
    });
    const QString name = noun(mContext.project, type);
    if (mContext.isEvery(who)) {
        return tr("each such %1").arg(name);
    }
    if (finder.text("range") == "held") {
        return variable(finder);
    }
    if (alike > 1 && finder.text("range") == "nearest") {
        return tr("the nearest %1").arg(name);
    }
    return alike == 1 || finder.text("range") != "area" ? tr("the %1").arg(name)
                                                        : tr("the %1 %2").arg(name, mDirections.place(finder.offset()));
}

QString Sentences::seconds(const QString& number) {
    return number == "1" ? tr("1 second") : tr("%1 seconds").arg(number);
}

QString Sentences::spot(Point place) const {
    const auto cell = [this](double pixels) {
        return Directions::number(std::floor(pixels / mContext.project.grid) + 1);
    };
    return tr("column %1, row %2").arg(cell(place.x), cell(place.y));
}

QString Sentences::someone(Id type) const {
    const QString name = noun(mContext.project, type);
    return (QStringView(u"AEIOU").contains(name.front().toUpper()) ? tr("an %1") : tr("a %1")).arg(name);
}

QString Sentences::picture(const Clause& clause) const {
    const Id id = clause.reference("picture");
    return id == Id::None ? tr("the usual picture") : tr("the picture “%1”").arg(name(mContext.project, id));
}

QString Sentences::variable(const Clause& clause) const {
    const Variable* found = mContext.variableOf(clause);
    const Id id = clause.reference("variable");
    QString name = found == nullptr ? Sentences::name(mContext.project, id) : QString::fromStdString(found->name);
    if (found == nullptr ? findPart(mContext.project, id).value_or(NamedPart()).isOnCells : found->cells.has_value()) {
        return !isAboutActor(clause)   ? tr("the %1 under %2").arg(name, character(clause.who()))
               : mContext.isDirector() ? tr("the total %1").arg(name)
                                       : tr("the %1 here").arg(name);
    }
    if (found == nullptr ? findPart(mContext.project, id).value_or(NamedPart()).kind == NamedPart::Kind::WorldValue
                         : mContext.project.findWorldVariable(id) != nullptr) {
        return mContext.isEvery(clause.who()) ? tr("%1 for %2").arg(name, character(clause.who())) : name;
    }
    return isAboutActor(clause) ? tr("my %1").arg(name) : tr("%1’s %2").arg(character(clause.who()), name);
}

QString Sentences::number(const Clause& clause, std::string_view parameter) const {
    const std::string formula = clause.formula(parameter);
    if (formula.empty()) {
        return Directions::number(clause.number(parameter));
    }
    if (const std::optional<FormulaWords::Range> range = FormulaWords::Range::in(formula)) {
        return tr("between %1 and %2").arg(valueText(range->low), valueText(range->high));
    }
    return tr("“%1”").arg(FormulaWords(mContext, clause, parameter).shown(formula));
}

QString Sentences::length(const Clause& clause, std::string_view parameter) const {
    if (clause.hasFormula(parameter)) {
        return tr("%1 cells").arg(number(clause, parameter));
    }
    return mDirections.length(clause.number(parameter) * (parameter == "speed" ? mContext.project.grid : 1));
}

QString Sentences::offset(const Clause& clause) const {
    QStringList parts;
    for (const auto& [axis, way] : {std::pair("x", Point{1, 0}), std::pair("y", Point{0, 1})}) {
        if (clause.hasFormula(axis)) {
            parts << tr("%1 %2").arg(length(clause, axis), mDirections.move(way * mContext.project.grid));
        } else if (clause.number(axis) != 0) {
            parts << mDirections.move(way * clause.number(axis));
        }
    }
    return parts.size() == 2 ? tr("%1 and %2").arg(parts[0], parts[1]) : parts.value(0);
}

QString Sentences::aside(const Clause& clause, std::initializer_list<std::string_view> parameters) const {
    QStringList parts;
    for (const std::string_view parameter : parameters) {
        if (clause.hasFormula(parameter)) {
            parts << tr("%1: %2").arg(label(clause, parameter), number(clause, parameter));
        }
    }
    return parts.isEmpty() ? QString() : " (" + parts.join("; ") + ")";
}

QString Sentences::value(const Clause& clause) const {
    if (FormulaWords::Range::in(clause.formula("value"))) {
        return tr("a random number %1").arg(number(clause, "value"));
    }
    if (clause.hasFormula("value")) {
        return FormulaWords(mContext, clause).shown(clause.text("value"));
    }
    const Variable* found = mContext.variableOf(clause);
    const ValueType type = found == nullptr
                               ? findPart(mContext.project, clause.reference("variable")).value_or(NamedPart()).type
                               : typeOf(found->initial);
    if (type == ValueType::Boolean) {
        return parseValue(clause.text("value"), type) == Value(true) ? tr("yes") : tr("no");
    }
    return type == ValueType::String ? quoted(clause, "value") : QString::fromStdString(clause.text("value"));
}

QString Sentences::about(const Clause& clause, const QString& mine, const QString& theirs) const {
    return isAboutActor(clause) ? mine : theirs.arg(character(clause.who()));
}

QString Sentences::amount(const std::string& relation, const QString& number) {
    return relation == "equal" ? number : tr("%1 %2").arg(sharedSetting(relation), number);
}

QString Sentences::nounOf(const Clause& clause, std::string_view parameter) const {
    return noun(mContext.project, clause.reference(parameter));
}

QString Sentences::quoted(const Clause& clause, std::string_view parameter) {
    return tr("“%1”").arg(QString::fromStdString(clause.text(parameter)));
}

} // namespace mimica
