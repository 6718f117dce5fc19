#pragma once

#include "asmobj/visual/check/warnings.h"
#include "editor/core/document/autosaver.h"
#include "editor/core/document/document.h"
#include "editor/core/workspace/experiment_state.h"
#include "editor/core/workspace/playback.h"
#include "stage/run/run.h"

#include <set>

namespace mimica {

/// Owns all that the panes of one studio share: the document with its locks and safety copies, the run with its sound,
/// the selection, and the results of experiments. It outlives every window, since those are made again for another
/// language or other colours.
///
/// Panes hear of changes from the workspace, and ask it when they want something of each other. Only it can emit its
/// signals.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// Safety copies go into a folder of their own under `safetyCopyRoot`.
    explicit Workspace(const QString& safetyCopyRoot);

    [[nodiscard]] Document& document() { return mDocument; }
    [[nodiscard]] Autosaver& autosaver() { return mAutosaver; }
    [[nodiscard]] Playback& playback() { return mPlayback; }
    [[nodiscard]] Run& run() { return mRun; }
    [[nodiscard]] ExperimentState& experiment() { return mExperiment; }
    [[nodiscard]] const Project& project() const { return *mDocument.project(); }
    [[nodiscard]] const std::vector<Warning>& warnings() const { return mWarnings; }
    /// The examples that the cards do not fit.
    [[nodiscard]] const std::set<ExampleRef>& brokenExamples() const { return mBrokenExamples; }

    [[nodiscard]] std::size_t sceneIndex() const { return mRun.firstScene(); }
    [[nodiscard]] const Scene& scene() const { return project().scenes.at(sceneIndex()); }
    void showScene(std::size_t index);
    bool editScene(const QString& description, const std::function<void(Scene&)>& change);

    /// Always a class of the project or the Director; VisibleClass when nothing else is selected.
    [[nodiscard]] Id selectedClass() const { return mClass; }
    /// Like selectedClass(), but VisibleClass in place of the Director.
    [[nodiscard]] Id selectedCharacterClass() const { return mClass == directorId ? rootClassId : mClass; }
    /// 0 if only a class is selected. Before a run begins, an agent's id is one more than the index of a placement.
    [[nodiscard]] AgentId selectedAgent() const { return mAgent; }
    void selectClass(Id type);
    void selectAgent(AgentId agent);
    /// Says why a character that the set-up has scattered cannot be moved or rubbed out.
    void explainScattered();

    /// Null unless a character is selected and the stage shows the scene as it is saved.
    [[nodiscard]] const Placement<Id>* selectedPlacement() const;
    /// Puts a new character into the scene, and selects it. Without a place, it takes a free cell near the middle.
    void place(Id type, std::optional<Point> position);
    void replaceSelected(const QString& description, const Placement<Id>& placement);
    /// Takes characters out of the scene, by the ids that they have before a run begins.
    void removePlaced(const std::set<AgentId>& agents);
    /// Resets a run that has begun, and says why.
    void rewindToEdit();

    /// Whether the run pauses when a card fires.
    [[nodiscard]] bool pausesAt(Id card) const { return mStops.contains(card); }
    void setPausesAt(Id card, bool pauses);
    /// Whether another project differs from this one at most in its dashboard, timeline, examples and written answer.
    [[nodiscard]] bool runsLike(Project other) const;
    /// The project that a program in the run's history was made from.
    [[nodiscard]] ProjectPtr projectOf(const ProgramPtr& program) const;

    /// Where a project that has no file came from, if that matters to the user. Opening a project clears it.
    struct Origin {
        /// What a project that was recovered from a safety copy was called.
        QString recoveredName;
        /// Whether it is a pupil's hand-in, opened from the class view.
        bool isHandIn = false;
    };
    [[nodiscard]] Origin& origin() { return mOrigin; }

    /// Tells the user something, without stopping her.
    void tell(const QString& text) { Q_EMIT notice(text, QPrivateSignal()); }
    /// Brings the rules of the selected class into sight.
    void showRules() { Q_EMIT rulesWanted(QPrivateSignal()); }
    /// Brings a card into sight, which the selected class has or inherits.
    void showCard(Id card) { Q_EMIT cardWanted(card, QPrivateSignal()); }

Q_SIGNALS:
    /// Another project has been opened. changed() follows.
    void opened(QPrivateSignal);
    /// Emitted once after each edit, when the run and the selection have followed it, and before the run says anything.
    /// `before` is null for a project that has just been opened. It is the same as `after` if only the scene that is
    /// shown, or the cards to pause at, are different.
    void changed(const mimica::ProjectPtr& before, const mimica::ProjectPtr& after, QPrivateSignal);
    void selectionChanged(QPrivateSignal);
    void notice(const QString& text, QPrivateSignal);
    void rulesWanted(QPrivateSignal);
    void cardWanted(mimica::Id card, QPrivateSignal);

private:
    void followDocument();
    /// Gives the run the document's program, keeping as much of the run as the edit allows.
    void updateRun(const Project& before);
    void reportBroken(const std::vector<Id>& cards);
    /// Checks every example, and tells of those that held before the edit and no longer do.
    void checkExamples(const ProjectPtr& before);
    /// Who is selected when a project opens. In a challenge, that is somebody who can be taught.
    [[nodiscard]] AgentId firstSubject() const;
    void updateStops();
    /// Returns whether the selection is different. It emits nothing.
    bool setSelection(Id type, AgentId agent);
    /// Like setSelection(), with the class of an agent. If the agent is gone, only its class stays selected.
    bool setSelectedAgent(AgentId agent);
    void select(Id type, AgentId agent);

    Document mDocument;
    Autosaver mAutosaver;
    Playback mPlayback;
    Run& mRun = mPlayback.run();
    ExperimentState mExperiment{*this};
    Origin mOrigin;
    /// The project that the panes last heard of. Null while another one is being opened.
    ProjectPtr mRunning;
    Id mClass = rootClassId;
    AgentId mAgent = 0;
    /// The cards at which the run pauses.
    std::set<Id> mStops;
    std::vector<Warning> mWarnings;
    std::set<ExampleRef> mBrokenExamples;
    /// For projectOf(): each program that is still in use, with its project.
    std::vector<std::pair<std::weak_ptr<const Program>, ProjectPtr>> mSources;
};

} // namespace mimica
