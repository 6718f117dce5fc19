#pragma once

#include "interpreter/lifetimes.h"
#include "stage/errands.h"
#include "stage/journal.h"
#include "stage/player_input.h"
#include "stage/stint.h"

#include <QObject>
#include <QTimer>

namespace mimica {

/// A program running in real time. Any number of windows can watch it and send it keys.
///
/// Its steps are taken on another thread, so nothing here waits for one. state() is the last that has come back;
/// pausing or editing gives up the step that is under way.
class Run : public QObject {
    Q_OBJECT

public:
    explicit Run(ProgramPtr program, QObject* parent = nullptr);

    [[nodiscard]] const ProgramPtr& program() const { return mProgram; }
    /// With the adjustments that wait for the next step.
    [[nodiscard]] const State& state() const { return mAdjusted ? *mAdjusted : mState; }
    /// The same, but until the run begins, with those that are in the wings.
    [[nodiscard]] State arrangement() const { return hasBegun() ? state() : withWings(state()); }
    [[nodiscard]] bool isPlaying() const { return mTimer.isActive(); }
    /// Whether a step, or a move in the history, is under way.
    [[nodiscard]] bool isBusy() const { return mErrands.isBusy(); }
    /// The step that the run is at, or that seek() is on its way to.
    [[nodiscard]] std::uint64_t aim() const { return mSought.value_or(mState.step); }
    /// Whether the stage shows anything but the scene as it is saved.
    [[nodiscard]] bool hasBegun() const { return isPlaying() || isBusy() || mState.step > 0; }
    /// The scene that a reset goes back to.
    [[nodiscard]] std::size_t firstScene() const { return mFirstScene; }
    [[nodiscard]] std::uint32_t seed() const { return mSeed; }
    [[nodiscard]] bool isSeedPinned() const { return mPinned; }
    [[nodiscard]] const History& history() const { return mHistory; }
    [[nodiscard]] bool isStrict() const { return mStrict; }
    /// It goes on to history().last(), also after going back.
    [[nodiscard]] const Journal& journal() const { return mJournal; }
    /// Those of the last few runs that took a step, the latest first.
    [[nodiscard]] const std::deque<Journal>& earlierRuns() const { return mEarlierRuns; }
    /// Where the dashboard's controls were left. Every fresh run starts so.
    [[nodiscard]] const std::vector<Adjustment>& settings() const { return mSettings; }

    /// Starts afresh.
    void load(ProgramPtr program, std::size_t scene);
    /// The same with the seed that it has, so that what was put on the stage at random stays where it is.
    void reload(ProgramPtr program, std::size_t scene);
    /// Starts afresh as a run of an experiment did.
    void repeat(std::uint32_t seed, std::vector<Adjustment> settings, std::size_t scene);
    /// For a run at its start: gives it a history that lies ahead. `states` begin with that start, and need not be what
    /// the seed would give.
    void foresee(std::span<const Input> inputs, std::span<const State> states);
    /// Forgets the settings and the earlier runs, before another project is loaded.
    void forget();
    /// Takes a program that differs only in its dashboard. The history stays whole.
    void redress(ProgramPtr program);
    /// Goes on under an edited program with the same scenes. Its rules apply from the next step.
    void amend(ProgramPtr program);
    /// Makes every fresh run use this seed, starting one if it is not the present seed. Without one, each draws its
    /// own.
    void pinSeed(std::optional<std::uint32_t> seed);

    /// Starts afresh where the game is over.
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
    /// For the next step. One that does not suit the program is left out.
    void adjust(const Adjustment& adjustment);
    /// The same for a slider or a switch, which stays where it is put. Before a run begins, it lays the scene out
    /// again.
    void set(const std::string& variable, const Value& value);

Q_SIGNALS:
    /// The state, the seed or isPlaying() is different.
    void changed();
    void restarted();
    /// See forget().
    void forgotten();
    void stepped(const mimica::Activity& activity);
    /// The run has paused, at the state before the step that failed.
    void failed(const mimica::Diagnostic& cause);
    /// The run has paused, because its population has grown so much that the window would soon run out of memory.
    void crowded(const mimica::Activity& activity);
    /// The run has paused at a rule given to pauseAt().
    void interrupted(mimica::AgentId actor);

private:
    void drawSeed();
    void restart(std::size_t scene);
    /// Makes mProgram another, and carries the settings and adjustments over to it.
    void adopt(ProgramPtr program);
    void showAdjustments();
    void travelTo(std::uint64_t step);
    void pace();
    void tick();
    /// Sends off the steps that are due, unless some are under way.
    void launch();
    void land(Stint::Report report);
    /// Gives up what is under way. Its keys and clicks are there for the next step.
    void recall();
    void halt();

    ProgramPtr mProgram;
    State mState;
    History mHistory;
    /// The steps before this one were recorded under earlier programs.
    std::uint64_t mAmendedAt = 0;
    bool mStrict = false;
    std::set<Id> mStops;
    std::optional<Diagnostic> mFailedStart;
    std::uint32_t mSeed = 1;
    bool mPinned = false;
    QTimer mTimer;
    /// Steps that are due; at high speeds one tick takes several.
    double mOwed = 0;
    PlayerInput mPlayer;
    std::vector<Adjustment> mAdjustments;
    /// mState with those, and with those of the step under way.
    std::optional<State> mAdjusted;
    std::vector<Adjustment> mSettings;
    /// See Stint::script.
    std::map<std::uint64_t, std::vector<Adjustment>> mScript;
    Journal mJournal;
    std::deque<Journal> mEarlierRuns;
    std::size_t mFirstScene = 0;
    /// The population at which the run pauses.
    std::size_t mCrowd = 0;
    AgentId mWatched = 0;
    /// The other thread's own copy of mState; null once the two have parted.
    std::shared_ptr<State> mStepped;
    /// That of the step under way.
    Input mSent;
    std::optional<std::uint64_t> mSought;
    Errands mErrands{this};
};

} // namespace mimica
