#include "editor/lab/net/token_game.h"

namespace mimica {
namespace {

using std::chrono::milliseconds;

constexpr milliseconds usualFlight{450};

Net withoutLooks(Net net) {
    const auto strip = [](auto& node) {
        node.name.clear();
        node.position = {};
    };
    std::ranges::for_each(net.places, strip);
    std::ranges::for_each(net.transitions, strip);
    return net;
}

} // namespace

TokenGame::TokenGame(Workspace& workspace, QObject* parent)
    : QObject(parent), mWorkspace(workspace), mNet(workspace.project().net), mRules(mNet) {
    connect(&workspace, &Workspace::changed, this, &TokenGame::followProject);
    connect(&workspace.run(), &Run::restarted, this, &TokenGame::followRun);
    connect(&workspace.run(), &Run::stepped, this, [this](const Activity& activity) {
        followRun();
        for (std::size_t index = 0; index < mNet.transitions.size(); ++index) {
            if (activity.fired.contains(mNet.transitions[index].id)) {
                launch(index, usualFlight);
            }
        }
    });
    connect(&mPace, &QTimer::timeout, this, [this] {
        const StateGraph::Label next = mToFire.back();
        mToFire.pop_back();
        mRules.fire(mMarking, next);
        mFired.push_back(next);
        launch(next, mPace.intervalAsDuration() * 2 / 3);
        if (mToFire.empty()) {
            mPace.stop();
        }
    });
    mFrames.setInterval(16);
    connect(&mFrames, &QTimer::timeout, this, [this] {
        if (!flight()) {
            mFrames.stop();
        }
        Q_EMIT changed();
    });
    followRun();
}

void TokenGame::followProject() {
    const Net& now = mWorkspace.project().net;
    const bool behaviour = withoutLooks(now) != withoutLooks(mNet);
    mNet = now;
    if (behaviour) {
        mRules = FiringRules(mNet);
        mFlightTime = {};
        followRun();
    }
    Q_EMIT netChanged(behaviour);
}

void TokenGame::followRun() {
    const Run& run = mWorkspace.run();
    const std::vector<Variable>& variables = run.program()->environment.variables;
    const Marking earlier = std::exchange(mMarking, mRules.initial());
    for (std::size_t place = 0; run.hasBegun() && place < mMarking.size(); ++place) {
        const auto index = static_cast<std::size_t>(std::ranges::find(variables, mNet.places[place].id, &Variable::id) -
                                                    variables.begin());
        mMarking[place] =
            index < run.state().worldValues.size() ? static_cast<std::int64_t>(run.state().worldValues[index]) : 0;
    }
    mFlightTime = mMarking == earlier ? mFlightTime : milliseconds();
    mFired.clear();
    mPace.stop();
    Q_EMIT changed();
}

std::optional<TokenGame::Flight> TokenGame::flight() const {
    if (mFlightTime.count() == 0 || mSinceLaunch.elapsed() >= mFlightTime.count()) {
        return std::nullopt;
    }
    return Flight{mFlying, static_cast<double>(mSinceLaunch.elapsed()) / static_cast<double>(mFlightTime.count())};
}

void TokenGame::launch(std::size_t transition, milliseconds duration) {
    mFlying = transition;
    mFlightTime = duration;
    mSinceLaunch.start();
    mFrames.start();
    Q_EMIT changed();
}

bool TokenGame::fire(std::size_t transition) {
    mWorkspace.run().pause();
    mPace.stop();
    if (!mRules.isEnabled(mMarking, transition)) {
        return false;
    }
    mRules.fire(mMarking, transition);
    mFired.push_back(static_cast<StateGraph::Label>(transition));
    launch(transition, usualFlight);
    return true;
}

void TokenGame::replay(const FiringSequence& sequence) {
    show(mRules.initial());
    mToFire.assign(sequence.rbegin(), sequence.rend());
    if (!sequence.empty()) {
        // A long sequence is replayed faster.
        mPace.start(
            std::clamp<milliseconds>(milliseconds(10'000) / std::ssize(sequence), milliseconds(10), milliseconds(700)));
    }
}

void TokenGame::show(Marking marking, FiringSequence way) {
    mWorkspace.run().pause();
    mPace.stop();
    mFlightTime = {};
    mMarking = std::move(marking);
    mFired = std::move(way);
    Q_EMIT changed();
}

} // namespace mimica
