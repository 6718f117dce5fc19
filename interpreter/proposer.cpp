#include "interpreter/proposer.h"

namespace mimica {

Proposer::Proposer(const Program& program, const State& state, const Input& input, const Chance& chance, Proposals& out)
    : mProgram(program), mState(state), mEvaluator(program, state, input, chance), mOut(out) {}

void Proposer::runAgent(AgentRef agent) {
    mEvaluator.begin(agent);
    mTemplate = {.actor = mState.id(agent), .actorClass = agent.table};
    for (const std::uint32_t owner : mProgram.code[agent.table].completeRule) {
        run(mProgram.code[owner].rule);
    }
}

void Proposer::runInitialState() {
    mEvaluator.begin(std::nullopt);
    mTemplate = {};
    run(mProgram.initialState);
}

void Proposer::run(const Statement& statement) {
    mEvaluator.enter(statement.origin);
    if (statement.opensFiring) {
        runFiring(statement);
    } else {
        perform(statement);
    }
}

void Proposer::runFiring(const Statement& statement) {
    // The firing takes its place in the order now, ahead of any that opens inside it.
    const std::size_t index = mOut.firings.size();
    mOut.firings.push_back(mTemplate);
    const std::size_t first = mOpen.size();
    const std::uint32_t outerNewborns = std::exchange(mNewborns, 0);
    perform(statement);
    mNewborns = outerNewborns;

    Firing& firing = mOut.firings[index];
    firing.origin = statement.origin;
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
        mOpen.push_back({Effect::Kind::Remove, mEvaluator.agent(statement.terms[0].variable)});
        return;
    case Rule::Kind::End:
        mOpen.push_back({Effect::Kind::End, world, 0, static_cast<double>(statement.outcome)});
        return;
    case Rule::Kind::Choose:
        mEvaluator.bind(statement.variable, nobody);
        break;
    case Rule::Kind::Create:
        mOpen.push_back({Effect::Kind::Create, {statement.classIndex, newbornBit | mNewborns++}});
        mEvaluator.bind(statement.variable, pack(mOpen.back().target));
        break;
    case Rule::Kind::Block:
    case Rule::Kind::Firing:
        break;
    }
    for (const Statement& child : statement.children) {
        run(child);
    }
}

void Proposer::write(const Statement& statement) {
    const Term& location = statement.terms[0];
    const AgentRef target = location.op == Term::Op::WorldVariable ? world : mEvaluator.agent(location.variable);
    const double value = mEvaluator.evaluate(statement.terms[1]);
    if (statement.kind == Rule::Kind::Add) {
        mOpen.push_back({Effect::Kind::Add, target, location.index, value});
    } else {
        const bool isRotation = target != world && location.index == slot::rotation;
        mOpen.push_back({Effect::Kind::Set, target, location.index, isRotation ? normalAngle(value) : value});
    }
}

} // namespace mimica
