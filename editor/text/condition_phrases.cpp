#include "asmobj/visual/kinds.h"
#include "editor/text/sentences.h"

#include <algorithm>
#include <map>

namespace mimica {

bool Sentences::isInsideAnother(const Clause& condition) const {
    return condition.anyOf != Id::None ||
           (condition.who() != Id::None && (condition.is(kinds::area()) || !mContext.isSingle(condition.who())));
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
    } else if (range == "met") {
        where = base == nullptr ? tr("meeting me") : tr("meeting it");
    } else if (range == "anywhere" || (range == "nearest" && area.number("distance") == 0)) {
        where = tr("anywhere");
    } else {
        where = (base == nullptr ? tr("within %1") : tr("within %1 of it"))
                    .arg(mDirections.length(area.number("distance")));
    }

    std::vector<Clause> tests;
    for (const Clause& inner : mContext.branch.conditions) {
        if (inner.who() == area.id && inner.anyOf == Id::None && inner.is(kinds::area())) {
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
        const QString count = tr("%1 %2 × %3").arg(choice(relation), number(area, "number"), name);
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

QString Sentences::area(const Clause& clause) const {
    const std::string& relation = clause.text("amount");
    if (relation != "some" && relation != "every") {
        return (clause.negated ? tr("the %1 count %2 is not %3 %4") : tr("the %1 count %2 is %3 %4"))
            .arg(nounOf(clause, "class"), finding(clause), choice(relation), number(clause, "number"));
    }
    return (clause.reference("class") == rootClassId ? tr("%1 is %2", "something is ahead") : tr("there is %1 %2"))
        .arg(whoIsFound(clause), finding(clause));
}

Sentences::Phrase Sentences::conditionPhrase(const Kind& kind) {
    using Words = const Sentences&;
    static const std::map<std::string_view, Phrase> phrases{
        {"Area", [](Words words, const Clause& clause) -> QString { return words.area(clause); }},
        {"Key",
         [](Words /*words*/, const Clause& clause) -> QString {
             return (clause.negated ? tr("%1 is not %2", "key") : tr("%1 is %2", "key"))
                 .arg(key(clause.text("key")), choice(clause.text("when")));
         }},
        {"Facing",
         [](Words words, const Clause& clause) -> QString {
             const Directions frame =
                 clause.who() == Id::None ? Directions(Frame::World, words.mContext.project.grid) : words.mDirections;
             return words.about(clause, (clause.negated ? tr("I do not face") : tr("I face")),
                                (clause.negated ? tr("%1 does not face") : tr("%1 faces"))) +
                    " " + frame.facing(clause.number("angle"));
         }},
        {"Shows",
         [](Words words, const Clause& clause) -> QString {
             return words.about(clause, (clause.negated ? tr("I do not show") : tr("I show")),
                                (clause.negated ? tr("%1 does not show") : tr("%1 shows"))) +
                    " " + words.picture(clause);
         }},
        {"Compare",
         [](Words words, const Clause& clause) -> QString {
             return (clause.negated ? tr("%1 is not %2") : tr("%1 is %2"))
                 .arg(words.variable(clause), amount(clause.text("relation"), words.value(clause)));
         }},
        {"Count",
         [](Words words, const Clause& clause) -> QString {
             const QString name = words.nounOf(clause, "class");
             if (clause.text("relation") == "equal" && words.number(clause, "number") == "0") {
                 return (clause.negated ? tr("some %1 is left") : tr("no %1 is left")).arg(name);
             }
             return (clause.negated ? tr("the %1 count is not %2 %3") : tr("the %1 count is %2 %3"))
                 .arg(name, choice(clause.text("relation")), words.number(clause, "number"));
         }},
        {"Chance",
         [](Words words, const Clause& clause) -> QString {
             return (clause.negated ? tr("a %1% chance fails") : tr("a %1% chance comes up"))
                        .arg(words.number(clause, "percent")) +
                    words.about(clause, {}, tr(" for %1"));
         }},
        {"Every",
         [](Words /*words*/, const Clause& clause) -> QString {
             return (clause.negated ? tr("it is not time (every %1 steps)") : tr("it is time (every %1 steps)"))
                 .arg(Directions::number(clause.number("steps")));
         }},
        {"Age",
         [](Words words, const Clause& clause) -> QString {
             return (words.number(clause, "steps") == "1" ? tr("%1 %2 step old") : tr("%1 %2 steps old"))
                 .arg(words.about(clause, (clause.negated ? tr("I am not") : tr("I am")),
                                  (clause.negated ? tr("%1 is not") : tr("%1 is"))),
                      amount(clause.text("relation"), words.number(clause, "steps")));
         }},
        {"Clicked",
         [](Words words, const Clause& clause) -> QString {
             const QString mine = words.mContext.isDirector()
                                      ? (clause.negated ? tr("the stage is not clicked") : tr("the stage is clicked"))
                                      : (clause.negated ? tr("I am not clicked") : tr("I am clicked"));
             return words.about(clause, mine, (clause.negated ? tr("%1 is not clicked") : tr("%1 is clicked")));
         }},
        {"Edge",
         [](Words words, const Clause& clause) -> QString {
             return words.about(clause, (clause.negated ? tr("I am not at") : tr("I am at")),
                                (clause.negated ? tr("%1 is not at") : tr("%1 is at"))) +
                    " " + choice(clause.text("side"));
         }},
        {"Marked",
         [](Words words, const Clause& clause) -> QString {
             return (clause.negated ? tr("“%1” has no token") : tr("“%1” has a token"))
                 .arg(name(words.mContext.project, clause.reference("place")));
         }},
        {"Received",
         [](Words /*words*/, const Clause& clause) -> QString {
             return (clause.negated ? tr("the message %1 has not come") : tr("the message %1 has come"))
                 .arg(quoted(clause, "message"));
         }},
        {"Smells",
         [](Words words, const Clause& clause) -> QString {
             const QString smells = words.about(clause, (clause.negated ? tr("I do not smell") : tr("I smell")),
                                                (clause.negated ? tr("%1 does not smell") : tr("%1 smells"))) +
                                    " " + quoted(clause, "scent");
             return clause.number("strength") == 1
                        ? smells
                        : tr("%1 (%2 or stronger)").arg(smells, Directions::number(clause.number("strength")));
         }},
        {"AnyOf",
         [](Words words, const Clause& clause) -> QString {
             std::vector<Clause> members = words.mContext.branch.conditions;
             std::erase_if(members, [&](const Clause& one) { return one.anyOf != clause.id; });
             const QString options = members.empty() ? tr("nothing yet") : words.list(members, tr("%1 or %2"));
             return (clause.negated ? tr("none of (%1)") : tr("(%1)")).arg(options);
         }},
    };
    return phrases.contains(kind.name) ? phrases.at(kind.name) : nullptr;
}

} // namespace mimica
