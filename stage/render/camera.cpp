#include "stage/render/camera.h"

#include <algorithm>

namespace mimica {
namespace {

bool listens(const Term& term, const Program& program) {
    if (term.op == Term::Op::External &&
        std::ranges::count(program.externals.signatures()[term.index].parameters, ExternalParameter::Passing::KeyName,
                           &ExternalParameter::passing) > 0) {
        return true;
    }
    return std::ranges::any_of(term.arguments, [&](const Term& part) { return listens(part, program); });
}

bool listens(const Statement& statement, const Program& program) {
    const auto test = [&](const auto& part) { return listens(part, program); };
    return std::ranges::any_of(statement.terms, test) || std::ranges::any_of(statement.children, test);
}

bool listens(const ClassCode& code, const Program& program) {
    return listens(code.rule, program) || listens(code.earlyRule, program) ||
           std::ranges::any_of(code.methods, [&](const auto& method) { return listens(method.second, program); });
}

} // namespace

void Camera::follow(const State& state) {
    if (const auto agent = viewpoint == Viewpoint::First ? state.find(subject) : std::nullopt) {
        position = state.position(*agent);
        rotation = state.value(*agent, slot::rotation);
    }
}

QSizeF Camera::fieldIn(const Box& ground, double grid) const {
    constexpr Point cellsInFirstPerson{13, 11};
    const Point field = fixedField.value_or(
        zoom || viewpoint == Viewpoint::Third ? ground.size() * (1 / zoom.value_or(1)) : cellsInFirstPerson * grid);
    return {field.x, field.y};
}

AgentId likelySubject(const Program& program, const State& state) {
    std::pair<int, AgentId> best{4, 0};
    for (std::uint32_t type = 0; type < state.tables.size(); ++type) {
        const bool steered = std::ranges::any_of(
            program.classes[type].ancestry, [&](std::uint32_t owner) { return listens(program.code[owner], program); });
        const int dullness = program.classes[type].lens
                                 ? 3
                                 : static_cast<int>(!steered) + static_cast<int>(!program.code[type].hasRules());
        for (std::uint32_t row = 0; row < state.tables[type].size(); ++row) {
            best = std::min(best, {dullness, state.tables[type].id(row)});
        }
    }
    return best.second;
}

bool usesKeyboard(const Program& program) {
    return std::ranges::any_of(program.code, [&](const ClassCode& code) { return listens(code, program); });
}

} // namespace mimica
