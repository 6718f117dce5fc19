#include "asmobj/visual/project/clause.h"

#include <algorithm>

namespace mimica {
namespace {

std::size_t indexOf(const Kind& kind, std::string_view name) {
    return static_cast<std::size_t>(std::ranges::find(kind.parameters, name, &Parameter::name) -
                                    kind.parameters.begin());
}

} // namespace

Clause Clause::of(const Kind& kind) {
    Clause clause{.kind = &kind};
    for (const Parameter& parameter : kind.parameters) {
        clause.arguments.push_back(parameter.initial);
    }
    return clause;
}

bool Clause::has(std::string_view parameter) const {
    return indexOf(*kind, parameter) < arguments.size();
}

Id Clause::who() const {
    return has("who") ? reference("who") : Id::None;
}

const Argument& Clause::argument(std::string_view name) const {
    return arguments.at(indexOf(*kind, name));
}

Clause& Clause::set(std::string_view name, Argument value) {
    Argument& old = arguments.at(indexOf(*kind, name));
    if (old != value) {
        formulas.erase(std::string(name));
    }
    old = std::move(value);
    return *this;
}

std::string Clause::formula(std::string_view name) const {
    if (name == "value") {
        return has("formula") && flag("formula") ? text(name) : std::string();
    }
    const auto found = formulas.find(name);
    return found == formulas.end() ? std::string() : found->second;
}

Clause& Clause::setFormula(std::string_view name, std::string formula) {
    if (name == "value") {
        set("formula", !formula.empty()).set(name, std::move(formula));
    } else if (formula.empty()) {
        formulas.erase(std::string(name));
    } else {
        formulas[std::string(name)] = std::move(formula);
    }
    return *this;
}

} // namespace mimica
