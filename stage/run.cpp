#include "stage/run.h"

#include "interpreter/start.h"
#include "stage/crowd.h"

#include <QDeadlineTimer>
#include <QRandomGenerator>

#include <algorithm>

namespace mimica {
namespace {

/// Milliseconds; no screen shows more frames than this allows.
constexpr int shortestTick = 16;
/// Short enough for a child to copy down.
constexpr std::uint32_t largestDrawnSeed = 999'999;

} // namespace

Run::Run(ProgramPtr program, QObject* parent) : QObject(parent), mProgram(std::move(program)), mHistory({mProgram}, 0) {
    mTimer.setTimerType(Qt::PreciseTimer);
    connect(&mTimer, &QTimer::timeout, this, &Run::tick);
    restart(0);
}

void Run::load(ProgramPtr program, std::size_t scene) {
    mProgram = std::move(program);
    restart(scene);
}

void Run::amend(ProgramPtr program) {
    mState = carryOver(*mProgram, mState, *program);
    mProgram = std::move(program);
    mHistory.amend({mProgram, mState});
    mAmendedAt = mState.step;
    pace();
    Q_EMIT changed();
}

void Run::pinSeed(std::optional<std::uint32_t> seed) {
    mPinned = seed.has_value();
    if (seed && *seed != mSeed) {
        mSeed = *seed;
        reset();
    } else {
        Q_EMIT changed();
    }
}

void Run::play() {
    if (mState.outcome != Outcome::Running) {
        reset();
    }
    if (!isPlaying()) {
        mPressed.reset();
        mClicks.clear();
        mTimer.start();
        Q_EMIT changed();
    }
}

void Run::pause() {
    mTimer.stop();
    Q_EMIT changed();
}

void Run::stepOnce() {
    mTimer.stop();
    if (mState.step < mHistory.last() && mState.step >= mAmendedAt && (mPressed | mDown).none()) {
        seek(mState.step + 1);
        return;
    }
    Trace trace;
    advance(trace);
    Q_EMIT changed();
    Q_EMIT stepped(trace);
}

void Run::seek(std::uint64_t step) {
    mTimer.stop();
    mPressed.reset();
    mClicks.clear();
    Moment moment = mHistory.at(std::clamp(step, mHistory.first(), mHistory.last()));
    mState = moment.program == mProgram ? std::move(moment.state) : carryOver(*moment.program, moment.state, *mProgram);
    Q_EMIT changed();
    Q_EMIT stepped({});
}

void Run::reset() {
    restart(mFirstScene);
}

void Run::pressKey(std::size_t key) {
    mDown.set(key);
    mPressed.set(key);
}

void Run::restart(std::size_t scene) {
    mTimer.stop();
    pace();
    mOwed = 0;
    mPressed.reset();
    mClicks.clear();
    mFirstScene = scene;
    if (!mPinned) {
        mSeed = 1 + QRandomGenerator::global()->bounded(largestDrawnSeed);
    }
    auto state = start(*mProgram, SeededChance(mSeed), scene);
    mFailedStart = state ? std::nullopt : std::optional(state.error());
    mState = state ? std::move(*state) : State{.scene = scene, .texts = std::make_shared<TextPool>(mProgram->texts)};
    mCrowd = crowdAfter(mState.agentCount());
    mHistory = History({mProgram, mState}, mSeed);
    mAmendedAt = 0;
    Q_EMIT restarted();
    Q_EMIT changed();
}

void Run::pace() {
    const int interval = std::max(shortestTick, qRound(1000 / mProgram->environment.speed));
    if (interval != mTimer.interval()) {
        mTimer.setInterval(interval);
    }
}

void Run::tick() {
    mOwed += mTimer.interval() > shortestTick ? 1 : mProgram->environment.speed * shortestTick / 1000;
    const QDeadlineTimer deadline(shortestTick);
    Trace trace;
    while (mOwed >= 1) {
        --mOwed;
        trace.clear();
        // A computer that cannot keep up runs slower, and keeps answering the mouse.
        if (!advance(trace) || deadline.hasExpired()) {
            mOwed = 0;
        }
    }
    Q_EMIT changed();
    Q_EMIT stepped(trace);
}

bool Run::advance(Trace& trace) {
    if (mState.outcome != Outcome::Running) {
        return false;
    }
    if (mState.step < mAmendedAt) {
        mHistory.amend({mProgram, mState});
        mAmendedAt = mState.step;
    }
    const Input input{mPressed, mPressed | mDown, std::exchange(mClicks, {})};
    const std::size_t scene = mState.scene;
    mPressed.reset();
    const Result<std::size_t> result =
        mFailedStart ? tl::make_unexpected(*mFailedStart)
                     : step(*mProgram, mState, input, SeededChance(mSeed), {.strict = mStrict, .trace = &trace});
    if (result) {
        mHistory.record(input, mState);
    }
    const auto stop = std::ranges::find_if(
        trace, [this](const FiringRecord& one) { return one.verdict == Verdict::Taken && mStops.contains(one.rule); });
    const bool isInterrupted = isPlaying() && stop != trace.end();
    const bool isCrowded = mState.agentCount() > mCrowd && mState.scene == scene;
    if (isCrowded || mState.scene != scene) {
        mCrowd = crowdAfter(mState.agentCount());
    }
    const bool goesOn = result && mState.outcome == Outcome::Running && !isCrowded && !isInterrupted;
    if (!goesOn) {
        mTimer.stop();
    }
    if (!result) {
        Q_EMIT failed(result.error());
    } else if (isCrowded) {
        Q_EMIT crowded();
    } else if (isInterrupted) {
        Q_EMIT interrupted(stop->actor);
    }
    return goesOn;
}

} // namespace mimica
