#include "interpreter/analysis/sensitivity.h"

#include "asmobj/model/dependencies.h"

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
    return expression.kind == Kind::StandardCall && std::ranges::count(names, expression.name) > 0;
}

bool readsSlot(const Expression& expression, std::uint32_t index) {
    return expression.kind == Kind::Location && expression.meaning.index == index;
}

bool turns(const Expression& call) {
    return std::ranges::none_of(call.arguments, [](const Expression& argument) {
        return argument.parameter == "turns" && argument.kind == Kind::Constant && argument.constant == Value(false);
    });
}

/// Walks rules and expressions, and notes in a Sensitivity what they read.
class SensitivityScanner {
public:
    SensitivityScanner(const Program& program, Sensitivity& found) : mProgram(program), mFound(found) {}

    /// `owner` is the class that the rule belongs to, or std::nullopt for a rule without `this`.
    void read(const Rule& rule, std::optional<std::uint32_t> owner) {
        if (rule.kind == Rule::Kind::Select && rule.selection == Selection::Turns && !rule.rules.empty()) {
            for (const std::uint32_t type : owner ? familyOf(*owner) : std::vector<std::uint32_t>()) {
                mFound.ages[type].seeEvery(rule.rules.size() *
                                           static_cast<std::size_t>(mProgram.classes[type].body.period));
            }
            mFound.step.seeEvery(owner ? 1 : rule.rules.size());
        }
        mFound.asks |= rule.kind == Rule::Kind::Command && rule.expressions[0].name == "Ask";
        const bool setsAttribute = rule.kind == Rule::Kind::Update && rule.expressions[0].kind == Kind::Location;
        // A command reads nothing but its arguments.
        const std::span parts(rule.kind == Rule::Kind::Command ? rule.expressions[0].arguments : rule.expressions);
        std::ranges::for_each(parts.subspan(setsAttribute ? 1 : 0), [this](const Expression& part) { read(part); });
        std::ranges::for_each(rule.rules, [&](const Rule& inner) { read(inner, owner); });
    }

    void read(const Expression& expression) {
        const std::optional<double> constant =
            expression.arguments.size() == 2 ? constantOf(expression.arguments[1]) : std::nullopt;
        if (constant && isCall(expression, {"equal", "notEqual", "less", "lessOrEqual", "greater", "greaterOrEqual"}) &&
            readCounter(expression.arguments[0],
                        [&](CounterResolution& resolution) { resolution.seeUpTo(*constant); })) {
            return;
        }
        if (constant && *constant >= 1 && *constant == std::floor(*constant) && *constant < 1e9 &&
            isCall(expression, {"modulo"}) &&
            readCounter(
                expression.arguments[0],
                [&](CounterResolution& resolution) { resolution.seeEvery(static_cast<std::uint64_t>(*constant)); })) {
            return;
        }
        if (readCounter(expression, &CounterResolution::seeAll)) {
            return;
        }
        const std::optional<Reads>& facts = factsOf(expression);
        mFound.readsAnything |= !facts;
        std::ranges::for_each(facts.value_or(Reads()), [&](Fact fact) { note(fact, expression); });
        mFound.readsRotations |= readsSlot(expression, slot::rotation);
        mFound.readsPictures |= readsSlot(expression, slot::image);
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

    /// How often a key or a click has been read so far.
    [[nodiscard]] std::size_t inputsRead() const { return mInputsRead; }

private:
    /// The facts that a call reads according to its signature, or std::nullopt if the signature does not say. The list
    /// is empty for any other expression.
    [[nodiscard]] const std::optional<Reads>& factsOf(const Expression& expression) const {
        static const std::optional<Reads> nothing = Reads();
        if (expression.kind == Kind::StandardCall) {
            return std::ranges::find(standardSignatures(), expression.name, &StandardSignature::name)->reads;
        }
        return expression.kind == Kind::ExternalCall ? mProgram.externals.signatures()[expression.meaning.index].reads
                                                     : nothing;
    }

    void note(Fact fact, const Expression& call) {
        mInputsRead += fact == Fact::KeyPress || fact == Fact::KeyHold || fact == Fact::Click ? 1 : 0;
        switch (fact) {
        case Fact::Rotation:
        case Fact::RotationIfItTurns:
            mFound.readsRotations |= fact == Fact::Rotation || turns(call);
            return;
        case Fact::Picture:
            mFound.readsPictures = true;
            return;
        case Fact::AgentId:
            mFound.readsIds = true;
            return;
        case Fact::Start:
            mFound.readsStarts = true;
            return;
        case Fact::LastMove:
            mFound.readsMeetings = true;
            return;
        case Fact::EarlierValue:
            mFound.looksBack = true;
            return;
        case Fact::KeyPress:
        case Fact::KeyHold:
            (fact == Fact::KeyPress ? mFound.presses : mFound.holds)
                .set(keyNames.find(std::get<std::string>(call.arguments.at(0).constant)).value());
            return;
        case Fact::Click:
            mFound.readsStageClicks |= call.arguments.empty();
            for (const std::uint32_t type :
                 call.arguments.empty() ? std::vector<std::uint32_t>() : familyOf(call.arguments[0])) {
                mFound.clickable[type] = true;
            }
            return;
        case Fact::Pointer:
        case Fact::Answer:
            // Program::usesPointer and Sensitivity::asks say whether these can ever change.
            return;
        case Fact::Step:
        case Fact::SceneAge:
        case Fact::Age:
            // readCounter() handles the functions that just return such a count, so this function uses it in some
            // unknown way.
            mFound.readsAnything = true;
            return;
        }
    }

    /// The classes that an agent may be of.
    [[nodiscard]] std::vector<std::uint32_t> familyOf(const Expression& agent) const {
        return familyOf(agent.kind == Kind::Variable ? agent.meaning.classIndex
                                                     : mProgram.classes.find(rootClassName).value());
    }
    /// A class and its subclasses, including the cameras, which ClassInfo::family can leave out.
    [[nodiscard]] std::vector<std::uint32_t> familyOf(std::uint32_t ancestor) const {
        std::vector<std::uint32_t> family;
        for (std::uint32_t type = 0; type < mProgram.classes.size(); ++type) {
            if (std::ranges::count(mProgram.classes[type].ancestry, ancestor) > 0) {
                family.push_back(type);
            }
        }
        return family;
    }

    /// Returns whether an expression is a count of steps, or such a count plus 1. If so, it calls `see` with each
    /// CounterResolution that belongs to the count.
    bool readCounter(const Expression& expression, const std::function<void(CounterResolution&)>& see) {
        const bool isNext =
            isCall(expression, {"add"}) && expression.arguments.size() == 2 && constantOf(expression.arguments[1]) == 1;
        const Expression& counter = isNext ? expression.arguments[0] : expression;
        const std::optional<Reads>& facts = factsOf(counter);
        if (facts == Reads{Fact::Age}) {
            std::ranges::for_each(familyOf(counter.arguments.at(0)),
                                  [&](std::uint32_t type) { see(mFound.ages[type]); });
        } else if (facts == Reads{Fact::Step} || facts == Reads{Fact::SceneAge}) {
            see(facts->front() == Fact::Step ? mFound.step : mFound.sceneAge);
        } else {
            return false;
        }
        std::ranges::for_each(counter.arguments, [this](const Expression& inner) { read(inner); });
        return true;
    }

    const Program& mProgram;
    Sensitivity& mFound;
    std::size_t mInputsRead = 0;
};

} // namespace

void CounterResolution::seeUpTo(double count) {
    horizon = std::max(horizon, static_cast<std::uint64_t>(std::clamp(count, 0.0, 1e15)) + 1);
}

void CounterResolution::seeEvery(std::uint64_t steps) {
    constexpr std::uint64_t longest = 1'000'000'000;
    period = std::lcm(period, steps);
    if (period > longest) {
        period = 1;
        seeAll();
    }
}

Sensitivity::Sensitivity(const Program& program)
    : clickable(program.classes.size()), ages(program.classes.size()), variables(program.environment.variables.size()) {
    const Environment& environment = program.environment;
    SensitivityScanner reader(program, *this);
    for (std::uint32_t type = 0; type < program.classes.size(); ++type) {
        reader.read(environment.classes[type].rule, type);
        reader.read(environment.classes[type].earlyRule, type);
        std::ranges::for_each(environment.classes[type].starts, [&](const Rule& start) { reader.read(start, type); });
        std::ranges::for_each(environment.classes[type].methods,
                              [&](const NamedRule& method) { reader.read(method.rule, type); });
        const ClassInfo& info = program.classes[type];
        step.seeEvery(!program.code[type].hasRules() ? 1 : static_cast<std::uint64_t>(info.body.period));
        if (info.lifetime.leaves.when == Cue::When::Steps) {
            ages[type].seeUpTo(info.lifetime.leaves.steps);
        }
    }
    reader.read(environment.initialState, std::nullopt);
    reader.read(environment.director, std::nullopt);
    const std::size_t inputsRead = reader.inputsRead();
    std::ranges::for_each(environment.sceneRules,
                          [&](const NamedRule& scene) { reader.read(scene.rule, std::nullopt); });
    readsInputLate = reader.inputsRead() > inputsRead || (program.hasEarlyRules && readsClicks());
    Dependencies rates;
    rates.addRates(environment.variables);
    for (const std::string& name : rates.reads) {
        reader.readVariable(findVariable(environment.variables, name).value());
    }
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
        if ((looksBack && program.lookBacks.contains(static_cast<std::uint32_t>(index))) ||
            std::ranges::any_of(environment.scenes, isFilledByIt)) {
            reader.readVariable(index);
        }
    }
    for (std::size_t index = 0; index < variables.size(); ++index) {
        const Variable& variable = environment.variables[index];
        readsDashboard |=
            variables[index] && std::ranges::any_of(environment.dashboard.gadgets, [&](const Gadget& one) {
                return one.isControl() && std::ranges::count(one.subjects, variable.id) > 0;
            });
        variables[index] = variables[index] || variable.isInput();
    }
}

} // namespace mimica
