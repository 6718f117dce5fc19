#include "stage/views/state_interpolator.h"

#include "stage/render/tween.h"

namespace mimica {
namespace {

/// The highest speed that is smoothed, in steps a second. Above it there is no time for a frame between two steps.
constexpr double fastest = 30;
constexpr std::size_t mostAgents = 10'000;

} // namespace

StateInterpolator::StateInterpolator(const Run& run, QObject* parent) : QObject(parent), mRun(run) {
    mFrames.setTimerType(Qt::PreciseTimer);
    mFrames.setInterval(16);
    connect(&run, &Run::changed, this, &StateInterpolator::follow);
    connect(&mFrames, &QTimer::timeout, this, [this] {
        if (share() >= 1) {
            mFrames.stop();
        }
        Q_EMIT changed();
    });
}

State StateInterpolator::state() const {
    return mBefore && mLatest->program == mRun.program() ? tween(*mLatest->program, *mBefore, mLatest->state, share())
                                                         : mRun.state();
}

double StateInterpolator::share() const {
    return std::min(1.0, static_cast<double>(mSinceStep.elapsed()) / 1000 * mRun.program()->environment.speed);
}

void StateInterpolator::follow() {
    const State& now = mRun.state();
    const bool smooths = mIsEnabled && mRun.isPlaying() && mRun.program()->environment.speed <= fastest &&
                         now.agentCount() <= mostAgents;
    if (!smooths || !mLatest || mLatest->program != mRun.program() || now.step - mLatest->state.step > 1) {
        mBefore.reset();
        mFrames.stop();
    } else if (now.step != mLatest->state.step) {
        mBefore = std::move(mLatest->state);
        mSinceStep.start();
        mFrames.start();
    }
    mLatest = smooths ? std::optional(Moment{mRun.program(), now}) : std::nullopt;
    Q_EMIT changed();
}

} // namespace mimica
