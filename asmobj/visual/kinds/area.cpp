#include "asmobj/visual/clauses/areas.h"
#include "asmobj/visual/clauses/parameters.h"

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

bool followsLink(const Clause& clause) {
    return clause.text("range") == "held" || clause.text("range") == "holding";
}

bool canRank(const Clause& clause) {
    return clause.text("amount") == "some" && clause.text("range") != "nearest" && clause.text("range") != "held";
}

bool isRanked(const Clause& clause) {
    return canRank(clause) && clause.text("best") != "any";
}

bool looksFromActor(const Clause& clause, const BranchContext& context) {
    return clause.text("range") == "held" ? isAboutOwnAttribute(clause, context)
                                          : clause.who() == Id::None && clause.text("range") != "anywhere";
}

Expression foundBy(const Clause& clause) {
    return build::variable(BranchContext::nameOf(clause.id));
}

Expression rectangle(const Clause& clause, const BranchContext& context) {
    const Clause* base = context.branch.find(clause.who());
    const Point origin = base == nullptr ? Point{} : base->offset();
    const Offset centre{context.amount(clause, "x") - origin.x, context.amount(clause, "y") - origin.y};
    const Offset half{context.amount(clause, "width") * 0.5, context.amount(clause, "height") * 0.5};
    std::vector<std::pair<std::string, Expression>> parameters{{"base", subjectOf(clause)},
                                                               {"left", (centre.x - half.x).expression()},
                                                               {"top", (centre.y - half.y).expression()},
                                                               {"right", (centre.x + half.x).expression()},
                                                               {"bottom", (centre.y + half.y).expression()},
                                                               {"found", foundBy(clause)}};
    if (!context.isFirstPerson() || base != nullptr) {
        parameters.emplace_back("turns", build::constant(false));
    }
    if (clause.text("match") != "centre") {
        parameters.emplace_back("match", build::text(clause.text("match")));
    }
    // A found character's areas lie in the card's frame, whichever way that character faces.
    if (context.isFirstPerson() && base != nullptr) {
        parameters.emplace_back("heading", build::location(selfName, "rotation"));
    }
    return build::external("RectangularArea", std::move(parameters));
}

Expression candidates(const Clause& clause, const BranchContext& context) {
    const std::string& range = clause.text("range");
    if (range == "area") {
        return rectangle(clause, context);
    }
    if (range == "touch" || range == "met" || range == "dropped") {
        return build::external(range == "touch" ? "Touched"
                               : range == "met" ? "Met"
                                                : "DroppedOn",
                               {{"found", foundBy(clause)}, {"base", subjectOf(clause)}});
    }
    if (range == "held") {
        return build::external("Held", {{"found", foundBy(clause)}, {"id", context.locationOf(clause)}});
    }
    if (range == "holding") {
        return build::external("Holding", {{"class", context.className(clause.reference("class"))},
                                           {"attribute", build::text(context.locationOf(clause).name)},
                                           {"found", foundBy(clause)},
                                           {"base", subjectOf(clause)}});
    }
    const Amount distance = context.amount(clause, "distance");
    if (range == "anywhere" || (range == "nearest" && distance.fixed() == 0)) {
        return build::external("Anywhere", {{"found", foundBy(clause)}});
    }
    return build::external(
        "Within", {{"found", foundBy(clause)}, {"base", subjectOf(clause)}, {"distance", distance.expression()}});
}

/// Appends the areas that find a single character from `who`, directly or not, in the order in which they are searched.
/// It stops before the area `last`, and returns whether it reached that area.
bool listFinds(const BranchContext& context, Id who, Id last, std::vector<const Clause*>& finds) {
    for (const Clause& area : context.branch.conditions) {
        if (area.who() == who && area.id == last) {
            return true;
        }
        if (area.who() == who && context.isSingle(area.id)) {
            finds.push_back(&area);
            if (listFinds(context, area.id, last, finds)) {
                return true;
            }
        }
    }
    return false;
}

/// What a search takes the lowest of, where several characters match. Without it, the search takes any.
std::optional<Expression> rankOf(const Clause& area, const BranchContext& context) {
    if (isRanked(area)) {
        return (context.amount(area, "rank") * (area.text("best") == "most" ? -1 : 1)).expression();
    }
    if (area.text("range") == "nearest") {
        return build::external("Distance", {{"from", subjectOf(area)}, {"to", foundBy(area)}});
    }
    // A ball that has sunk into a row of blocks must come off the one that it met first, not off the side of the next.
    const auto bouncesOffIt = [&](const Clause& one) { return one.is(bounce()) && one.reference("whom") == area.id; };
    if (std::ranges::none_of(context.branch.actions, bouncesOffIt)) {
        return std::nullopt;
    }
    return build::external("Rebound", {{"who", build::variable(selfName)},
                                       {"off", foundBy(area)},
                                       {"aims", build::constant(false)},
                                       {"part", build::text("moment")}});
}

Expression translateArea(const Clause& clause, const BranchContext& context) {
    Expression search = context.search(clause);
    if (clause.text("amount") == "some") {
        return search;
    }
    Expression count = build::call("count", {foundBy(clause), std::move(search)});
    return isCounted(clause)
               ? build::call(clause.text("amount"), {std::move(count), context.amount(clause, "number").expression()})
               : build::call("greater", {std::move(count), build::number(0)});
}

void transformArea(Clause& clause, const Transform& transform) {
    transform.turnOffset(clause);
    if (transform.swapsAxes()) {
        const Clause old = clause;
        clause.set("width", old.number("height")).setFormula("width", old.formula("height"));
        clause.set("height", old.number("width")).setFormula("height", old.formula("width"));
    }
}

bool isAreaPictured(const Clause& clause) {
    return clause.who() == Id::None && clause.anyOf == Id::None && isPlainArea(clause) && clause.offset() != Point{} &&
           !isRanked(clause);
}

} // namespace

/// A character of `class` is in the rectangle of `width` by `height` around `x`, `y`. With another `range`, the
/// rectangle only says where the card draws that character. The search starts from `who`, but `x` and `y` are always
/// measured from the actor, as in the picture. A "held" character is the one in a value of `who` or of the world, and
/// those "holding" have `who` in a value of their own.
const Kind& area() {
    static const Kind kind{
        .name = "Area",
        .parameters = {parameter::type(), parameter::onlyIf(parameter::offset("x"), isRectangle),
                       parameter::onlyIf(parameter::offset("y"), isRectangle),
                       parameter::onlyIf(parameter::length("width", defaultGrid, 1), isRectangle),
                       parameter::onlyIf(parameter::length("height", defaultGrid, 1), isRectangle),
                       parameter::onlyIf(parameter::choice("match", {"centre", "touching", "body"}), isRectangle),
                       parameter::who(),
                       parameter::choice("range", {"area", "touch", "within", "nearest", "met", "dropped", "anywhere",
                                                   "held", "holding"}),
                       parameter::onlyIf(parameter::link(), followsLink),
                       parameter::onlyIf(parameter::length("distance", 0, 0), hasDistance),
                       parameter::choice(
                           "amount", {"some", "every", "equal", "less", "greater", "lessOrEqual", "greaterOrEqual"}),
                       parameter::onlyIf(parameter::whole("number", 0, 0, limits::agents), isCounted),
                       parameter::omittedIfInitial(
                           parameter::onlyIf(parameter::choice("best", {"any", "most", "least"}), canRank)),
                       parameter::omittedIfInitial(parameter::onlyIf(parameter::number("rank", 0, 0, 0), isRanked))},
        .condition = translateArea,
        .needsActor = looksFromActor,
        .role = Kind::Role::Search,
        .transform = transformArea,
        .isPictured = isAreaPictured};
    return kind;
}

} // namespace mimica::kinds

namespace mimica {

Expression BranchContext::search(const Clause& area) const {
    std::vector<Expression> parts = testsOn(area.id);
    parts.insert(parts.begin(), kinds::candidates(area, *this));
    parts.front().id = area.id;

    // Two pictured characters must be different characters, and a search never finds the character that it starts from.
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
    std::optional<Expression> rank = kinds::rankOf(area, *this);
    if (!rank) {
        return build::allOf(std::move(parts));
    }
    Expression best = build::call("lowest", {kinds::foundBy(area), build::allOf(std::move(parts)), std::move(*rank)});
    best.id = area.id;
    return best;
}

} // namespace mimica
