#include "editor/behaviour/teach/trial.h"

#include "asmobj/visual/clauses/glide.h"
#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/clauses/wait.h"
#include "asmobj/visual/edit/mend.h"
#include "editor/core/document/document.h"
#include "editor/core/text/sentences.h"
#include "interpreter/learn/situations.h"
#include "interpreter/start.h"
#include "interpreter/step.h"

#include <QCoreApplication>

#include <algorithm>

namespace mimica {

namespace {

/// Adds and removes characters so that a trial's stage matches a sketch's before picture.
class TrialStageBuilder {
public:
    TrialStageBuilder(const Demonstration& demonstration, const Sketch& sketch, Trial& trial)
        : mSketch(sketch), mProgram(*trial.program), mState(trial.before), mActor(demonstration.actor),
          mOrigin(demonstration.origin()) {}

    void arrange(const Clause& area) {
        if (area.negated) {
            while (const std::optional<AgentRef> intruder = someoneIn(area)) {
                mState.tables[intruder->table].swapRemove(intruder->row);
            }
        } else if (const std::optional<Figure> figure = mSketch.figure(area.id); figure && !someoneIn(area)) {
            add(*figure);
        }
    }

    /// Puts the actor down on the character that an area finds, as the player would.
    void dropOn(const Clause& area) {
        arrange(area);
        const AgentRef actor = mState.find(mActor).value();
        mState.tables[actor.table].moveTo(actor.row, mOrigin + mSketch.toStage(area.offset()));
        mState.pointer.dropped = mActor;
    }

    /// Makes the pointer do what a condition on it asks for.
    void point(const Clause& condition, Input& input) {
        const std::string& does = condition.text("does");
        const std::map<std::string, Point> sides{
            {"left", {-1, 0}}, {"right", {1, 0}}, {"above", {0, -1}}, {"below", {0, 1}}};
        input.pointer = mOrigin + (sides.contains(does) ? sides.at(does) * (2 * mState.space.grid) : Point{});
        if (does == "clicks" || does == "down" || does == "drags" || does == "drops") {
            input.clicks = {mOrigin};
            input.staysDown = true;
            input.letsGo = does == "drops";
        }
    }

private:
    [[nodiscard]] std::optional<AgentRef> someoneIn(const Clause& area) const {
        for (const AgentRef agent : mState.agentsById()) {
            if (mState.id(agent) != mActor &&
                mSketch.project().isKindOf(mProgram.classes[agent.table].id, area.reference("class")) &&
                boxOf(area).contains(mSketch.toFrame(mState.position(agent) - mOrigin))) {
                return agent;
            }
        }
        return std::nullopt;
    }

    void add(const Figure& figure) {
        const std::uint32_t table = mProgram.classes.find(mSketch.project().classAt(figure.type).name).value_or(0);
        const Point position = mState.space.wrapped(mOrigin + figure.before.offset);
        std::vector<double> values = mProgram.code[table].defaults;
        values[slot::posX] = position.x;
        values[slot::posY] = position.y;
        values[slot::rotation] = figure.before.rotation;
        if (const Picture* picture = mSketch.project().findPicture(figure.before.picture)) {
            values[slot::image] = mState.texts->intern(picture->name);
        }
        mState.tables[table].append(mState.nextId++, values, mState.step);
    }

    const Sketch& mSketch;
    const Program& mProgram;
    State& mState;
    AgentId mActor;
    Point mOrigin;
};

/// Works out from a step's trace what became of the new rule, and words the trial's verdict.
class TrialEvaluator {
    Q_DECLARE_TR_FUNCTIONS(mimica::Trial)

public:
    TrialEvaluator(const Project& project, const Trace& trace) : mProject(project), mTrace(trace) {}

    void evaluate(AgentId actor, Id branch, Trial& trial) const {
        const auto own = std::ranges::find_if(
            mTrace, [&](const FiringRecord& one) { return one.actor == actor && one.rule == branch; });
        if (own == mTrace.end()) {
            trial.verdict = tr("Your rule did not fit this time. One of its conditions is not true here.");
        } else if (own->verdict == Verdict::Clashed) {
            trial.verdict = tr("Another rule got there first. %1").arg(Sentences::quote(mProject, own->rivalRule));
        } else if (own->verdict == Verdict::HitSolid) {
            trial.verdict = tr("Your rule fits, but something solid is in the way.");
        } else if (own->verdict == Verdict::HitEdge) {
            trial.verdict = tr("Your rule fits, but the edge of the stage is in the way.");
        } else if (const FiringRecord* other = interferingFiring(*own)) {
            trial.verdict =
                tr("Your rule works, but another one happens too. %1").arg(Sentences::quote(mProject, other->rule));
        } else {
            trial.asShown = true;
            trial.verdict = tr("It works, just as you showed it.");
        }
    }

private:
    [[nodiscard]] const FiringRecord* interferingFiring(const FiringRecord& own) const {
        const auto isConcerned = [&](AgentId agent) {
            return agent == own.actor || std::ranges::count(own.targets, agent) > 0;
        };
        const auto found = std::ranges::find_if(mTrace, [&](const FiringRecord& other) {
            return &other != &own && other.verdict == Verdict::Taken && other.rule != Id::None &&
                   std::ranges::any_of(other.targets, isConcerned);
        });
        return found == mTrace.end() ? nullptr : &*found;
    }

    const Project& mProject;
    const Trace& mTrace;
};

void followLaterSteps(const BranchContext& context, std::uint32_t seed, Trial& trial) {
    const Branch& branch = context.branch;
    // The steps are capped, since the window blocks while they are computed and then shows each one.
    constexpr double most = 50;
    const double speed = trial.program->environment.speed;
    double steps = std::min(most, 1 + stepsOfPauses(context, pausesOf(branch).size()).fixed().value_or(most));
    for (const Clause& action : branch.actions) {
        // A jump, a bounce and a speed show only over about a second.
        const bool takesTime = action.is(kinds::leap()) || action.is(kinds::bounce()) || action.is(kinds::speed()) ||
                               (action.has("pace") && action.number("pace") > 0);
        steps = takesTime ? std::clamp(speed, steps, most) : steps;
        steps = isGlide(action) ? std::clamp(action.number("over"), steps, most) : steps;
    }
    State state = trial.after;
    while (static_cast<double>(trial.laterStates.size()) + 1 < steps && state.outcome == Outcome::Running &&
           step(*trial.program, state, {}, SeededChance(seed))) {
        trial.laterStates.push_back(state);
    }
}

/// A project with a new rule, and a stage and an input that suit that rule.
struct TrialSetup {
    Project project;
    Trial trial;
    Input input;
};

TrialSetup setUpTrial(const Demonstration& demonstration, const Sketch& sketch) {
    Project project = *demonstration.staged;
    sketch.keepAsNewCard(project);
    mend(project, *demonstration.staged);
    Trial trial{orFail(programOf(project))};
    trial.before = carryOver(*demonstration.program, demonstration.state, *trial.program);
    trial.before.outcome = Outcome::Running;

    // The pointer is a little way off, so that following it shows.
    Input input{.pointer = demonstration.origin() + Point{2, -1} * project.grid};
    TrialStageBuilder builder(demonstration, sketch, trial);
    for (const Clause& condition : sketch.branch().conditions) {
        const bool isWanted = !condition.negated && condition.who() == Id::None;
        if (isPlainArea(condition) && condition.who() == Id::None) {
            builder.arrange(condition);
        } else if (condition.isSearch() && condition.text("range") == "dropped" && isWanted) {
            builder.dropOn(condition);
            input.pointer.reset();
        } else if (condition.is(kinds::pointer()) && isWanted) {
            builder.point(condition, input);
        } else if (condition.is(kinds::clicked()) && isWanted) {
            input.clicks.push_back(demonstration.origin());
        } else if (condition.has("message") && isWanted) {
            trial.before.messages.insert({condition.text("message"), demonstration.actor});
        } else if (condition.has("key") && !condition.negated) {
            input.press(keyNames.find(condition.text("key")).value_or(0));
        }
    }

    return {std::move(project), std::move(trial), std::move(input)};
}

} // namespace

Result<Example> exampleOf(const Demonstration& demonstration, const Sketch& sketch) {
    return attempt([&] {
        const TrialSetup setup = setUpTrial(demonstration, sketch);
        const Occasion occasion{setup.trial.before, setup.input, demonstration.actor};
        return Example{.kind = Example::Kind::Demonstration,
                       .situation = situationOf(*setup.trial.program, occasion, sketch.branch(), sketch.frame()),
                       .shown = sketch.branch(),
                       .frame = sketch.frame()};
    });
}

Result<Trial> tryOut(const Demonstration& demonstration, const Sketch& sketch, std::uint32_t seed) {
    return attempt([&] {
        auto [project, trial, input] = setUpTrial(demonstration, sketch);
        Trace trace;
        trial.after = trial.before;
        orFail(step(*trial.program, trial.after, input, SeededChance(seed), {.trace = &trace}));
        TrialEvaluator(project, trace).evaluate(demonstration.actor, sketch.branch().id, trial);
        followLaterSteps({project, sketch.owner(), sketch.branch(), sketch.frame()}, seed, trial);
        return trial;
    });
}

} // namespace mimica
