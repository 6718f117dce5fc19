#include "interpreter/evaluate/evaluator.h"

#include "asmobj/support/limits.h"
#include "interpreter/builtins/arithmetic.h"
#include "interpreter/evaluate/crowds.h"

#include <utf8.h>

#include <algorithm>

namespace mimica {

std::string agentLabel(const Program& program, std::uint32_t classIndex, AgentId id) {
    if (id == 0) {
        return static_cast<GlobalActor>(classIndex) == GlobalActor::Director ? "Director" : "InitialState";
    }
    return program.classes[classIndex].name + " " + std::to_string(id);
}

Evaluator::Evaluator(const Program& program, const State& state, const Input& input, const Chance& chance)
    : mProgram(program), mState(state), mInput(input), mChance(chance),
      mCrowds(Crowds::offered != nullptr && Crowds::offered->isOf(state) ? Crowds::offered : nullptr),
      mVariables(program.variableCount, nobody) {}

void Evaluator::begin(std::optional<AgentRef> agent, GlobalActor globalActor) {
    mActor = agent;
    mGlobalActor = globalActor;
    mVariables[0] = agent ? pack(*agent) : nobody;
    mWork = 0;
}

void Evaluator::refuse(Problem problem, const std::string& detail) const {
    const Origin& origin = mProgram.origins[mOrigin];
    const std::string who = agentLabel(mProgram, mActor ? mActor->table : static_cast<std::uint32_t>(mGlobalActor),
                                       mActor ? mState.id(*mActor) : 0);
    fail(problem,
         {std::to_string(mActor || mGlobalActor == GlobalActor::Director ? mState.step + 1 : 0), who, origin.label,
          detail},
         origin.position, origin.id);
}

double Evaluator::argument(const Term& term) {
    const double value = term.op == Term::Op::Constant ? term.constant : evaluate(term);
    return term.type == ValueType::Agent ? pack(existing(value)) : value;
}

template <typename Use>
auto Evaluator::withArguments(const Term& call, const Use& use) {
    const std::size_t first = mArguments.size();
    for (const Term& term : call.arguments) {
        const double value = call.op == Term::Op::Standard ? evaluate(term) : argument(term);
        mArguments.push_back(value);
    }
    auto result = use(std::span<const double>(mArguments).subspan(first));
    mArguments.resize(first);
    return result;
}

template <typename Implementation>
auto Evaluator::callExternal(const Term& call, std::span<const double> arguments, const Implementation& body) const {
    try {
        return body(ExternalCall{mProgram.classes, mState, mInput, arguments});
    } catch (...) {
        refuse(Problem::ExternalFailed, functionName(call));
    }
}

std::string Evaluator::functionName(const Term& call) const {
    if (call.op != Term::Op::Standard) {
        return mProgram.externals.signatures()[call.index].name;
    }
    return std::string(std::ranges::find(standardSignatures(), call.function, &StandardSignature::function)->name);
}

double Evaluator::evaluate(const Term& term) {
    if (term.binds) {
        const std::size_t before = mark();
        const bool found = solve(term, nullptr);
        release(before);
        return found ? 1 : 0;
    }
    switch (term.op) {
    case Term::Op::Variable:
        return mVariables[term.variable];
    case Term::Op::Attribute:
        return attribute(term);
    case Term::Op::WorldVariable:
        return mState.worldValues[term.index];
    case Term::Op::Standard:
        return standard(term);
    case Term::Op::External:
        return withArguments(term, [&](std::span<const double> values) { return apply(term, values); });
    default:
        return term.constant;
    }
}

AgentRef Evaluator::someone(double value) const {
    if (value == nobody) {
        refuse(Problem::NobodyThere);
    }
    return unpack(value);
}

AgentRef Evaluator::existing(double value) const {
    const AgentRef agent = someone(value);
    return isNewborn(agent) ? someone(nobody) : agent;
}

double Evaluator::attribute(const Term& term) const {
    const AgentRef owner = agent(term.variable);
    if (isNewborn(owner)) {
        return mProgram.code[owner.table].defaults[term.index];
    }
    const double value = mState.value(owner, term.index);
    return term.index == slot::rotation && mCameraRotation != 0 ? normalAngle(value - mCameraRotation) : value;
}

Draw Evaluator::draw(const Term& term, std::uint64_t attempt) const {
    return {mState.step, mActor ? mState.id(*mActor) : 0, term.place, attempt};
}

std::size_t Evaluator::pick(std::uint64_t place, std::size_t attempt, std::size_t count) const {
    return count > 1 ? mChance.below({mState.step, mActor ? mState.id(*mActor) : 0, place, attempt}, count) : 0;
}

double Evaluator::standard(const Term& call) {
    const auto isTrue = [this](const Term& term) { return evaluate(term) != 0; };
    switch (call.function) {
    case Function::And:
        return std::ranges::all_of(call.arguments, isTrue) ? 1 : 0;
    case Function::Or:
        return std::ranges::any_of(call.arguments, isTrue) ? 1 : 0;
    case Function::Not:
        return negation(call.arguments[0]) ? 1 : 0;
    case Function::If:
        return evaluate(call.arguments[isTrue(call.arguments[0]) ? 1 : 2]);
    case Function::Count: {
        const std::size_t first = gatherMatches(call.arguments[0].variable, call.arguments[1]);
        const std::size_t count = mMatches.size() - first;
        mMatches.resize(first);
        return static_cast<double>(count);
    }
    default:
        return isSummary(call.function)
                   ? checked(summary(call), call)
                   : withArguments(call, [&](std::span<const double> values) { return apply(call, values); });
    }
}

double Evaluator::apply(const Term& call, std::span<const double> arguments) {
    return checked(call.op == Term::Op::Standard ? strict(call, arguments) : external(call, arguments), call);
}

double Evaluator::strict(const Term& call, std::span<const double> arguments) {
    switch (call.function) {
    case Function::Random:
        return mChance.unit(draw(call));
    case Function::RandomInteger: {
        const auto [low, high] = std::minmax(arguments[0], arguments[1]);
        return low + static_cast<double>(mChance.below(draw(call), static_cast<std::uint64_t>(high - low) + 1));
    }
    case Function::RandomReal:
        return arguments[0] + mChance.unit(draw(call)) * (arguments[1] - arguments[0]);
    case Function::Chance:
        return mChance.happens(draw(call), arguments[0]) ? 1 : 0;
    case Function::ChanceFor:
        return mChance.happens(draw(call, mState.id(existing(arguments[1]))), arguments[0]) ? 1 : 0;
    case Function::Step:
        return static_cast<double>(mState.step);
    case Function::IdOf:
        return static_cast<double>(mState.id(existing(arguments[0])));
    case Function::PictureOf:
        return lookOf(existing(arguments[0]), 0).picture;
    default:
        return isTextFunction(call.function) ? text(call, arguments)
                                             : (call.isDecimal ? applyDecimal : applyNumeric)(call.function, arguments);
    }
}

double Evaluator::text(const Term& call, std::span<const double> arguments) {
    std::vector<Value> values;
    values.reserve(arguments.size());
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        values.push_back(mState.texts->decode(arguments[i], call.arguments[i].type));
    }
    const std::optional<Value> result = applyText(call.function, values);
    if (!result) {
        return std::numeric_limits<double>::quiet_NaN();
    }
    if (toText(*result).size() > limits::textBytes) {
        refuse(Problem::TextTooLong, std::to_string(limits::textBytes));
    }
    return mState.texts->encode(*result);
}

double Evaluator::external(const Term& call, std::span<const double> arguments) {
    const Value result = callExternal(call, arguments, mProgram.externals.getter(call.index));
    const auto* words = std::get_if<std::string>(&result);
    if (!fits(typeOf(result), call.type) || (words != nullptr && !utf8::is_valid(*words))) {
        refuse(Problem::ExternalFailed, functionName(call));
    }
    if (words != nullptr && words->size() > limits::textBytes) {
        refuse(Problem::TextTooLong, std::to_string(limits::textBytes));
    }
    return mState.texts->encode(result);
}

double Evaluator::checked(double result, const Term& call) const {
    const double largest = call.type == ValueType::Integer ? limits::wholeNumber : std::numeric_limits<double>::max();
    if (std::abs(result) <= largest) {
        return result + 0.0; // Adding zero turns -0 into 0.
    }
    refuse(Problem::NotANumber, functionName(call));
}

Evaluator::Look Evaluator::lookOf(AgentRef agent, double cameraRotation) {
    if (const double demonstrated = mState.value(agent, slot::image); demonstrated != 0) {
        return {demonstrated};
    }
    const ClassCode& code = mProgram.code[mProgram.classes[agent.table].looksLike];
    Look look{code.picture};
    const double self = std::exchange(mVariables[0], pack(agent));
    mCameraRotation = cameraRotation;
    for (const Statement* at = code.imageRule ? &*code.imageRule : nullptr; at != nullptr;) {
        if (at->kind == Rule::Kind::Update) {
            look = {evaluate(at->terms[1]), true};
            break;
        }
        const std::size_t branch = evaluate(at->terms[0]) != 0 ? 0 : 1;
        at = branch < at->children.size() ? &at->children[branch] : nullptr;
    }
    mCameraRotation = 0;
    mVariables[0] = self;
    return look;
}

void Evaluator::gatherCandidates(const Term& term) {
    const Sight sight =
        withArguments(term, [&](std::span<const double> values) { return list(term, values, mCandidates); });
    mBeyondEdge = mBeyondEdge || sight == Sight::BeyondEdge;
}

Sight Evaluator::list(const Term& search, std::span<const double> arguments, std::vector<AgentRef>& found) const {
    const std::vector<std::uint32_t>& family = mProgram.classes[search.classIndex].family;
    if (search.op == Term::Op::AnyAgent) {
        for (const std::uint32_t member : family) {
            for (std::uint32_t row = 0; row < mState.tables[member].size(); ++row) {
                found.push_back({member, row});
            }
        }
        return Sight::Clear;
    }
    const std::size_t first = found.size();
    const Sight sight = callExternal(search, arguments, [&](const ExternalCall& call) {
        return mProgram.externals.search(search.index)(call, found);
    });

    // An agent of another class would be read through the wrong attribute layout.
    const auto isSound = [&](AgentRef agent) {
        return std::ranges::binary_search(family, agent.table) && agent.row < mState.tables[agent.table].size();
    };
    if (!mProgram.externals.isStandard(search.index) &&
        (found.size() < first || !std::ranges::all_of(std::span(found).subspan(first), isSound))) {
        refuse(Problem::ExternalFailed, functionName(search));
    }
    return sight;
}

} // namespace mimica
