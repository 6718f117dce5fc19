#include "interpreter/analysis/sensitivity.h"

#include <numeric>

namespace mimica {
namespace {

using Kind = Expression::Kind;

std::optional<double> constantOf(const Expression& expression) {
    if (const auto* whole = std::get_if<std::int64_t>(&expression.constant);
        whole != nullptr && expression.kind == Kind::Constant) {
        return static_cast<double>(*whole);
    }
    const auto* real = std::get_if<double>(&expression.constant);
    return real != nullptr && expression.kind == Kind::Constant ? std::optional(*real) : std::nullopt;
}

bool isCall(const Expression& expression, std::initializer_list<std::string_view> names) {
    return (expression.kind == Kind::StandardCall || expression.kind == Kind::ExternalCall) &&
           std::ranges::count(names, expression.name) > 0;
}

bool readsSlot(const Expression& expression, std::uint32_t index) {
    return expression.kind == Kind::Location && expression.meaning.index == index;
}

bool readsRotation(const Expression& expression) {
    if (isCall(expression, {"RectangularArea"})) {
        return std::ranges::none_of(expression.arguments, [](const Expression& argument) {
            return argument.parameter == "turns" && argument.kind == Kind::Constant &&
                   argument.constant == Value(false);
        });
    }
    return readsSlot(expression, slot::rotation) ||
           isCall(expression, {"AtEdge", "Bearing", "ScentBearing", "StartRotation", "AgentSum", "AgentMean",
                               "AgentMin", "AgentMax"});
}

class Reader {
public:
    Reader(const Program& program, Sensitivity& found) : mProgram(program), mFound(found) {}

    /// `owner` is none for a rule without `this`.
    void read(const Rule& rule, std::optional<std::uint32_t> owner) {
        if (rule.kind == Rule::Kind::Select && rule.selection == Selection::Turns && !rule.rules.empty()) {
            for (const std::uint32_t type : owner ? familyOf(*owner) : std::vector<std::uint32_t>()) {
                mFound.ages[type].seeEvery(rule.rules.size() *
                                           static_cast<std::size_t>(mProgram.classes[type].body.period));
            }
            mFound.step.seeEvery(owner ? 1 : rule.rules.size());
        }
        const bool setsAttribute = rule.kind == Rule::Kind::Update && rule.expressions[0].kind == Kind::Location;
        std::ranges::for_each(std::span(rule.expressions).subspan(setsAttribute ? 1 : 0),
                              [this](const Expression& expression) { read(expression); });
        std::ranges::for_each(rule.rules, [&](const Rule& inner) { read(inner, owner); });
    }

    void read(const Expression& expression) {
        const std::optional<double> constant =
            expression.arguments.size() == 2 ? constantOf(expression.arguments[1]) : std::nullopt;
        if (constant && isCall(expression, {"equal", "notEqual", "less", "lessOrEqual", "greater", "greaterOrEqual"}) &&
            readCounter(expression.arguments[0], [&](Acuity& acuity) { acuity.seeUpTo(*constant); })) {
            return;
        }
        if (constant && *constant >= 1 && *constant == std::floor(*constant) && *constant < 1e9 &&
            isCall(expression, {"modulo"}) &&
            readCounter(
                expression.arguments[0],
                [&](Acuity& acuity) { acuity.seeEvery(static_cast<std::uint64_t>(*constant)); })) {
            return;
        }
        if (readCounter(expression, &Acuity::seeAll)) {
            return;
        }
        if (isCall(expression, {"KeyPressed", "KeyHeld"})) {
            mFound.keys.set(keyNames.find(std::get<std::string>(expression.arguments[0].constant)).value());
        }
        mFound.readsRotations = mFound.readsRotations || readsRotation(expression);
        mFound.readsPictures =
            mFound.readsPictures || readsSlot(expression, slot::image) || isCall(expression, {"pictureOf"});
        mFound.readsClicks = mFound.readsClicks || isCall(expression, {"Clicked", "StageClicked"});
        mFound.readsIds = mFound.readsIds || isCall(expression, {"idOf"});
        mFound.readsStarts = mFound.readsStarts || isCall(expression, {"StartX", "StartY", "StartRotation"});
        mFound.readsMeetings = mFound.readsMeetings || isCall(expression, {"Met"});
        mFound.looksBack = mFound.looksBack || isCall(expression, {"Earlier"});
        if (expression.kind == Kind::WorldVariable) {
            readVariable(findVariable(mProgram.environment.variables, expression.name).value());
        }
        std::ranges::for_each(expression.arguments, [this](const Expression& inner) { read(inner); });
    }

    void readVariable(std::size_t index) {
        const Variable& variable = mProgram.environment.variables[index];
        if (mFound.variables[index]) {
            return;
        }
        mFound.variables[index] = true;
        if (variable.expression) {
            read(*variable.expression);
        } else if (variable.data && variable.data->repeats) {
            mFound.step.seeEvery(variable.data->rows->size());
        } else if (variable.data) {
            mFound.step.seeUpTo(static_cast<double>(variable.data->rows->size()));
        }
    }

private:
    /// With the cameras, which ClassInfo::family can leave out.
    [[nodiscard]] std::vector<std::uint32_t> familyOf(std::uint32_t ancestor) const {
        std::vector<std::uint32_t> family;
        for (std::uint32_t type = 0; type < mProgram.classes.size(); ++type) {
            if (std::ranges::count(mProgram.classes[type].ancestry, ancestor) > 0) {
                family.push_back(type);
            }
        }
        return family;
    }

    /// Whether an expression is a count of steps, or that plus 1. If so, `see` is given what tells those apart.
    bool readCounter(const Expression& expression, const std::function<void(Acuity&)>& see) {
        const bool isNext =
            isCall(expression, {"add"}) && expression.arguments.size() == 2 && constantOf(expression.arguments[1]) == 1;
        const Expression& counter = isNext ? expression.arguments[0] : expression;
        if (isCall(counter, {"AgeOf"})) {
            std::ranges::for_each(familyOf(counter.arguments[0].meaning.classIndex),
                                  [&](std::uint32_t type) { see(mFound.ages[type]); });
        } else if (isCall(counter, {"step", "SceneAge"})) {
            see(counter.name == "step" ? mFound.step : mFound.sceneAge);
        }
        return isCall(counter, {"AgeOf", "step", "SceneAge"});
    }

    const Program& mProgram;
    Sensitivity& mFound;
};

} // namespace

void Acuity::seeUpTo(double count) {
    horizon = std::max(horizon, static_cast<std::uint64_t>(std::clamp(count, 0.0, 1e15)) + 1);
}

void Acuity::seeEvery(std::uint64_t steps) {
    constexpr std::uint64_t longest = 1'000'000'000;
    period = std::lcm(period, steps);
    if (period > longest) {
        period = 1;
        seeAll();
    }
}

Sensitivity::Sensitivity(const Program& program)
    : ages(program.classes.size()), variables(program.environment.variables.size()) {
    const Environment& environment = program.environment;
    Reader reader(program, *this);
    for (std::uint32_t type = 0; type < program.classes.size(); ++type) {
        reader.read(environment.classes[type].rule, type);
        std::ranges::for_each(environment.classes[type].methods,
                              [&](const NamedRule& method) { reader.read(method.rule, type); });
        const ClassInfo& info = program.classes[type];
        step.seeEvery(program.code[type].completeRule.empty() ? 1 : static_cast<std::uint64_t>(info.body.period));
        if (info.lifetime.leaves.when == Cue::When::Steps) {
            ages[type].seeUpTo(info.lifetime.leaves.steps);
        }
    }
    reader.read(environment.initialState, std::nullopt);
    reader.read(environment.director, std::nullopt);
    std::ranges::for_each(environment.sceneRules,
                          [&](const NamedRule& scene) { reader.read(scene.rule, std::nullopt); });
    for (const Formula& formula : program.formulas) {
        if (formula.isNeeded) {
            reader.readVariable(formula.variable);
        }
    }
    for (const ClassDefinition& type : environment.classes) {
        if (readsPictures && type.imageRule) {
            reader.read(*type.imageRule, std::nullopt);
        }
    }
    for (std::size_t index = 0; index < variables.size(); ++index) {
        const auto isFilledByIt = [&](const NamedScene& scene) {
            return std::ranges::count(scene.fills, environment.variables[index].name, &Fill<std::string>::variable) > 0;
        };
        if (environment.variables[index].isInput() ||
            (looksBack && program.lookBacks.contains(static_cast<std::uint32_t>(index))) ||
            std::ranges::any_of(environment.scenes, isFilledByIt)) {
            reader.readVariable(index);
        }
    }
}

} // namespace mimica
