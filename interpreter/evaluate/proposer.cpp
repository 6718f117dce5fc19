#include "interpreter/evaluate/proposer.h"

#include "asmobj/support/limits.h"

#include <algorithm>

namespace mimica {

Proposer::Proposer(const Program& program, const State& state, const Input& input, const Chance& chance, Proposals& out)
    : mProgram(program), mState(state), mEvaluator(program, state, input, chance), mOut(out),
      mIsExhaustive(chance.isExhaustive()) {}

void Proposer::runAgent(AgentRef agent, Phase phase, Watch* watch) {
    mWatch = watch != nullptr && watch->agent == mState.id(agent) ? watch : nullptr;
    if (mWatch != nullptr) {
        mWatch->ran = true;
    }
    mEvaluator.begin(agent);
    mAgent = agent;
    mTemplate = {.actor = mState.id(agent), .actorClass = agent.table};
    for (const std::uint32_t owner : mProgram.code[agent.table].ownersIn(phase)) {
        run(mProgram.code[owner].ruleIn(phase));
    }
}

void Proposer::runAs(GlobalActor globalActor, const Statement& rule) {
    mEvaluator.begin(std::nullopt, globalActor);
    mAgent.reset();
    mTemplate = {.actorClass = static_cast<std::uint32_t>(globalActor)};
    run(rule);
}

void Proposer::run(const Statement& statement) {
    mEvaluator.enter(statement.origin);
    ++mDepth;
    if (mWatch != nullptr) {
        runWatched(statement);
    } else if (statement.opensFiring) {
        runFiring(statement);
    } else {
        perform(statement);
    }
    --mDepth;
}

void Proposer::runWatched(const Statement& statement) {
    // A loop over a crowd can test one conditional any number of times.
    constexpr std::size_t mostReadings = 2000;
    mStack.push_back(&statement);
    mWatch->reached.insert(statement.id);
    if (statement.kind == Rule::Kind::Conditional && mWatch->readings.size() < mostReadings) {
        mWatch->readings.emplace_back(mEvaluator.examine(statement.terms[0])).path = watchedPath();
    }
    if (statement.opensFiring) {
        mWatch->firingPaths[statement.origin] = watchedPath();
    }
    statement.opensFiring ? runFiring(statement) : perform(statement);
    mStack.pop_back();
}

std::vector<EnclosingRule> Proposer::watchedPath() const {
    std::vector<EnclosingRule> path;
    for (std::size_t depth = 0; depth < mStack.size(); ++depth) {
        const std::vector<Statement>& parts = mStack[depth]->children;
        const auto running = std::ranges::find_if(
            parts, [&](const Statement& part) { return depth + 1 < mStack.size() && &part == mStack[depth + 1]; });
        if (mStack[depth]->id != Id::None) {
            path.push_back({mStack[depth]->id, static_cast<std::size_t>(running - parts.begin())});
        }
    }
    return path;
}

void Proposer::runFiring(const Statement& statement) {
    // The firing takes its place in the order here, ahead of any firing that opens inside it.
    const std::size_t index = mOut.firings.size();
    mOut.firings.push_back(mTemplate);
    const std::size_t first = mOpen.size();
    const std::uint32_t outerNewborns = std::exchange(mNewborns, 0);
    perform(statement);
    mNewborns = outerNewborns;

    Firing& firing = mOut.firings[index];
    firing.origin = statement.origin;
    firing.order = static_cast<std::uint32_t>(index);
    firing.firstEffect = static_cast<std::uint32_t>(mOut.effects.size());
    firing.effectCount = static_cast<std::uint32_t>(mOpen.size() - first);
    mOut.effects.insert(mOut.effects.end(), mOpen.begin() + static_cast<std::ptrdiff_t>(first), mOpen.end());
    mOpen.resize(first);
}

void Proposer::perform(const Statement& statement) {
    switch (statement.kind) {
    case Rule::Kind::Update:
    case Rule::Kind::Add:
        write(statement);
        return;
    case Rule::Kind::Conditional: {
        const std::size_t mark = mEvaluator.mark();
        const std::size_t branch = mEvaluator.holds(statement.terms[0]) ? 0 : 1;
        if (branch < statement.children.size()) {
            run(statement.children[branch]);
        }
        mEvaluator.release(mark);
        return;
    }
    case Rule::Kind::Remove:
        mOpen.push_back({.kind = Effect::Kind::Remove, .target = mEvaluator.agent(statement.terms[0].variable)});
        return;
    case Rule::Kind::End:
        mOpen.push_back({.kind = Effect::Kind::End, .target = world, .value = static_cast<double>(statement.outcome)});
        return;
    case Rule::Kind::Command:
        command(statement.terms[0]);
        return;
    case Rule::Kind::ForAll:
        runForAll(statement);
        return;
    case Rule::Kind::Select:
        runSelect(statement);
        return;
    case Rule::Kind::Call:
        call(statement);
        return;
    case Rule::Kind::Choose:
        mEvaluator.bind(statement.variable, nobody);
        break;
    case Rule::Kind::Create:
        create(statement);
        return;
    case Rule::Kind::Block:
    case Rule::Kind::Firing:
        break;
    }
    for (const Statement& child : statement.children) {
        run(child);
    }
}

void Proposer::create(const Statement& statement) {
    const std::optional<AgentRef> parent = statement.inherited ? mAgent : std::nullopt;
    const AgentRef newborn{parent ? parent->table : statement.classIndex, newbornBit | mNewborns++};
    mOpen.push_back({.kind = Effect::Kind::Create, .target = newborn});
    const std::size_t first = mOpen.size();
    mEvaluator.bind(statement.variable, pack(newborn));
    run(statement.children[0]);
    const std::size_t last = mOpen.size();
    const std::vector<Variable>& attributes = mProgram.classes[newborn.table].attributes;
    for (std::uint32_t index = slot::firstOwn; parent && index < attributes.size(); ++index) {
        const auto setsIt = [&](const Effect& one) {
            return one.kind == Effect::Kind::Set && one.target == newborn && one.slot == index;
        };
        if (attributes[index].isHereditary() &&
            std::ranges::none_of(std::span(mOpen).subspan(first, last - first), setsIt)) {
            mOpen.push_back({.target = newborn, .slot = index, .value = mState.value(*parent, index)});
        }
    }
}

void Proposer::write(const Statement& statement) {
    const Term& location = statement.terms[0];
    const AgentRef target = location.op == Term::Op::WorldVariable ? world : mEvaluator.agent(location.variable);
    const double value = mEvaluator.evaluate(statement.terms[1]);
    if (statement.kind == Rule::Kind::Add) {
        mOpen.push_back({.kind = Effect::Kind::Add, .target = target, .slot = location.index, .value = value});
    } else {
        const bool isRotation = target != world && location.index == slot::rotation;
        mOpen.push_back({.target = target, .slot = location.index, .value = isRotation ? normalAngle(value) : value});
    }
}

void Proposer::command(const Term& call) {
    Effect effect{.kind = Effect::Kind::Command, .command = static_cast<Command>(call.index), .target = world};
    const std::vector<ExternalParameter>& parameters = commandSignatures()[call.index].parameters;
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        const ExternalParameter& parameter = parameters[index];
        const double value = mEvaluator.argument(call.arguments[index]);
        if (parameter.type == ValueType::Agent) {
            effect.target = unpack(value);
        } else if (parameter.passing == ExternalParameter::Passing::ClassName ||
                   parameter.passing == ExternalParameter::Passing::SceneName) {
            effect.classIndex = static_cast<std::uint16_t>(value);
        } else if (parameter.type == ValueType::Integer || parameter.passing == ExternalParameter::Passing::InputName ||
                   parameter.passing == ExternalParameter::Passing::CellValueName) {
            effect.slot = static_cast<std::uint32_t>(std::clamp(value, 0.0, 1e9));
        } else {
            effect.value = value;
        }
    }
    mOpen.push_back(effect);
}

void Proposer::runForAll(const Statement& statement) {
    mEvaluator.bind(statement.variable, nobody);
    for (const AgentRef match : mEvaluator.matches(statement.variable, statement.terms[0])) {
        mEvaluator.spend(1);
        mEvaluator.bind(statement.variable, pack(match));
        run(statement.children[0]);
    }
}

bool Proposer::fits(const Statement& statement) {
    const std::size_t before = mOut.firings.size() + mOpen.size();
    run(statement);
    return mOut.firings.size() + mOpen.size() > before;
}

bool Proposer::wouldFit(const Statement& statement) {
    const std::array sizes{mOut.firings.size(), mOut.effects.size(), mOpen.size()};
    const std::uint32_t newborns = mNewborns;
    const bool does = fits(statement);
    mOut.firings.resize(sizes[0]);
    mOut.effects.resize(sizes[1]);
    mOpen.resize(sizes[2]);
    mNewborns = newborns;
    return does;
}

void Proposer::runSelect(const Statement& statement) {
    const std::vector<Statement>& options = statement.children;
    if (statement.selection == Selection::Turns && !options.empty()) {
        const std::uint64_t born = mAgent ? mState.tables[mAgent->table].past(mAgent->row)->born : 0;
        const auto period = static_cast<std::uint64_t>(mAgent ? mProgram.classes[mAgent->table].body.period : 1);
        run(options[(mState.step - born) / period % options.size()]);
        return;
    }
    std::vector<const Statement*> order;
    for (const Statement& option : options) {
        if (statement.selection != Selection::Random || !mIsExhaustive || wouldFit(option)) {
            order.push_back(&option);
        }
    }
    for (std::size_t tried = 0; tried < order.size(); ++tried) {
        if (statement.selection == Selection::Random) {
            std::swap(order[tried], order[tried + mEvaluator.pick(statement.place, tried, order.size() - tried)]);
        }
        if (fits(*order[tried])) {
            return;
        }
    }
}

void Proposer::call(const Statement& statement) {
    if (mDepth > limits::callDepth) {
        mEvaluator.refuse(Problem::RunawayCalls, mProgram.methodNames[statement.method]);
    }
    mEvaluator.spend(1);
    std::vector<double> variables = mEvaluator.variables();
    run(methodOf(mProgram, statement, mTemplate.actorClass));
    mEvaluator.restore(std::move(variables));
}

bool proposesAnything(const Program& program, std::size_t scene, const State& state, const Input& input,
                      const Chance& chance) {
    Proposals proposals;
    Proposer(program, state, input, chance, proposals).runAs(GlobalActor::Director, program.sceneRules.at(scene));
    return !proposals.effects.empty();
}

} // namespace mimica
