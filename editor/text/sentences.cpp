#include "editor/text/sentences.h"

#include "asmobj/visual/kinds.h"

#include <algorithm>
#include <map>

namespace mimica {
namespace {

QString textOf(const Clause& clause, std::string_view parameter) {
    return QString::fromStdString(clause.text(parameter));
}

bool isAboutActor(const Clause& clause) {
    return clause.who() == Id::None;
}

} // namespace

Sentences::Sentences(const Translation& context)
    : mContext(context), mDirections(context.frame, context.project.grid) {}

QString Sentences::noun(const Project& project, Id type) {
    return type == rootClassId ? tr("character") : QString::fromStdString(project.classAt(type).name);
}

QString Sentences::every(const Project& project, Id type) {
    return tr("Every %1").arg(noun(project, type));
}

QString Sentences::choice(std::string_view value) {
    const std::map<std::string_view, QString> words{{"centre", tr("its centre is in the area")},
                                                    {"touching", tr("it touches the area")},
                                                    {"body", tr("I would touch it there")},
                                                    {"pressed", tr("pressed")},
                                                    {"held", tr("held")},
                                                    {"equal", tr("exactly")},
                                                    {"less", tr("less than")},
                                                    {"greater", tr("more than")},
                                                    {"lessOrEqual", tr("at most")},
                                                    {"greaterOrEqual", tr("at least")},
                                                    {"set", tr("set it to")},
                                                    {"add", tr("add")},
                                                    {"subtract", tr("take away")},
                                                    {"won", tr("win the game")},
                                                    {"lost", tr("lose the game")},
                                                    {"stopped", tr("stop the run")}};
    return words.contains(value) ? words.at(value) : QString();
}

QString Sentences::parameter(std::string_view name) {
    const std::map<std::string_view, QString> words{{"class", tr("Character")},
                                                    {"who", tr("Who")},
                                                    {"x", tr("Across")},
                                                    {"y", tr("Down")},
                                                    {"width", tr("Width")},
                                                    {"height", tr("Height")},
                                                    {"match", tr("Counts when")},
                                                    {"key", tr("Key")},
                                                    {"when", tr("When it is")},
                                                    {"angle", tr("Angle")},
                                                    {"picture", tr("Picture")},
                                                    {"variable", tr("Value")},
                                                    {"relation", tr("Is")},
                                                    {"value", tr("This")},
                                                    {"number", tr("How many")},
                                                    {"percent", tr("Times in 100")},
                                                    {"adds", tr("Adds to other moves")},
                                                    {"how", tr("How")},
                                                    {"outcome", tr("Ending")}};
    return words.contains(name) ? words.at(name) : QString();
}

QString Sentences::branch(bool isOtherwise) const {
    // A first-person move is in the directions from before the turn, and reads so when it comes first.
    std::vector<Clause> actions = mContext.branch.actions;
    const Kind& first = mContext.isFirstPerson() ? kinds::move() : kinds::turn();
    std::ranges::stable_sort(actions, {}, [&](const Clause& action) {
        return std::pair(!(action.is(kinds::move()) || action.is(kinds::turn())), !action.is(first));
    });
    const QString then = actions.empty() ? tr("do nothing") : list(actions);
    if (mContext.branch.conditions.empty()) {
        return (isOtherwise ? tr("Otherwise, %1.") : tr("Always %1.")).arg(then);
    }
    std::vector<Clause> conditions = mContext.branch.conditions;
    std::ranges::stable_partition(conditions,
                                  [](const Clause& one) { return !one.is(kinds::area()) && isAboutActor(one); });
    return (isOtherwise ? tr("Otherwise, if %1, %2.") : tr("If %1, %2.")).arg(list(conditions), then);
}

QString Sentences::list(const std::vector<Clause>& clauses) const {
    QStringList parts;
    for (const Clause& one : clauses) {
        parts << clause(one);
    }
    const QString last = parts.takeLast();
    return parts.isEmpty() ? last : tr("%1 and %2").arg(parts.join(tr(", ")), last);
}

QString Sentences::clause(const Clause& clause) const {
    using Phrase = QString (Sentences::*)(const Clause&) const;
    static const std::map<std::string_view, Phrase> phrases{
        {"Area", &Sentences::area},     {"Key", &Sentences::key},         {"Facing", &Sentences::facing},
        {"Shows", &Sentences::shows},   {"Compare", &Sentences::compare}, {"Count", &Sentences::count},
        {"Chance", &Sentences::chance}, {"Move", &Sentences::move},       {"Turn", &Sentences::turn},
        {"Show", &Sentences::show},     {"Remove", &Sentences::remove},   {"Create", &Sentences::create},
        {"Change", &Sentences::change}, {"End", &Sentences::end}};
    const auto phrase = phrases.find(clause.kind->name);
    return phrase == phrases.end() ? QString() : (this->*phrase->second)(clause);
}

QString Sentences::character(Id who) const {
    if (who == Id::None) {
        return tr("me");
    }
    const Id type = mContext.classOf(who);
    const auto alike = std::ranges::count_if(mContext.branch.conditions, [&](const Clause& one) {
        return one.is(kinds::area()) && one.reference("class") == type;
    });
    const QString name = noun(mContext.project, type);
    return alike == 1 ? tr("the %1").arg(name)
                      : tr("the %1 %2").arg(name, mDirections.place(mContext.branch.find(who)->offset()));
}

QString Sentences::someone(Id type) const {
    const QString name = noun(mContext.project, type);
    return (QStringView(u"AEIOU").contains(name.front().toUpper()) ? tr("an %1") : tr("a %1")).arg(name);
}

QString Sentences::picture(const Clause& clause) const {
    const Picture* found = mContext.project.findPicture(clause.reference("picture"));
    return found == nullptr ? tr("the usual picture") : tr("the picture “%1”").arg(QString::fromStdString(found->name));
}

QString Sentences::variable(const Clause& clause) const {
    const Variable* found = mContext.variableOf(clause);
    QString name = found == nullptr ? QString() : QString::fromStdString(found->name);
    if (mContext.project.findWorldVariable(clause.reference("variable")) != nullptr) {
        return name;
    }
    return isAboutActor(clause) ? tr("my %1").arg(name) : tr("%1’s %2").arg(character(clause.who()), name);
}

QString Sentences::value(const Clause& clause) const {
    const Variable* found = mContext.variableOf(clause);
    const ValueType type = found == nullptr ? ValueType::String : typeOf(found->initial);
    if (type == ValueType::Boolean) {
        return parseValue(clause.text("value"), type) == Value(true) ? tr("yes") : tr("no");
    }
    return type == ValueType::String ? tr("“%1”").arg(textOf(clause, "value")) : textOf(clause, "value");
}

QString Sentences::area(const Clause& clause) const {
    const Id type = clause.reference("class");
    QString where = mDirections.place(clause.offset());
    const double grid = mContext.project.grid;
    if (const Point cells{clause.number("width") / grid, clause.number("height") / grid}; cells != Point{1, 1}) {
        const QString width = Directions::number(cells.x);
        const QString height = Directions::number(cells.y);
        where = clause.offset() == Point{} ? tr("in the %1×%2 area around me").arg(width, height)
                                           : tr("in the %1×%2 area %3").arg(width, height, where);
    }
    if (clause.text("match") == "touching") {
        where = tr("%1 (or touching)").arg(where);
    }
    if (type == rootClassId) {
        return (clause.negated ? tr("nobody is %1") : tr("something is %1")).arg(where);
    }
    return clause.negated ? tr("there is no %1 %2").arg(noun(mContext.project, type), where)
                          : tr("there is %1 %2").arg(someone(type), where);
}

QString Sentences::key(const Clause& clause) const {
    return (clause.negated ? tr("%1 is not %2") : tr("%1 is %2"))
        .arg(textOf(clause, "key"), choice(clause.text("when")));
}

QString Sentences::facing(const Clause& clause) const {
    const double angle = clause.number("angle");
    if (isAboutActor(clause)) {
        return (clause.negated ? tr("I do not face %1") : tr("I face %1"))
            .arg(Directions(Frame::World, mContext.project.grid).facing(angle));
    }
    return (clause.negated ? tr("%1 does not face %2") : tr("%1 faces %2"))
        .arg(character(clause.who()), mDirections.facing(angle));
}

QString Sentences::shows(const Clause& clause) const {
    if (isAboutActor(clause)) {
        return (clause.negated ? tr("I do not show %1") : tr("I show %1")).arg(picture(clause));
    }
    return (clause.negated ? tr("%1 does not show %2") : tr("%1 shows %2"))
        .arg(character(clause.who()), picture(clause));
}

QString Sentences::compare(const Clause& clause) const {
    const std::string& relation = clause.text("relation");
    const QString amount = relation == "equal" ? value(clause) : tr("%1 %2").arg(choice(relation), value(clause));
    return (clause.negated ? tr("%1 is not %2") : tr("%1 is %2")).arg(variable(clause), amount);
}

QString Sentences::count(const Clause& clause) const {
    const QString name = noun(mContext.project, clause.reference("class"));
    if (clause.text("relation") == "equal" && clause.number("number") == 0) {
        return (clause.negated ? tr("some %1 is left") : tr("no %1 is left")).arg(name);
    }
    return (clause.negated ? tr("the %1 count is not %2 %3") : tr("the %1 count is %2 %3"))
        .arg(name, choice(clause.text("relation")), Directions::number(clause.number("number")));
}

QString Sentences::chance(const Clause& clause) const {
    const QString percent = Directions::number(clause.number("percent"));
    return (clause.negated ? tr("a %1% chance fails") : tr("a %1% chance comes up")).arg(percent);
}

QString Sentences::move(const Clause& clause) const {
    if (clause.offset() == Point{}) {
        return isAboutActor(clause) ? tr("stay put") : tr("keep %1 in place").arg(character(clause.who()));
    }
    const QString way = mDirections.move(clause.offset());
    if (isAboutActor(clause)) {
        return (clause.flag("adds") ? tr("also move %1") : tr("move %1")).arg(way);
    }
    return (clause.flag("adds") ? tr("also move %1 %2") : tr("move %1 %2")).arg(character(clause.who()), way);
}

QString Sentences::turn(const Clause& clause) const {
    const double angle = clause.number("angle");
    if (mContext.isFirstPerson()) {
        return isAboutActor(clause) ? tr("turn %1").arg(Directions::turn(angle))
                                    : tr("turn %1 %2").arg(character(clause.who()), Directions::turn(angle));
    }
    return isAboutActor(clause) ? tr("face %1").arg(mDirections.facing(angle))
                                : tr("make %1 face %2").arg(character(clause.who()), mDirections.facing(angle));
}

QString Sentences::show(const Clause& clause) const {
    return isAboutActor(clause) ? tr("show %1").arg(picture(clause))
                                : tr("make %1 show %2").arg(character(clause.who()), picture(clause));
}

QString Sentences::remove(const Clause& clause) const {
    return isAboutActor(clause) ? tr("disappear") : tr("remove %1").arg(character(clause.who()));
}

QString Sentences::create(const Clause& clause) const {
    return tr("make %1 %2").arg(someone(clause.reference("class")), mDirections.place(clause.offset()));
}

QString Sentences::change(const Clause& clause) const {
    const std::string& how = clause.text("how");
    if (how == "set") {
        return tr("set %1 to %2").arg(variable(clause), value(clause));
    }
    return (how == "add" ? tr("add %1 to %2") : tr("take %1 from %2")).arg(value(clause), variable(clause));
}

QString Sentences::end(const Clause& clause) const {
    return choice(clause.text("outcome"));
}

} // namespace mimica
