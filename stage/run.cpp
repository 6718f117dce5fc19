#include "stage/run.h"

#include "interpreter/start.h"
#include "interpreter/world_values.h"
#include "stage/crowd.h"

#include <QRandomGenerator>

#include <algorithm>

namespace mimica {
namespace {

/// Milliseconds; no screen shows more frames than this allows.
constexpr int shortestTick = 16;
/// Short enough for a child to copy down.
constexpr std::uint32_t largestDrawnSeed = 999'999;

constexpr std::size_t earlierRunsKept = 3;

/// Those that still mean something after an edit, under their new names. An edited starting value beats a slider's.
std::vector<Adjustment> carriedOver(const std::vector<Adjustment>& adjustments, const Program& from,
                                    const Program& to) {
    const std::vector<Variable>& old = from.environment.variables;
    std::vector<Adjustment> kept;
    for (const Adjustment& adjustment : adjustments) {
        const Variable& was = old[findVariable(old, adjustment.variable).value()];
        for (const Variable& now : to.environment.variables) {
            if (now.id == was.id && (now.id != Id::None || now.name == was.name) && now.initial == was.initial &&
                now.isInput()) {
                kept.push_back({now.name, adjustment.value, adjustment.how});
            }
        }
    }
    return kept;
}

/// A value that is set makes those before it pointless, and a slider sends many.
void append(std::vector<Adjustment>& adjustments, const Adjustment& adjustment) {
    if (adjustment.how != Adjustment::How::Add) {
        std::erase_if(adjustments, [&](const Adjustment& one) { return one.variable == adjustment.variable; });
    }
    adjustments.push_back(adjustment);
}

bool suits(const Adjustment& adjustment, const Program& program) {
    State scratch{.worldValues = std::vector<double>(program.environment.variables.size()),
                  .texts = std::make_shared<TextPool>()};
    return attempt([&] { WorldValues(program, scratch).adjust({&adjustment, 1}); }).has_value();
}

} // namespace

Run::Run(ProgramPtr program, QObject* parent) : QObject(parent), mProgram(std::move(program)), mHistory({mProgram}, 0) {
    mTimer.setTimerType(Qt::PreciseTimer);
    connect(&mTimer, &QTimer::timeout, this, &Run::tick);
    reset();
}

void Run::load(ProgramPtr program, std::size_t scene) {
    drawSeed();
    reload(std::move(program), scene);
}

void Run::reload(ProgramPtr program, std::size_t scene) {
    halt();
    adopt(std::move(program));
    restart(scene);
}

void Run::repeat(std::uint32_t seed, std::vector<Adjustment> settings, std::size_t scene) {
    std::erase_if(settings, [this](const Adjustment& setting) { return !suits(setting, *mProgram); });
    mSettings.clear();
    std::ranges::for_each(settings, [this](const Adjustment& setting) { append(mSettings, setting); });
    mSeed = seed;
    restart(scene);
}

void Run::foresee(std::span<const Input> inputs, std::span<const State> states) {
    mState = states.front();
    mHistory = History({mProgram, mState}, mSeed);
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        mHistory.record(inputs[index], states[index + 1]);
        mHistory.amend({mProgram, states[index + 1]});
        mJournal.record(*mProgram, states[index + 1]);
    }
    Q_EMIT changed();
}

void Run::forget() {
    mSettings.clear();
    mJournal = {};
    mEarlierRuns.clear();
    Q_EMIT forgotten();
}

void Run::adopt(ProgramPtr program) {
    mSettings = carriedOver(mSettings, *mProgram, *program);
    mAdjustments = carriedOver(mAdjustments, *mProgram, *program);
    for (auto& [step, adjustments] : mScript) {
        adjustments = carriedOver(adjustments, *mProgram, *program);
    }
    mProgram = std::move(program);
}

void Run::redress(ProgramPtr program) {
    // The step under way keeps its own program alive, but the next must not find that one's working memory.
    mStepped.reset();
    mProgram = std::move(program);
    Q_EMIT changed();
}

void Run::amend(ProgramPtr program) {
    // A single step that was asked for is taken again, under the new rules.
    mOwed += isBusy() && !isPlaying() && !mSought ? 1 : 0;
    const std::optional<std::uint64_t> sought = mSought;
    recall();
    mState = carryOver(*mProgram, mState, *program);
    adopt(std::move(program));
    showAdjustments();
    if (sought) {
        // The history is amended where the next step is taken from.
        mAmendedAt = std::numeric_limits<std::uint64_t>::max();
        travelTo(*sought);
    } else {
        mHistory.amend({mProgram, mState});
        mJournal.record(*mProgram, mState);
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
        mPlayer.forget();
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
    if ((mSought || !isBusy()) && aim() < mHistory.last() && aim() >= mAmendedAt && mPlayer.isIdle() &&
        mAdjustments.empty()) {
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
    mPlayer.forget();
    mAdjustments.clear();
    showAdjustments();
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
            showAdjustments();
            launch();
            Q_EMIT changed();
            Q_EMIT stepped({});
        });
}

void Run::reset() {
    drawSeed();
    restart(mFirstScene);
}

void Run::adjust(const Adjustment& adjustment) {
    if (suits(adjustment, *mProgram)) {
        append(mAdjustments, adjustment);
        showAdjustments();
        Q_EMIT changed();
    }
}

void Run::set(const std::string& variable, const Value& value) {
    if (const Adjustment setting{variable, value}; suits(setting, *mProgram)) {
        append(mSettings, setting);
        hasBegun() ? adjust(setting) : restart(mFirstScene);
    }
}

void Run::showAdjustments() {
    mAdjusted.reset();
    if (!mFailedStart && !(mSent.adjustments.empty() && mAdjustments.empty())) {
        WorldValues values(*mProgram, mAdjusted.emplace(mState), WorldValues::Lapse::IsPassedOver);
        values.adjust(mSent.adjustments);
        values.adjust(mAdjustments);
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
    pace();
    mPlayer.forget();
    mAdjustments.clear();
    mAdjusted.reset();
    mScript.clear();
    mFirstScene = scene;
    auto state = start(*mProgram, SeededChance(mSeed), scene, mSettings);
    mFailedStart = state ? std::nullopt : std::optional(state.error());
    mState = state ? std::move(*state) : State{.scene = scene, .texts = std::make_shared<TextPool>(mProgram->texts)};
    if (Journal ended = std::exchange(mJournal, {}); ended.size() > 1) {
        mEarlierRuns.push_front(std::move(ended));
        mEarlierRuns.resize(std::min(mEarlierRuns.size(), earlierRunsKept));
    }
    if (!mFailedStart) {
        mJournal.record(*mProgram, mState);
    }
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
    mPlayer.putBack(mSent);
    mAdjustments.insert(mAdjustments.begin(), mSent.adjustments.begin(), mSent.adjustments.end());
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
    mSent = mPlayer.take();
    mSent.adjustments = std::exchange(mAdjustments, {});
    // After going back, the sliders move as they did before, until the player takes over.
    if (mSent.held.any() || !mSent.clicks.empty() || !mSent.adjustments.empty()) {
        mScript.erase(mScript.lower_bound(mState.step), mScript.end());
    }
    const int steps = isPlaying() ? static_cast<int>(mOwed) : 1;
    mOwed -= steps;
    const std::map script(mScript.lower_bound(mState.step), mScript.lower_bound(mState.step + steps));
    mErrands.start([stint = Stint{mProgram, mStepped, mSeed, mStrict, mWatched, mSent, mPlayer.held(), script, steps,
                                  std::chrono::milliseconds(shortestTick), isPlaying() ? mStops : std::set<Id>(),
                                  mCrowd}](const Errands::IsCancelled& isCancelled) { return stint.take(isCancelled); },
                   [this](Stint::Report report) { land(std::move(report)); });
}

void Run::land(Stint::Report report) {
    if (report.inputs.empty()) {
        mAdjustments.insert(mAdjustments.begin(), mSent.adjustments.begin(), mSent.adjustments.end());
    } else if (!mSent.adjustments.empty()) {
        mScript[mState.step] = mSent.adjustments;
    }
    mSent = {};
    if (report.isCrowded || report.state.scene != mState.scene) {
        mCrowd = crowdAfter(report.state.agentCount());
    }
    mState = std::move(report.state);
    if (!report.inputs.empty()) {
        mHistory.recordAll(report.inputs, mState);
        mJournal.record(*mProgram, mState.step, report.rows);
        mScript.erase(mScript.begin(), mScript.lower_bound(mHistory.first()));
    }
    showAdjustments();
    if (report.failure || report.isCrowded || report.interrupter || mState.outcome != Outcome::Running) {
        halt();
    }
    // The next steps are taken while these are drawn.
    launch();
    if (report.failure) {
        Q_EMIT failed(*report.failure);
    } else if (report.isCrowded) {
        Q_EMIT crowded(report.activity);
    } else if (report.interrupter) {
        Q_EMIT interrupted(*report.interrupter);
    }
    Q_EMIT changed();
    Q_EMIT stepped(report.activity);
}

} // namespace mimica
