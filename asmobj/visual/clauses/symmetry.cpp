#include "asmobj/visual/clauses/symmetry.h"

#include "asmobj/model/keys.h"

#include <algorithm>

namespace mimica {

std::string steeringKeyOf(const Branch& branch) {
    const auto found = std::ranges::find_if(branch.conditions, [](const Clause& one) {
        return one.has("key") && !one.negated && isSteeringKey(one.text("key"));
    });
    return found == branch.conditions.end() ? std::string() : found->text("key");
}

double Transform::angle(double degrees) const {
    const double reflected = (isOnScreen() ? 180 : 0) - degrees;
    return normalAngle(mirrored ? reflected : degrees + 90 * quarters);
}

Point Transform::offset(Point point) const {
    const Point reflected = isOnScreen() ? Point{-point.x, point.y} : Point{point.x, -point.y};
    // Adding zero turns -0 into 0.
    return (mirrored ? reflected : Rotation(90 * quarters).apply(point)) + Point{};
}

void Transform::turnAngle(Clause& clause) const {
    const std::string formula = clause.formula("angle");
    clause.set("angle", angle(clause.number("angle")));
    if (!formula.empty()) {
        clause.setFormula("angle", toText(angle(0)) + (mirrored ? " - (" : " + (") + formula + ")");
    }
}

void Transform::turnOffset(Clause& clause) const {
    const Clause old = clause;
    clause.setOffset(offset(old.offset())).setFormula("x", {}).setFormula("y", {});
    for (const auto& [name, axis] : {std::pair("x", offset({1, 0})), std::pair("y", offset({0, 1}))}) {
        if (old.hasFormula(name)) {
            clause.setFormula(axis.x != 0 ? "x" : "y", (axis.x + axis.y < 0 ? "-(" : "(") + old.formula(name) + ")");
        }
    }
}

void Transform::screenDirection(Clause& clause, std::string_view parameter,
                                const std::array<std::string_view, 4>& names) const {
    if (const auto* name = std::ranges::find(names, clause.text(parameter)); name != names.end() && isOnScreen()) {
        const auto turned = static_cast<std::size_t>(angle(90.0 * static_cast<double>(name - names.begin())) / 90);
        clause.set(parameter, std::string(names.at(turned)));
    }
}

std::vector<Branch> variantsOf(const Branch& branch, Frame frame, Symmetry symmetry) {
    const bool mirrors = symmetry == Symmetry::EitherSide;
    const int turned = mirrors ? 2 : 4;
    std::vector<Branch> variants(symmetry == Symmetry::AsDrawn ? 1 : static_cast<std::size_t>(turned), branch);
    for (std::size_t index = 1; index < variants.size(); ++index) {
        const Transform transform{frame, mirrors, mirrors ? 0 : static_cast<int>(index)};
        for (std::vector<Clause>* clauses : {&variants[index].conditions, &variants[index].actions}) {
            for (Clause& clause : *clauses) {
                if (clause.kind->transform != nullptr) {
                    clause.kind->transform(clause, transform);
                }
            }
        }
    }
    return variants;
}

} // namespace mimica
