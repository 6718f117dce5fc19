#include "asmobj/visual/clauses/areas.h"
#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/clauses/seconds.h"
#include "editor/core/text/sentences.h"

#include <algorithm>

namespace mimica {

bool Sentences::isInsideAnother(const Clause& condition) const {
    return condition.anyOf != Id::None ||
           (condition.who() != Id::None && (condition.isSearch() || !mContext.isSingle(condition.who())));
}

QString Sentences::finding(const Clause& area) const {
    const QString of = area.who() == Id::None ? QString() : tr("it");
    const Clause* base = mContext.branch.find(area.who());
    const std::string& range = area.text("range");
    QString where;
    if (range == "area") {
        where = mDirections.area(area.offset() - (base == nullptr ? Point{} : base->offset()),
                                 {area.number("width"), area.number("height")}, of);
        where = area.text("match") == "touching" ? tr("%1 (or touching)").arg(where) : where;
        where += aside(area, {"x", "y", "width", "height"});
    } else if (range == "held") {
        where = tr("that is %1").arg(variable(area));
    } else if (range == "holding") {
        where = (base == nullptr ? tr("whose %1 is me") : tr("whose %1 it is"))
                    .arg(name(mContext.project, area.reference("variable")));
    } else if (range == "touch") {
        where = base == nullptr ? tr("touching me") : tr("touching it");
    } else if (range == "dropped") {
        where = base == nullptr ? tr("where I am dropped") : tr("where it is dropped");
    } else if (range == "met") {
        where = base == nullptr ? tr("meeting me") : tr("meeting it");
    } else if (range == "anywhere" ||
               (range == "nearest" && area.number("distance") == 0 && !area.hasFormula("distance"))) {
        where = tr("anywhere");
    } else {
        where = (base == nullptr ? tr("within %1") : tr("within %1 of it")).arg(length(area, "distance"));
    }
    if (area.text("best") != "any" && area.text("amount") == "some" && range != "nearest" && range != "held") {
        where = (area.text("best") == "most" ? tr("%1 (the one with most %2)") : tr("%1 (the one with least %2)"))
                    .arg(where, number(area, "rank"));
    }

    std::vector<Clause> tests;
    for (const Clause& inner : mContext.branch.conditions) {
        if (inner.who() == area.id && inner.anyOf == Id::None && inner.isSearch()) {
            where = tr("%1 with %2").arg(where, whoIsFound(inner) + " " + finding(inner));
        } else if (inner.who() == area.id && inner.anyOf == Id::None && !mContext.isSingle(area.id)) {
            tests.push_back(inner);
        }
    }
    return tests.empty() ? where : tr("%1 (where %2)").arg(where, list(tests));
}

QString Sentences::whoIsFound(const Clause& area) const {
    const QString name = nounOf(area, "class");
    if (const std::string& relation = area.text("amount"); relation != "some" && relation != "every") {
        const QString count = tr("%1 %2 × %3").arg(sharedSetting(relation), number(area, "number"), name);
        return area.negated ? tr("not %1").arg(count) : count;
    }
    if (area.negated) {
        return area.reference("class") == rootClassId ? tr("nobody") : tr("no %1").arg(name);
    }
    if (area.text("range") == "nearest") {
        return tr("a nearest %1").arg(name);
    }
    return area.reference("class") == rootClassId ? tr("something") : someone(area.reference("class"));
}

QString Sentences::scene(const Clause& clause) const {
    const Id id = clause.reference("scene");
    return id == Id::None ? tr("any scene") : tr("the scene “%1”").arg(name(mContext.project, id));
}

QString Sentences::presence(const Clause& condition) const {
    return isPlainArea(condition) ? tr("%1 is %2", "something is ahead").arg(whoIsFound(condition), finding(condition))
                                  : clause(condition);
}

QString Sentences::area(const Clause& clause) const {
    const std::string& relation = clause.text("amount");
    if (relation != "some" && relation != "every") {
        return (clause.negated ? tr("the %1 count %2 is not %3 %4") : tr("the %1 count %2 is %3 %4"))
            .arg(nounOf(clause, "class"), finding(clause), sharedSetting(relation), number(clause, "number"));
    }
    const auto isInside = [&](const Clause& one) { return one.who() == clause.id && isInsideAnother(one); };
    if ((isTouch(clause) || clause.text("range") == "dropped") && clause.who() == Id::None &&
        std::ranges::none_of(mContext.branch.conditions, isInside)) {
        return (isTouch(clause) ? tr("I touch %1") : tr("I am dropped on %1")).arg(whoIsFound(clause));
    }
    return (clause.reference("class") == rootClassId ? tr("%1 is %2", "something is ahead") : tr("there is %1 %2"))
        .arg(whoIsFound(clause), finding(clause));
}

QString Sentences::pointer(const Clause& clause) const {
    const std::string& does = clause.text("does");
    const QString who = character(clause.who());
    if (does == "clicks") {
        return clause.negated ? tr("the stage is not clicked") : tr("the stage is clicked");
    }
    if (does == "down") {
        return clause.negated ? tr("the mouse button is up") : tr("the mouse button is down");
    }
    const std::map<std::string, QString> places{{"touches", tr("touching %1")}, {"drags", tr("dragging %1")},
                                                {"drops", tr("dropping %1")},   {"left", tr("left of %1")},
                                                {"right", tr("right of %1")},   {"above", tr("above %1")},
                                                {"below", tr("below %1")}};
    const QString place =
        does == "near" ? tr("within %1 of %2").arg(length(clause, "distance"), who) : places.at(does).arg(who);
    return (clause.negated ? tr("the pointer is not %1") : tr("the pointer is %1")).arg(place);
}

const std::vector<Sentences::KindWords>& Sentences::conditionWords() {
    using Words = const Sentences&;
    static const std::vector<KindWords> all{
        {.kind = "Area",
         .settings = {{"match", QT_TR_NOOP("Counts when")},
                      {"range", QT_TR_NOOP("Look")},
                      {"amount", QT_TR_NOOP("How many")},
                      {"centre", QT_TR_NOOP("its centre is in the area")},
                      {"touching", QT_TR_NOOP("it touches the area")},
                      {"body", QT_TR_NOOP("I would touch it there")},
                      {"area", QT_TR_NOOP("in this area")},
                      {"within", QT_TR_NOOP("within a distance")},
                      {"nearest", QT_TR_NOOP("the nearest one")},
                      {"touch", QT_TR_NOOP("we touch")},
                      {"met", QT_TR_NOOP("we share or swap cells")},
                      {"dropped", QT_TR_NOOP("I am dropped on it")},
                      {"anywhere", QT_TR_NOOP("anywhere")},
                      {"held", QT_TR_NOOP("the one that the value holds")},
                      {"holding", QT_TR_NOOP("those that hold me in the value")},
                      {"best", QT_TR_NOOP("Which one")},
                      {"any", QT_TR_NOOP("any one")},
                      {"most", QT_TR_NOOP("the one with most")},
                      {"least", QT_TR_NOOP("the one with least")},
                      {"rank", QT_TR_NOOP("Of what")},
                      {"some", QT_TR_NOOP("one of them")},
                      {"every", QT_TR_NOOP("all of them")}},
         .phrase = [](Words words, const Clause& clause) -> QString { return words.area(clause); }},
        {.kind = "Key",
         .menu = {.usual = QT_TR_NOOP("A key")},
         .settings = {{"key", QT_TR_NOOP("Key")},
                      {"when", QT_TR_NOOP("When it is")},
                      {"pressed", QT_TR_NOOP("pressed")},
                      {"held", QT_TR_NOOP("held")}},
         .phrase = [](Words /*words*/, const Clause& clause) -> QString {
             return (clause.negated ? tr("%1 is not %2", "key") : tr("%1 is %2", "key"))
                 .arg(key(clause.text("key")), setting(*clause.kind, clause.text("when")));
         }},
        {.kind = "Facing",
         .menu = {.usual = QT_TR_NOOP("Facing")},
         .phrase = [](Words words, const Clause& clause) -> QString {
             const Directions frame =
                 clause.who() == Id::None ? Directions(Frame::World, words.mContext.project.grid) : words.mDirections;
             return words.about(clause, (clause.negated ? tr("I do not face") : tr("I face")),
                                (clause.negated ? tr("%1 does not face") : tr("%1 faces"))) +
                    " " +
                    (clause.hasFormula("angle") ? tr("%1°").arg(words.number(clause, "angle"))
                                                : frame.facing(clause.number("angle")));
         }},
        {.kind = "Shows",
         .menu = {.usual = QT_TR_NOOP("Picture")},
         .phrase = [](Words words, const Clause& clause) -> QString {
             return words.about(clause, (clause.negated ? tr("I do not show") : tr("I show")),
                                (clause.negated ? tr("%1 does not show") : tr("%1 shows"))) +
                    " " + words.picture(clause);
         }},
        {.kind = "Compare",
         .menu = {.usual = QT_TR_NOOP("A value")},
         .phrase = [](Words words, const Clause& clause) -> QString {
             return (clause.negated ? tr("%1 is not %2") : tr("%1 is %2"))
                 .arg(words.variable(clause), amount(clause.text("relation"), words.value(clause)));
         }},
        {.kind = "Count",
         .menu = {.usual = QT_TR_NOOP("How many are left")},
         .phrase = [](Words words, const Clause& clause) -> QString {
             const QString name = words.nounOf(clause, "class");
             if (clause.text("relation") == "equal" && words.number(clause, "number") == "0") {
                 return (clause.negated ? tr("some %1 is left") : tr("no %1 is left")).arg(name);
             }
             return (clause.negated ? tr("the %1 count is not %2 %3") : tr("the %1 count is %2 %3"))
                 .arg(name, setting(*clause.kind, clause.text("relation")), words.number(clause, "number"));
         }},
        {.kind = "Chance",
         .menu = {.usual = QT_TR_NOOP("By chance"), .ofOther = QT_TR_NOOP("By chance, for each")},
         .settings = {{"percent", QT_TR_NOOP("Times in 100")}},
         .phrase = [](Words words, const Clause& clause) -> QString {
             return (clause.negated ? tr("a %1% chance fails") : tr("a %1% chance comes up"))
                        .arg(words.number(clause, "percent")) +
                    words.about(clause, {}, tr(" for %1"));
         }},
        {.kind = "Every",
         .menu = {.usual = QT_TR_NOOP("Every few steps")},
         .settings = {{"in seconds", QT_TR_NOOP("Every few seconds")}},
         .phrase = [](Words words, const Clause& clause) -> QString {
             if (isInSeconds(clause)) {
                 return (clause.negated ? tr("it is not time (every %1)") : tr("it is time (every %1)"))
                     .arg(seconds(words.number(clause, "seconds")));
             }
             return (clause.negated ? tr("it is not time (every %1 steps)") : tr("it is time (every %1 steps)"))
                 .arg(words.number(clause, "steps"));
         }},
        {.kind = "SceneStarts",
         .menu = {.usual = QT_TR_NOOP("When a scene starts")},
         .phrase = [](Words words, const Clause& clause) -> QString {
             return (clause.negated ? tr("%1 is not just starting") : tr("%1 is just starting"))
                 .arg(words.scene(clause));
         }},
        {.kind = "InScene",
         .menu = {.usual = QT_TR_NOOP("In a scene")},
         .phrase = [](Words words, const Clause& clause) -> QString {
             return (clause.negated ? tr("we are not in %1") : tr("we are in %1")).arg(words.scene(clause));
         }},
        {.kind = "Age",
         .menu = {.usual = QT_TR_NOOP("Steps old")},
         .settings = {{"in seconds", QT_TR_NOOP("After some seconds")}},
         .phrase = [](Words words, const Clause& clause) -> QString {
             const QString age =
                 isInSeconds(clause) ? seconds(words.number(clause, "seconds")) : words.number(clause, "steps");
             return (isInSeconds(clause) ? tr("%1 %2 old")
                     : age == "1"        ? tr("%1 %2 step old")
                                         : tr("%1 %2 steps old"))
                 .arg(words.about(clause, (clause.negated ? tr("I am not") : tr("I am")),
                                  (clause.negated ? tr("%1 is not") : tr("%1 is"))),
                      amount(clause.text("relation"), age));
         }},
        {.kind = "Clicked",
         .menu = {.usual = QT_TR_NOOP("I am clicked"),
                  .ofOther = QT_TR_NOOP("Is clicked"),
                  .ofDirector = QT_TR_NOOP("The stage is clicked")},
         .phrase = [](Words words, const Clause& clause) -> QString {
             const QString mine = words.mContext.isDirector()
                                      ? (clause.negated ? tr("the stage is not clicked") : tr("the stage is clicked"))
                                      : (clause.negated ? tr("I am not clicked") : tr("I am clicked"));
             return words.about(clause, mine, (clause.negated ? tr("%1 is not clicked") : tr("%1 is clicked")));
         }},
        {.kind = "Pointer",
         .menu = {.usual = QT_TR_NOOP("The pointer")},
         .settings = {{"does", QT_TR_NOOP("The pointer")},
                      {"touches", QT_TR_NOOP("touches")},
                      {"near", QT_TR_NOOP("is near")},
                      {"left", QT_TR_NOOP("is to the left")},
                      {"right", QT_TR_NOOP("is to the right")},
                      {"above", QT_TR_NOOP("is above")},
                      {"below", QT_TR_NOOP("is below")},
                      {"drags", QT_TR_NOOP("drags")},
                      {"drops", QT_TR_NOOP("drops")},
                      {"clicks", QT_TR_NOOP("clicks anywhere")},
                      {"down", QT_TR_NOOP("has its button down")},
                      {"any click", QT_TR_NOOP("The stage is clicked")},
                      {"button down", QT_TR_NOOP("The button is held down")},
                      {"touches me", QT_TR_NOOP("The pointer touches me")},
                      {"near me", QT_TR_NOOP("The pointer is near, or to one side")},
                      {"drags me", QT_TR_NOOP("I am being dragged")},
                      {"drops me", QT_TR_NOOP("I am dropped")},
                      {"points at it", QT_TR_NOOP("The pointer")}},
         .phrase = [](Words words, const Clause& clause) -> QString { return words.pointer(clause); }},
        {.kind = "Answered",
         .menu = {.usual = QT_TR_NOOP("A question is answered")},
         .settings = {{"is", QT_TR_NOOP("The answer is")},
                      {"anything", QT_TR_NOOP("anything")},
                      {"this", QT_TR_NOOP("this")},
                      {"other", QT_TR_NOOP("not this")},
                      {"answer", QT_TR_NOOP("Answer")}},
         .phrase = [](Words words, const Clause& clause) -> QString {
             const std::string& is = clause.text("is");
             const QString answer = is == "anything" ? tr("anything")
                                    : is == "this"   ? quoted(clause, "answer")
                                                     : tr("something other than %1").arg(quoted(clause, "answer"));
             return (clause.negated ? tr("the player has not just given %1 as %2")
                                    : tr("the player has just given %1 as %2"))
                 .arg(answer, words.variable(clause));
         }},
        {.kind = "Edge",
         .menu = {.usual = QT_TR_NOOP("At an edge")},
         .settings = {{"side", QT_TR_NOOP("Edge")},
                      {"any", QT_TR_NOOP("any edge")},
                      {"ahead", QT_TR_NOOP("the edge ahead")},
                      {"right", QT_TR_NOOP("the right edge")},
                      {"top", QT_TR_NOOP("the top edge")},
                      {"left", QT_TR_NOOP("the left edge")},
                      {"bottom", QT_TR_NOOP("the bottom edge")}},
         .phrase = [](Words words, const Clause& clause) -> QString {
             return words.about(clause, (clause.negated ? tr("I am not at") : tr("I am at")),
                                (clause.negated ? tr("%1 is not at") : tr("%1 is at"))) +
                    " " + setting(*clause.kind, clause.text("side"));
         }},
        {.kind = "Marked",
         .menu = {.usual = QT_TR_NOOP("A place of the net has a token")},
         .settings = {{"place", QT_TR_NOOP("Place")}},
         .phrase = [](Words words, const Clause& clause) -> QString {
             return (clause.negated ? tr("“%1” has no token") : tr("“%1” has a token"))
                 .arg(name(words.mContext.project, clause.reference("place")));
         }},
        {.kind = "Received",
         .menu = {.usual = QT_TR_NOOP("A message has come")},
         .phrase = [](Words /*words*/, const Clause& clause) -> QString {
             return (clause.negated ? tr("the message %1 has not come") : tr("the message %1 has come"))
                 .arg(quoted(clause, "message"));
         }},
        {.kind = "AnyOf",
         .menu = {.usual = QT_TR_NOOP("Any of these…")},
         .phrase = [](Words words, const Clause& clause) -> QString {
             std::vector<Clause> members = words.mContext.branch.conditions;
             std::erase_if(members, [&](const Clause& one) { return one.anyOf != clause.id; });
             const QString options = members.empty() ? tr("nothing yet") : words.list(members, tr("%1 or %2"));
             return (clause.negated ? tr("none of (%1)") : tr("(%1)")).arg(options);
         }},
    };
    return all;
}

} // namespace mimica
