#include "stage/run/run.h"

#include "interpreter/evaluate/world_values.h"
#include "interpreter/start.h"
#include "stage/run/crowd.h"

#include <QRandomGenerator>

#include <algorithm>

namespace mimica {
namespace {

/// Short enough for a child to copy down.
constexpr std::uint32_t largestDrawnSeed = 999'999;

} // namespace

Run::Run(ProgramPtr program, QObject* parent) : QObject(parent), mProgram(std::move(program)), mHistory({mProgram}, 0) {
    connect(&mClock, &StepClock::ticked, this, &Run::startStep);
    reset();
}

void Run::load(ProgramPtr program, std::size_t scene) {
    drawSeed();
    reload(std::move(program), scene);
}

void Run::reload(ProgramPtr program, std::size_t scene) {
    halt();
    setProgram(std::move(program));
    restart(scene);
}

void Run::repeat(std::uint32_t seed, const std::vector<Adjustment>& settings, std::size_t scene) {
    mDashboard.forgetSettings();
    for (const Adjustment& setting : settings) {
        if (DashboardInput::suits(setting, *mProgram)) {
            mDashboard.keepSetting(setting);
        }
    }
    mSeed = seed;
    restart(scene);
}

void Run::loadTrace(std::span<const Input> inputs, std::span<const State> states) {
    mState = states.front();
    mHistory = History({mProgram, mState}, mSeed);
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        mHistory.record(inputs[index], states[index + 1]);
        mHistory.amend({mProgram, states[index + 1]});
        mCharts.present.record(*mProgram, states[index + 1]);
    }
    announce(News::Changed);
}

void Run::perform(std::uint32_t seed, std::vector<Input> inputs, std::uint64_t steps) {
    constexpr double mostSeconds = 15;
    repeat(seed, {}, 0);
    if (steps > 0) {
        mGiven = std::make_shared<const std::vector<Input>>(std::move(inputs));
        mLastGivenStep = steps;
        mClock.setSpeed(std::max(mProgram->environment.speed, static_cast<double>(steps) / mostSeconds));
        play();
    }
}

void Run::endPerformance() {
    mGiven.reset();
    mClock.setSpeed(mProgram->environment.speed);
}

void Run::forgetProject() {
    mDashboard.forgetSettings();
    mCharts = {};
}

void Run::setProgram(ProgramPtr program) {
    mDashboard.carryOver(*mProgram, *program);
    mProgram = std::move(program);
    mClock.setSpeed(mProgram->environment.speed);
}

void Run::holdSignalsDuring(const std::function<void()>& change) {
    const std::optional<News> outer = std::exchange(mHeldNews, News::None);
    change();
    announce(*std::exchange(mHeldNews, outer));
}

void Run::announce(News news) {
    if (mHeldNews) {
        mHeldNews = std::max(*mHeldNews, news);
        return;
    }
    if (news == News::Restarted) {
        Q_EMIT restarted();
    }
    if (news != News::None) {
        Q_EMIT changed();
    }
}

void Run::swapDashboard(ProgramPtr program) {
    // The step under way keeps its own program alive, but the next must not find that one's working memory.
    mStepped.reset();
    mProgram = std::move(program);
    announce(News::Changed);
}

void Run::amend(ProgramPtr program) {
    // A single step that was asked for is taken again, under the new rules.
    if (isBusy() && !isPlaying() && !mSought) {
        mClock.requestStep();
    }
    const std::optional<std::uint64_t> sought = mSought;
    cancelStep();
    mState = carryOver(*mProgram, mState, *program);
    setProgram(std::move(program));
    showAdjustments();
    if (sought) {
        // The history is amended where the next step is taken from.
        mAmendedAt = std::numeric_limits<std::uint64_t>::max();
        travelTo(*sought);
    } else {
        mHistory.amend({mProgram, mState});
        mCharts.present.record(*mProgram, mState);
        mAmendedAt = mState.step;
    }
    startStep();
    announce(News::Changed);
}

void Run::pinSeed(std::optional<std::uint32_t> seed) {
    mPinned = seed.has_value();
    if (seed && *seed != mSeed) {
        mSeed = *seed;
        reset();
    } else {
        announce(News::Changed);
    }
}

void Run::play() {
    if (mState.outcome != Outcome::Running && targetStep() == mState.step) {
        reset();
    }
    if (!isPlaying()) {
        mPlayer.forget();
        mClock.start();
        announce(News::Changed);
    }
}

void Run::pause() {
    // A single step that was asked for is let finish.
    if (isPlaying()) {
        halt();
    }
    mClock.stop();
    announce(News::Changed);
}

void Run::stepOnce() {
    if (isPlaying()) {
        pause();
    }
    if ((mSought || !isBusy()) && targetStep() < mHistory.last() && targetStep() >= mAmendedAt && mPlayer.isIdle() &&
        mDashboard.waiting().empty()) {
        seek(targetStep() + 1);
        return;
    }
    mClock.requestStep();
    startStep();
}

void Run::seek(std::uint64_t step) {
    halt();
    mPlayer.forget();
    mDashboard.forgetWaiting();
    showAdjustments();
    travelTo(std::clamp(step, mHistory.first(), mHistory.last()));
    announce(News::Changed);
}

void Run::travelTo(std::uint64_t step) {
    mSought = step;
    mJobs.start(
        [recording = mHistory.recordingTo(*mSought), program = mProgram](const JobRunner::IsCancelled& isCancelled) {
            Moment moment = recording.end(isCancelled);
            return moment.program == program ? std::move(moment.state)
                                             : carryOver(*moment.program, moment.state, *program);
        },
        [this](State state) {
            mState = std::move(state);
            mSought.reset();
            showAdjustments();
            startStep();
            announce(News::Changed);
            Q_EMIT stepped({});
        });
}

void Run::reset() {
    drawSeed();
    restart(mFirstScene);
}

const OpenQuestion* Run::question() const {
    const bool isAnswered = mPlayer.hasAnswer() || mSent.answer || mGiven;
    return mState.questions.empty() || mState.outcome != Outcome::Running || isAnswered ? nullptr
                                                                                        : &mState.questions.front();
}

void Run::answer(std::string text) {
    mPlayer.answer(std::move(text));
    if (isPlaying()) {
        // The time that the player took is not made up for.
        mClock.stop();
        mClock.start();
        announce(News::Changed);
    } else {
        stepOnce();
    }
}

void Run::adjust(const Adjustment& adjustment) {
    if (DashboardInput::suits(adjustment, *mProgram)) {
        mDashboard.add(adjustment);
        showAdjustments();
        announce(News::Changed);
    }
}

void Run::set(const std::string& variable, const Value& value) {
    if (const Adjustment setting{variable, value}; DashboardInput::suits(setting, *mProgram)) {
        mDashboard.keepSetting(setting);
        hasBegun() ? adjust(setting) : restart(mFirstScene);
    }
}

void Run::showAdjustments() {
    mAdjusted.reset();
    if (!mFailedStart && !(mSent.adjustments.empty() && mDashboard.waiting().empty())) {
        WorldValues values(*mProgram, mAdjusted.emplace(mState), WorldValues::OnNoValue::KeepOldValue);
        values.adjust(mSent.adjustments);
        values.adjust(mDashboard.waiting());
        values.propagate();
    }
}

void Run::drawSeed() {
    if (!mPinned) {
        mSeed = 1 + QRandomGenerator::global()->bounded(largestDrawnSeed);
    }
}

void Run::restart(std::size_t scene) {
    halt();
    endPerformance();
    mPlayer.forget();
    mDashboard.forgetWaiting();
    mAdjusted.reset();
    mDashboard.script().clear();
    mFirstScene = scene;
    auto state = start(*mProgram, SeededChance(mSeed), scene, settings());
    mFailedStart = state ? std::nullopt : std::optional(state.error());
    mState = state ? std::move(*state) : State{.scene = scene, .texts = std::make_shared<TextPool>(mProgram->texts)};
    mCharts.beginRun();
    if (!mFailedStart) {
        mCharts.present.record(*mProgram, mState);
    }
    mCrowd = crowdAfter(mState.agentCount());
    mHistory = History({mProgram, mState}, mSeed);
    mAmendedAt = 0;
    announce(News::Restarted);
}

void Run::cancelStep() {
    mJobs.cancel();
    mSought.reset();
    mStepped.reset();
    mPlayer.putBack(mSent);
    mDashboard.putBack(mSent.adjustments);
    mSent = {};
}

void Run::halt() {
    mClock.stop();
    cancelStep();
}

void Run::startStep() {
    if (isBusy() || !mClock.isDue() || question() != nullptr) {
        return;
    }
    if (mFailedStart || mState.outcome != Outcome::Running) {
        finishStep({.state = mState, .failure = mFailedStart});
        return;
    }
    if (mState.step < mAmendedAt) {
        mHistory.amend({mProgram, mState});
        mAmendedAt = mState.step;
    }
    if (!mStepped) {
        mStepped = std::make_shared<State>(mState);
    }
    mSent = mPlayer.take(mState.pointer.isDown);
    mSent.adjustments = mDashboard.takeWaiting();
    DashboardInput::Script& script = mDashboard.script();
    // After going back, the sliders move as they did before, until the player takes over.
    if (mSent.held.any() || !mSent.clicks.empty() || !mSent.adjustments.empty()) {
        script.erase(script.lower_bound(mState.step), script.end());
    }
    const int due = mClock.takeSteps();
    const int steps = mGiven ? static_cast<int>(std::min<std::uint64_t>(due, mLastGivenStep - mState.step)) : due;
    StepJob job{.program = mProgram,
                .state = mStepped,
                .seed = mSeed,
                .strict = mStrict,
                .watched = mWatched,
                .input = mSent,
                .down = mPlayer.held(),
                .given = mGiven,
                .script = {script.lower_bound(mState.step), script.lower_bound(mState.step + steps)},
                .steps = steps,
                .longest = StepClock::shortestTick,
                .stops = isPlaying() ? mStops : std::set<Id>(),
                .crowd = mCrowd};
    mJobs.start([job = std::move(job)](const JobRunner::IsCancelled& isCancelled) { return job.take(isCancelled); },
                [this](StepJob::Report report) { finishStep(std::move(report)); });
}

void Run::finishStep(StepJob::Report report) {
    if (report.inputs.empty()) {
        mDashboard.putBack(mSent.adjustments);
    } else if (!mSent.adjustments.empty()) {
        mDashboard.script()[mState.step] = mSent.adjustments;
    }
    mSent = {};
    if (report.isCrowded || report.state.scene != mState.scene) {
        mCrowd = crowdAfter(report.state.agentCount());
    }
    mState = std::move(report.state);
    if (!report.inputs.empty()) {
        // The reported state has the sounds of several steps, and the history must have only those of the last.
        mHistory.recordAll(report.inputs, mStepped ? *mStepped : mState);
        mCharts.present.record(*mProgram, mState.step, report.rows);
        DashboardInput::Script& script = mDashboard.script();
        script.erase(script.begin(), script.lower_bound(mHistory.first()));
    }
    showAdjustments();
    if (mGiven && mState.step >= mLastGivenStep) {
        halt();
        endPerformance();
    }
    if (report.failure || report.isCrowded || report.interrupter || mState.outcome != Outcome::Running) {
        halt();
    }
    // The next steps are taken while these are drawn.
    startStep();
    if (report.failure) {
        Q_EMIT failed(*report.failure);
    } else if (report.isCrowded) {
        Q_EMIT crowded(report.activity);
    } else if (report.interrupter) {
        Q_EMIT interrupted(*report.interrupter);
    }
    announce(News::Changed);
    Q_EMIT stepped(report.activity);
}

} // namespace mimica
