#include "interpreter/batch/batch_proposer.h"

#include "asmobj/support/limits.h"
#include "interpreter/batch/batch_evaluator.h"
#include "interpreter/state/kernels.h"
#include "interpreter/support/scoped_value.h"

#include <numeric>

namespace mimica {
namespace {

using Binding = BatchEvaluator::Binding;
using TargetKind = EffectColumn::TargetKind;

/// The counterpart of Proposer for many agents at once. Its functions may reorder the arrays of lanes passed to them.
class BatchProposer {
public:
    BatchProposer(const StepView& view, Batch& batch, Arena& scratch)
        : mView(view), mBatch(batch), mScratch(scratch), mEvaluator(view, batch, scratch) {}

    void run(const Statement& statement, std::span<Lane> lanes) {
        if (lanes.empty()) {
            return;
        }
        const Arena::Scope scope(mScratch);
        const ScopedValue deeper(mDepth, mDepth + 1);
        if (!statement.suitsBatches) {
            mBatch.reroute(lanes, Route::Alone);
            noteFit(lanes);
        } else if (statement.opensFiring) {
            fire(statement, lanes);
        } else if (statement.kind == Rule::Kind::Conditional) {
            runConditional(statement, lanes);
        } else if (statement.kind == Rule::Kind::Select) {
            runSelect(statement, lanes);
        } else if (statement.kind == Rule::Kind::Call) {
            call(statement, lanes);
        } else if (statement.kind == Rule::Kind::Choose) {
            const ScopedValue fresh(mEvaluator.variable(statement.variable), Binding());
            run(statement.children[0], lanes);
        } else {
            std::ranges::for_each(statement.children, [&](const Statement& child) { run(child, lanes); });
        }
    }

private:
    void runConditional(const Statement& statement, std::span<Lane> lanes) {
        const std::span<Binding> earlier = mScratch.take<Binding>(statement.bound.size());
        for (std::size_t index = 0; index < earlier.size(); ++index) {
            earlier[index] = mEvaluator.variable(statement.bound[index]);
            mEvaluator.open(statement.bound[index], lanes);
        }
        const std::size_t passed = mEvaluator.holds(statement.terms[0], lanes);
        run(statement.children[0], lanes.first(passed));
        for (std::size_t index = 0; index < earlier.size(); ++index) {
            mEvaluator.variable(statement.bound[index]) = earlier[index];
        }
        if (statement.children.size() > 1) {
            run(statement.children[1], lanes.subspan(passed));
        }
    }

    void call(const Statement& statement, std::span<Lane> lanes) {
        // A batch uses more stack for each call than a single agent does, so it gives up at a lower depth.
        if (mDepth > limits::nesting) {
            throw BatchGivesUp();
        }
        mEvaluator.spend(lanes.size());
        run(methodOf(mView.program, statement, mBatch.first.table), lanes);
    }

    void noteFit(Lanes lanes) {
        ++mFits;
        if (!mLastFit.empty()) {
            std::ranges::for_each(lanes, [last = mLastFit, fits = mFits](Lane lane) { last[lane] = fits; });
        }
    }

    /// Runs in each lane the option that `choose` gives for it.
    template <typename Choose>
    void runChosen(const std::vector<Statement>& options, std::span<Lane> lanes, const Choose& choose) {
        const Arena::Scope scope(mScratch);
        const std::span<std::uint32_t> choices = mScratch.take<std::uint32_t>(mBatch.count);
        std::ranges::for_each(lanes, [&](Lane lane) { choices[lane] = static_cast<std::uint32_t>(choose(lane)); });
        for (std::size_t option = 0; option < options.size() && !lanes.empty(); ++option) {
            const std::size_t count =
                filterBy(lanes, [&](std::size_t place) { return choices[lanes[place]] == option; });
            run(options[option], lanes.first(count));
            lanes = lanes.subspan(count);
        }
    }

    void runSelect(const Statement& statement, std::span<Lane> lanes) {
        const std::vector<Statement>& options = statement.children;
        const std::size_t count = options.size();
        if (statement.selection == Selection::Turns && count > 0) {
            const Table& table = mView.state.tables[mBatch.first.table];
            const auto period = static_cast<std::uint64_t>(mView.program.classes[mBatch.first.table].body.period);
            runChosen(options, lanes, [&](Lane lane) {
                return (mView.state.step - table.past(mBatch.agent(lane).row)->born) / period % count;
            });
            return;
        }
        const ScopedValue selecting(mLastFit, mLastFit.empty() ? mScratch.filled(mBatch.count, 0U) : mLastFit);
        const bool isRandom = statement.selection == Selection::Random;
        const std::span<std::uint8_t> orders = mScratch.take<std::uint8_t>(isRandom ? count * mBatch.count : 0);
        for (std::size_t place = 0; isRandom && place < lanes.size(); ++place) {
            const std::span<std::uint8_t> order = orders.subspan(lanes[place] * count, count);
            std::iota(order.begin(), order.end(), 0);
        }
        for (std::size_t tried = 0; tried < count && !lanes.empty(); ++tried) {
            const std::uint32_t before = mFits;
            if (isRandom) {
                runChosen(options, lanes, [&](Lane lane) {
                    const std::span<std::uint8_t> untried = orders.subspan(lane * count + tried, count - tried);
                    if (untried.size() > 1) {
                        std::swap(untried[0], untried[mEvaluator.pick(lane, statement.place, tried, untried.size())]);
                    }
                    return untried[0];
                });
            } else {
                run(options[tried], lanes);
            }
            if (mFits != before && tried + 1 < count) {
                lanes =
                    lanes.first(filterBy(lanes, [&](std::size_t place) { return mLastFit[lanes[place]] <= before; }));
            }
        }
    }

    /// Proposes a firing. If it contains conditionals, each path through them gives a FiringBatch of its own.
    /// `mBranches` holds the branches that these lanes take, as far as they are known.
    void fire(const Statement& firing, std::span<Lane> lanes) {
        if (lanes.empty()) {
            return;
        }
        mPlaceInBranches = 0;
        mNewborns = 0;
        const std::optional<std::size_t> passed = findFork(firing, lanes);
        if (!passed) {
            mPlaceInBranches = 0;
            mNewborns = 0;
            mEffects.clear();
            const Lanes kept = mBatch.arena.copyOf<Lane>(lanes);
            addEffects(firing, kept);
            mBatch.firingBatches.push_back({firing.origin, kept, mBatch.arena.copyOf<EffectColumn>(mEffects)});
            noteFit(lanes);
            return;
        }
        if (mBranches.size() > limits::nesting) {
            throw BatchGivesUp();
        }
        mBranches.push_back(0);
        fire(firing, lanes.first(*passed));
        mBranches.back() = 1;
        fire(firing, lanes.subspan(*passed));
        mBranches.pop_back();
    }

    /// The children of a statement in a firing that the current lanes run. A conditional's branch must be known.
    std::span<const Statement> partsOf(const Statement& statement) {
        const std::span<const Statement> parts = statement.children;
        if (statement.kind == Rule::Kind::Conditional) {
            const std::size_t branch = mBranches[mPlaceInBranches++];
            return parts.subspan(branch, branch < parts.size() ? 1 : 0);
        }
        return parts;
    }

    /// The binding of a statement's variable inside that statement. A Create binds it to the next newborn.
    Binding bindingIn(const Statement& statement) {
        return statement.kind == Rule::Kind::Create
                   ? Binding{.shared = pack({statement.classIndex, newbornBit | mNewborns++})}
                   : mEvaluator.variable(statement.variable);
    }

    /// Filters the lanes by the first conditional whose branch is not known, and returns how many pass. Returns
    /// std::nullopt if all branches are known.
    std::optional<std::size_t> findFork(const Statement& statement, std::span<Lane> lanes) {
        if (statement.kind == Rule::Kind::Conditional && mPlaceInBranches == mBranches.size()) {
            return mEvaluator.holds(statement.terms[0], lanes);
        }
        const ScopedValue inside(mEvaluator.variable(statement.variable), bindingIn(statement));
        for (const Statement& part : partsOf(statement)) {
            if (const std::optional<std::size_t> passed = findFork(part, lanes)) {
                return passed;
            }
        }
        return std::nullopt;
    }

    double* bufferFor(const Term& term, Lanes lanes) {
        return term.op == Term::Op::Constant ? nullptr : mBatch.arena.take<double>(lanes.size()).data();
    }

    /// Adds an effect whose target is given by `subject`, which is a variable or a location.
    EffectColumn& addEffect(Effect effect, const Term& subject, Lanes lanes) {
        EffectColumn& column = mEffects.emplace_back(EffectColumn{effect});
        if (subject.op == Term::Op::WorldVariable) {
            column.targetKind = TargetKind::World;
            column.effect.target = world;
        } else if (const Binding& binding = mEvaluator.variable(subject.variable); binding.shared != nobody) {
            column.targetKind = TargetKind::Newborn;
            column.effect.target = unpack(binding.shared);
        } else if (subject.variable != 0) {
            column.targetKind = TargetKind::Others;
            column.variable = subject.variable;
            column.targets = mEvaluator.agents(subject.variable, lanes, bufferFor(subject, lanes));
        }
        return column;
    }

    void addWrite(const Statement& statement, Lanes lanes) {
        const Term& location = statement.terms[0];
        const bool adds = statement.kind == Rule::Kind::Add;
        EffectColumn& column =
            addEffect({.kind = adds ? Effect::Kind::Add : Effect::Kind::Set, .slot = location.index}, location, lanes);
        if (adds || column.targetKind == TargetKind::World || location.index != slot::rotation) {
            column.values = mEvaluator.evaluate(statement.terms[1], lanes, bufferFor(statement.terms[1], lanes));
            return;
        }
        double* buffer =
            mBatch.arena.take<double>(statement.terms[1].op == Term::Op::Constant ? 1 : lanes.size()).data();
        const Values angles = mEvaluator.evaluate(statement.terms[1], lanes, buffer);
        kernels::normaliseAngles({angles.data(), angles.isUniform() ? 1 : lanes.size()}, buffer);
        column.values = angles.isUniform() ? Values::all(buffer) : Values::each(buffer);
    }

    void addBecome(const Term& command, Lanes lanes) {
        const Term& who = command.arguments[0];
        const Effect effect{.kind = Effect::Kind::Command,
                            .command = Command::Become,
                            .classIndex = static_cast<std::uint16_t>(command.arguments[1].constant)};
        if (who.op != Term::Op::Variable || addEffect(effect, who, lanes).targetKind == TargetKind::Newborn) {
            throw BatchGivesUp();
        }
    }

    void addEffects(const Statement& statement, Lanes lanes) {
        const ScopedValue inside(mEvaluator.variable(statement.variable), bindingIn(statement));
        if (statement.kind == Rule::Kind::Update || statement.kind == Rule::Kind::Add) {
            addWrite(statement, lanes);
        } else if (statement.kind == Rule::Kind::Remove) {
            addEffect({.kind = Effect::Kind::Remove}, statement.terms[0], lanes);
        } else if (statement.kind == Rule::Kind::Command) {
            addBecome(statement.terms[0], lanes);
        } else if (statement.kind == Rule::Kind::Create) {
            addEffect({.kind = Effect::Kind::Create}, {.op = Term::Op::Variable, .variable = statement.variable},
                      lanes);
        }
        for (const Statement& part : partsOf(statement)) {
            addEffects(part, lanes);
        }
    }

    const StepView& mView;
    Batch& mBatch;
    Arena& mScratch;
    BatchEvaluator mEvaluator;
    int mDepth = 0;
    /// `mFits` counts the times that any lanes have reached a firing. Inside a SelectRule, `mLastFit` holds that count
    /// as of each lane's last firing.
    std::uint32_t mFits = 0;
    std::span<std::uint32_t> mLastFit;
    std::vector<std::uint8_t> mBranches;
    std::size_t mPlaceInBranches = 0;
    std::uint32_t mNewborns = 0;
    std::vector<EffectColumn> mEffects;
};

} // namespace

void proposeFiringBatches(const StepView& view, Batch& batch, Lanes agents, Arena& scratch) {
    const Arena::Scope scope(scratch);
    BatchProposer proposer(view, batch, scratch);
    for (const std::uint32_t owner : view.program.code[batch.first.table].ownersIn(view.phase)) {
        proposer.run(view.program.code[owner].ruleIn(view.phase), scratch.copyOf(agents));
    }
}

} // namespace mimica
