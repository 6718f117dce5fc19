#pragma once

#include "asmobj/visual/warnings.h"
#include "editor/document/document.h"
#include "stage/run.h"

#include <set>

namespace mimica {

/// What all panes of one studio share: the document, the run of it, and what is selected.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(QObject* parent = nullptr);

    [[nodiscard]] Document& document() { return mDocument; }
    [[nodiscard]] Run& run() { return mRun; }
    [[nodiscard]] const Project& project() const { return *mDocument.project(); }
    [[nodiscard]] const std::vector<Warning>& warnings() const { return mWarnings; }

    [[nodiscard]] std::size_t sceneIndex() const { return mRun.firstScene(); }
    [[nodiscard]] const Scene& scene() const { return project().scenes.at(sceneIndex()); }
    void showScene(std::size_t index);
    bool editScene(const QString& description, const std::function<void(Scene&)>& change);

    /// Always a class of the project or the Director; VisibleClass when nothing else is selected.
    [[nodiscard]] Id selectedClass() const { return mClass; }
    /// The same, but VisibleClass in place of the Director.
    [[nodiscard]] Id selectedCharacterClass() const { return mClass == directorId ? rootClassId : mClass; }
    /// 0 where only a class is selected. Before a run begins, it is one more than the index of a placement.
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
    /// Whether another project differs from this one in its dashboard and its timeline at most.
    [[nodiscard]] bool runsLike(Project other) const;
    /// The project that a program in the run's history was made from.
    [[nodiscard]] ProjectPtr projectOf(const ProgramPtr& program) const;

Q_SIGNALS:
    /// The rules pane should show this card, which the selected class has or inherits.
    void cardWanted(mimica::Id card);
    /// The user has picked a class or a character, and so wants to see its rules.
    void rulesWanted();
    /// The project has changed, and the run and the selection have followed.
    void projectChanged();
    void selectionChanged();
    /// Something to tell the user, without stopping her.
    void notice(const QString& text);

private:
    void followDocument();
    /// Who is selected when a project opens. In a challenge, that is somebody who can be taught.
    [[nodiscard]] AgentId firstSubject() const;
    void updateStops();
    void select(Id type, AgentId agent);

    Document mDocument;
    Run mRun;
    /// The project that the run is of.
    ProjectPtr mRunning;
    Id mClass = rootClassId;
    AgentId mAgent = 0;
    std::set<Id> mStops;
    std::vector<Warning> mWarnings;
    std::vector<std::pair<std::weak_ptr<const Program>, ProjectPtr>> mSources;
};

} // namespace mimica
