#include "interpreter/evaluate/search_forms.h"

#include <algorithm>

namespace mimica {
namespace {

bool namesVariable(const Term& term, std::uint32_t variable) {
    return (term.op == Term::Op::Variable || term.op == Term::Op::Attribute) && term.variable == variable;
}

/// Whether a term is the same for all agents in `found`, and spends no work. An image rule might search.
bool isFixed(const Term& term, std::uint32_t found) {
    return !term.binds && !namesVariable(term, found) &&
           !(term.op == Term::Op::Standard && term.function == Function::PictureOf) &&
           std::ranges::all_of(term.arguments, [found](const Term& part) { return isFixed(part, found); });
}

/// Whether a standard call has a value whenever its arguments have.
bool alwaysHasValue(const Term& call, std::uint32_t found) {
    using enum Function;
    constexpr std::array total{
        And,    Or,  Not,    Xor, If, Equal, NotEqual, Less, LessOrEqual, Greater, GreaterOrEqual,
        Chance, Abs, Negate, Min, Max};
    if (call.function == AngleBetween) {
        // The difference between a number and a rotation cannot overflow.
        return call.arguments[0].op == Term::Op::Attribute && call.arguments[0].index == slot::rotation;
    }
    return call.function == ChanceFor ? namesVariable(call.arguments[1], found)
                                      : std::ranges::count(total, call.function) > 0;
}

/// Whether a term can fail only in its fixed parts, which are appended to `fixedParts`.
bool isHarmless(const Term& term, std::uint32_t found, std::vector<const Term*>& fixedParts) {
    if (term.op == Term::Op::Constant || namesVariable(term, found) || namesVariable(term, 0)) {
        return true;
    }
    if (isFixed(term, found)) {
        fixedParts.push_back(&term);
        return true;
    }
    return term.op == Term::Op::Standard && alwaysHasValue(term, found) &&
           std::ranges::all_of(term.arguments, [&](const Term& part) { return isHarmless(part, found, fixedParts); });
}

} // namespace

bool callsBuiltIn(const Program& program, const Term& term, std::string_view name) {
    return (term.op == Term::Op::Search || term.op == Term::Op::External) && program.externals.isStandard(term.index) &&
           program.externals.signatures()[term.index].name == name;
}

bool isSought(const Program& program, const Term& search, std::uint32_t table) {
    return std::ranges::binary_search(program.classes[search.classIndex].family, table);
}

std::optional<NearestSearch> NearestSearch::of(const Program& program, const Term& lowest) {
    const std::uint32_t found = lowest.arguments[0].variable;
    const Term& condition = lowest.arguments[1];
    const Term& measure = lowest.arguments[2];
    const bool hasTests = condition.binds && condition.op == Term::Op::Standard && condition.function == Function::And;
    const std::span<const Term> parts = hasTests ? std::span(condition.arguments) : std::span(&condition, 1);
    if (!listsAll(program, parts[0]) || parts[0].variable != found || !callsBuiltIn(program, measure, "Distance") ||
        measure.arguments[0].op != Term::Op::Variable || measure.arguments[0].variable == found ||
        !namesVariable(measure.arguments[1], found)) {
        return std::nullopt;
    }
    NearestSearch nearest{parts.data(), measure.arguments[0].variable, parts.subspan(1)};
    const auto isFit = [&](const Term& test) { return isHarmless(test, found, nearest.fixedParts); };
    return std::ranges::all_of(nearest.tests, isFit) ? std::optional(std::move(nearest)) : std::nullopt;
}

} // namespace mimica
