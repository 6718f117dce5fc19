#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

bool isRectangle(const Clause& clause) {
    return clause.text("range") == "area";
}

bool hasDistance(const Clause& clause) {
    return clause.text("range") == "within" || clause.text("range") == "nearest";
}

bool isCounted(const Clause& clause) {
    return clause.text("amount") != "some" && clause.text("amount") != "every";
}

bool hasFixedCount(const Clause& clause) {
    return isCounted(clause) && hasNoSource(clause);
}

bool looksFromActor(const Clause& clause, const Translation& /*translation*/) {
    return clause.who() == Id::None && clause.text("range") != "anywhere";
}

Expression foundBy(const Clause& clause) {
    return build::variable(Translation::nameOf(clause.id));
}

Expression rectangle(const Clause& clause, const Translation& translation) {
    const Clause* base = translation.branch.find(clause.who());
    const Box box = Box::around(clause.offset() - (base == nullptr ? Point{} : base->offset()),
                                {clause.number("width"), clause.number("height")});
    std::vector<std::pair<std::string, Expression>> parameters{
        {"base", subjectOf(clause)},          {"left", build::number(box.low.x)},    {"top", build::number(box.low.y)},
        {"right", build::number(box.high.x)}, {"bottom", build::number(box.high.y)}, {"found", foundBy(clause)}};
    if (!translation.isFirstPerson() || base != nullptr) {
        parameters.emplace_back("turns", build::constant(false));
    }
    if (clause.text("match") != "centre") {
        parameters.emplace_back("match", build::text(clause.text("match")));
    }
    // A found character's areas lie in the card's frame, whichever way it faces itself.
    if (translation.isFirstPerson() && base != nullptr) {
        parameters.emplace_back("heading", build::location(selfName, "rotation"));
    }
    return build::external("RectangularArea", std::move(parameters));
}

Expression candidates(const Clause& clause, const Translation& translation) {
    const std::string& range = clause.text("range");
    if (range == "area") {
        return rectangle(clause, translation);
    }
    if (range == "met") {
        return build::external("Met", {{"found", foundBy(clause)}, {"base", subjectOf(clause)}});
    }
    if (range == "anywhere" || (range == "nearest" && clause.number("distance") == 0)) {
        return build::external("Anywhere", {{"found", foundBy(clause)}});
    }
    return build::external("Within", {{"found", foundBy(clause)},
                                      {"base", subjectOf(clause)},
                                      {"distance", build::number(clause.number("distance"))}});
}

/// Appends the single finds from `who` in the order of their searches, and tells whether it stopped at `last`.
bool listFinds(const Translation& translation, Id who, Id last, std::vector<const Clause*>& finds) {
    for (const Clause& area : translation.branch.conditions) {
        if (area.who() == who && area.id == last) {
            return true;
        }
        if (area.who() == who && translation.isSingle(area.id)) {
            finds.push_back(&area);
            if (listFinds(translation, area.id, last, finds)) {
                return true;
            }
        }
    }
    return false;
}

Expression translate(const Clause& clause, const Translation& translation) {
    Expression search = translation.search(clause);
    if (clause.text("amount") == "some") {
        return search;
    }
    Expression count = build::call("count", {foundBy(clause), std::move(search)});
    return isCounted(clause)
               ? build::call(clause.text("amount"),
                             {std::move(count), translation.sourceOr(clause, build::number(clause.number("number")))})
               : build::call("greater", {std::move(count), build::number(0)});
}

} // namespace

const Kind& area() {
    static const Kind kind{
        .name = "Area",
        .parameters = {parameter::type(), parameter::onlyIf(parameter::distance("x"), isRectangle),
                       parameter::onlyIf(parameter::distance("y"), isRectangle),
                       parameter::onlyIf(parameter::number("width", defaultGrid, 1, limits::distance), isRectangle),
                       parameter::onlyIf(parameter::number("height", defaultGrid, 1, limits::distance), isRectangle),
                       parameter::onlyIf(parameter::choice("match", {"centre", "touching", "body"}), isRectangle),
                       parameter::who(), parameter::choice("range", {"area", "within", "nearest", "met", "anywhere"}),
                       parameter::onlyIf(parameter::number("distance", 0, 0, limits::distance), hasDistance),
                       parameter::choice(
                           "amount", {"some", "every", "equal", "less", "greater", "lessOrEqual", "greaterOrEqual"}),
                       parameter::onlyIf(parameter::number("number", 0, 0, limits::agents), hasFixedCount),
                       parameter::onlyIf(parameter::source(), isCounted)},
        .condition = translate,
        .needsActor = looksFromActor};
    return kind;
}

} // namespace mimica::kinds

namespace mimica {

Expression Translation::search(const Clause& area) const {
    std::vector<Expression> parts = testsOn(area.id);
    parts.insert(parts.begin(), kinds::candidates(area, *this));
    parts.front().id = area.id;

    // Two pictured characters are two different ones, and nobody is found from itself.
    std::vector<const Clause*> others;
    if (isSingle(area.id)) {
        kinds::listFinds(*this, Id::None, area.id, others);
    } else if (area.who() != Id::None) {
        others.push_back(branch.find(area.who()));
    }
    const Id type = area.reference("class");
    for (const Clause* other : others) {
        if (const Id otherType = other->reference("class");
            project.isKindOf(type, otherType) || project.isKindOf(otherType, type)) {
            parts.push_back(build::call("notEqual", {kinds::foundBy(area), kinds::foundBy(*other)}));
        }
    }
    if (area.text("range") != "nearest") {
        return build::allOf(std::move(parts));
    }
    Expression nearest = build::call(
        "lowest", {kinds::foundBy(area), build::allOf(std::move(parts)),
                   build::external("Distance", {{"from", kinds::subjectOf(area)}, {"to", kinds::foundBy(area)}})});
    nearest.id = area.id;
    return nearest;
}

} // namespace mimica
