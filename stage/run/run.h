#pragma once

#include "interpreter/history.h"
#include "interpreter/resolve/lifetimes.h"
#include "stage/platform/job_runner.h"
#include "stage/run/chart_history.h"
#include "stage/run/dashboard_input.h"
#include "stage/run/player_input.h"
#include "stage/run/step_clock.h"
#include "stage/run/step_job.h"

#include <optional>
#include <set>

namespace mimica {

/// A program running in real time. Any number of windows can watch it and send it keys.
///
/// A StepClock says when steps are due, PlayerInput and DashboardInput hold their input, and a StepJob takes them in
/// the background. Their results go into a History and a ChartHistory. state() is the last state that has come back;
/// pausing or editing cancels the step that is under way.
class Run : public QObject {
    Q_OBJECT

public:
    explicit Run(ProgramPtr program, QObject* parent = nullptr);

    [[nodiscard]] const ProgramPtr& program() const { return mProgram; }
    /// The latest state, with the dashboard's adjustments that wait for the next step already made.
    [[nodiscard]] const State& state() const { return mAdjusted ? *mAdjusted : mState; }
    /// Like state(), but before the run begins it also has the characters that appear only later.
    [[nodiscard]] State arrangement() const { return hasBegun() ? state() : withOffstageAgents(state()); }
    [[nodiscard]] bool isPlaying() const { return mClock.isRunning(); }
    /// Whether a step, or a move in the history, is under way.
    [[nodiscard]] bool isBusy() const { return mJobs.isBusy(); }
    /// The step that the run is at, or that seek() is on its way to.
    [[nodiscard]] std::uint64_t targetStep() const { return mSought.value_or(mState.step); }
    /// Whether the stage shows anything but the scene as it is saved.
    [[nodiscard]] bool hasBegun() const { return isPlaying() || isBusy() || mState.step > 0; }
    /// The scene that a reset goes back to.
    [[nodiscard]] std::size_t firstScene() const { return mFirstScene; }
    [[nodiscard]] std::uint32_t seed() const { return mSeed; }
    [[nodiscard]] bool isSeedPinned() const { return mPinned; }
    [[nodiscard]] bool isStrict() const { return mStrict; }
    [[nodiscard]] const History& history() const { return mHistory; }
    [[nodiscard]] const ChartHistory& charts() const { return mCharts; }
    /// See DashboardInput::settings().
    [[nodiscard]] const std::vector<Adjustment>& settings() const { return mDashboard.settings(); }

    /// Starts afresh, with a new seed unless that is pinned.
    void load(ProgramPtr program, std::size_t scene);
    /// Starts afresh with the same seed, so that characters who were scattered at random stay where they are.
    void reload(ProgramPtr program, std::size_t scene);
    /// Starts afresh as one run of an experiment did.
    void repeat(std::uint32_t seed, const std::vector<Adjustment>& settings, std::size_t scene);
    /// Gives a run that is at its start a recorded future to step through. `states` begin with that start, and need not
    /// be what the seed would give.
    void loadTrace(std::span<const Input> inputs, std::span<const State> states);
    /// Starts afresh with a seed, plays so many steps with `inputs` in place of the player's, and pauses. A long run
    /// plays faster than its own speed.
    void perform(std::uint32_t seed, std::vector<Input> inputs, std::uint64_t steps);
    /// Forgets the dashboard's settings and the charts, before another project is loaded.
    void forgetProject();
    /// Takes a program that differs only in its dashboard. The history stays whole.
    void swapDashboard(ProgramPtr program);
    /// Goes on under an edited program with the same scenes. Its rules apply from the next step.
    void amend(ProgramPtr program);
    /// Calls `change`, and keeps restarted() and changed() back until that has returned.
    void holdSignalsDuring(const std::function<void()>& change);
    /// Makes every fresh run use this seed, and starts one if it is not the present seed. Without a seed, each run
    /// draws its own.
    void pinSeed(std::optional<std::uint32_t> seed);

    /// Starts afresh first if the game is over.
    void play();
    void pause();
    /// Pauses, and takes one step. After going back, that is the recorded step, unless a key or a rule is new.
    void stepOnce();
    /// Pauses at a recorded step, or the nearest to it. The later ones stay until the run goes on differently.
    void seek(std::uint64_t step);
    void reset();
    /// See StepOptions::strict.
    void setStrict(bool strict) { mStrict = strict; }
    /// Makes the run pause after any step in which one of these rules fires.
    void pauseAt(std::set<Id> rules) { mStops = std::move(rules); }

    /// See Activity::watched.
    void watch(AgentId agent) { mWatched = agent; }
    /// Takes keys and clicks for the steps to come.
    [[nodiscard]] PlayerInput& player() { return mPlayer; }
    /// The question that holds the run up until answer() is called, or null.
    [[nodiscard]] const OpenQuestion* question() const;
    /// Takes the next step with this answer, also while the run is paused.
    void answer(std::string text);
    /// Changes a world variable before the next step. An adjustment that does not suit the program is ignored.
    void adjust(const Adjustment& adjustment);
    /// Like adjust(), for a slider or a switch, which also keeps its value in later runs. Before a run begins, the
    /// scene is laid out again with the new value.
    void set(const std::string& variable, const Value& value);

Q_SIGNALS:
    /// The state, the seed or isPlaying() is different.
    void changed();
    void restarted();
    void stepped(const mimica::Activity& activity);
    /// The run has paused, at the state before the step that failed.
    void failed(const mimica::Diagnostic& cause);
    /// The run has paused, because its population has grown so much that the window would soon run out of memory.
    void crowded(const mimica::Activity& activity);
    /// The run has paused at a rule given to pauseAt().
    void interrupted(mimica::AgentId actor);

private:
    /// The news that holdSignalsDuring() keeps back. A restart is a change too.
    enum class News : std::uint8_t { None, Changed, Restarted };

    void announce(News news);
    void drawSeed();
    void restart(std::size_t scene);
    void setProgram(ProgramPtr program);
    /// Brings mAdjusted up to date.
    void showAdjustments();
    void travelTo(std::uint64_t step);
    /// Starts a job for the steps that are due, unless one is under way.
    void startStep();
    void finishStep(StepJob::Report report);
    /// Gives up the job that is under way. Its input waits for the next step.
    void cancelStep();
    void halt();
    void endPerformance();

    ProgramPtr mProgram;
    State mState;
    /// mState with the dashboard's adjustments that no finished step has taken. Empty while there are none.
    std::optional<State> mAdjusted;
    std::optional<Diagnostic> mFailedStart;
    std::size_t mFirstScene = 0;
    std::uint32_t mSeed = 1;
    bool mPinned = false;

    StepClock mClock;
    PlayerInput mPlayer;
    DashboardInput mDashboard;
    History mHistory;
    /// The steps before this one were recorded under earlier programs.
    std::uint64_t mAmendedAt = 0;
    ChartHistory mCharts;

    /// What perform() was given. The inputs are null while the player is in charge.
    std::shared_ptr<const std::vector<Input>> mGiven;
    std::uint64_t mLastGivenStep = 0;

    bool mStrict = false;
    std::set<Id> mStops;
    /// The population at which the run pauses.
    std::size_t mCrowd = 0;
    AgentId mWatched = 0;
    /// Empty unless signals are being held back.
    std::optional<News> mHeldNews;

    /// The background's own copy of mState. It is null whenever mState has changed in any other way than by a step.
    std::shared_ptr<State> mStepped;
    /// The input of the step that is under way.
    Input mSent;
    std::optional<std::uint64_t> mSought;
    JobRunner mJobs{this};
};

} // namespace mimica
