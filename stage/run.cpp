#include "stage/run.h"

#include "interpreter/start.h"
#include "stage/crowd.h"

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
    // A single step that was asked for is taken again, under the new rules.
    mOwed += isBusy() && !isPlaying() && !mSought ? 1 : 0;
    const std::optional<std::uint64_t> sought = mSought;
    recall();
    mState = carryOver(*mProgram, mState, *program);
    mProgram = std::move(program);
    if (sought) {
        // The history is amended where the next step is taken from.
        mAmendedAt = std::numeric_limits<std::uint64_t>::max();
        travelTo(*sought);
    } else {
        mHistory.amend({mProgram, mState});
        mAmendedAt = mState.step;
    }
    pace();
    launch();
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
    if (mState.outcome != Outcome::Running && aim() == mState.step) {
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
    // A single step that was asked for is let finish.
    if (isPlaying()) {
        halt();
    }
    mOwed = 0;
    Q_EMIT changed();
}

void Run::stepOnce() {
    if (isPlaying()) {
        pause();
    }
    if ((mSought || !isBusy()) && aim() < mHistory.last() && aim() >= mAmendedAt && (mPressed | mDown).none()) {
        seek(aim() + 1);
        return;
    }
    // A key that is held down must not leave a slow run stepping long after.
    constexpr double mostWaiting = 4;
    mOwed = std::min(mOwed + 1, mostWaiting);
    launch();
}

void Run::seek(std::uint64_t step) {
    halt();
    mPressed.reset();
    mClicks.clear();
    travelTo(std::clamp(step, mHistory.first(), mHistory.last()));
    Q_EMIT changed();
}

void Run::travelTo(std::uint64_t step) {
    mSought = step;
    mErrands.start(
        [recording = mHistory.recordingTo(*mSought), program = mProgram](const Errands::IsCancelled& isCancelled) {
            Moment moment = recording.end(isCancelled);
            return moment.program == program ? std::move(moment.state)
                                             : carryOver(*moment.program, moment.state, *program);
        },
        [this](State state) {
            mState = std::move(state);
            mSought.reset();
            launch();
            Q_EMIT changed();
            Q_EMIT stepped({});
        });
}

void Run::reset() {
    restart(mFirstScene);
}

void Run::pressKey(std::size_t key) {
    mDown.set(key);
    mPressed.set(key);
}

void Run::restart(std::size_t scene) {
    halt();
    pace();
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
    const double due = mTimer.interval() > shortestTick ? 1 : mProgram->environment.speed * shortestTick / 1000;
    // What a slow computer has fallen behind by is not made up for.
    mOwed = std::min(mOwed, 1.0) + due;
    launch();
}

void Run::recall() {
    mErrands.cancel();
    mSought.reset();
    mStepped.reset();
    mPressed |= mSent.pressed;
    mClicks.insert(mClicks.begin(), mSent.clicks.begin(), mSent.clicks.end());
    mSent = {};
}

void Run::halt() {
    mTimer.stop();
    mOwed = 0;
    recall();
}

void Run::launch() {
    if (isBusy() || mOwed < 1) {
        return;
    }
    if (mFailedStart || mState.outcome != Outcome::Running) {
        land({.state = mState, .failure = mFailedStart});
        return;
    }
    if (mState.step < mAmendedAt) {
        mHistory.amend({mProgram, mState});
        mAmendedAt = mState.step;
    }
    if (!mStepped) {
        mStepped = std::make_shared<State>(mState);
    }
    mSent = {mPressed, mPressed | mDown, std::exchange(mClicks, {})};
    mPressed.reset();
    const int steps = isPlaying() ? static_cast<int>(mOwed) : 1;
    mOwed -= steps;
    mErrands.start([stint = Stint{mProgram, mStepped, mSeed, mStrict, mWatched, mSent, mDown, steps,
                                  std::chrono::milliseconds(shortestTick), isPlaying() ? mStops : std::set<Id>(),
                                  mCrowd}](const Errands::IsCancelled& isCancelled) { return stint.take(isCancelled); },
                   [this](Stint::Report report) { land(std::move(report)); });
}

void Run::land(Stint::Report report) {
    mSent = {};
    if (report.isCrowded || report.state.scene != mState.scene) {
        mCrowd = crowdAfter(report.state.agentCount());
    }
    mState = std::move(report.state);
    if (!report.inputs.empty()) {
        mHistory.recordAll(report.inputs, mState);
    }
    if (report.failure || report.isCrowded || report.interrupter || mState.outcome != Outcome::Running) {
        halt();
    }
    // The next steps are taken while these are drawn.
    launch();
    if (report.failure) {
        Q_EMIT failed(*report.failure);
    } else if (report.isCrowded) {
        Q_EMIT crowded();
    } else if (report.interrupter) {
        Q_EMIT interrupted(*report.interrupter);
    }
    Q_EMIT changed();
    Q_EMIT stepped(report.activity);
}

} // namespace mimica
