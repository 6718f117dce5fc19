#include "editor/document/workspace.h"

#include "asmobj/visual/edits.h"
#include "editor/document/locks.h"
#include "editor/text/crowd_words.h"
#include "editor/text/problems.h"
#include "editor/text/sentences.h"
#include "stage/camera.h"

#include <algorithm>

namespace mimica {

Workspace::Workspace(QObject* parent) : QObject(parent), mRun(mDocument.program()), mRunning(mDocument.project()) {
    connect(&mDocument, &Document::replaced, this, [this] {
        mRunning = nullptr;
        mStops.clear();
    });
    mSources.emplace_back(mDocument.program(), mDocument.project());
    connect(&mRun, &Run::interrupted, this, [this](AgentId actor) {
        selectAgent(actor);
        Q_EMIT notice(tr("Paused, because the rule that you marked has just happened. Press Why? to see more."));
    });
    connect(&mDocument, &Document::changed, this, &Workspace::followDocument);
    const auto tell = [this](const Diagnostic& cause) { Q_EMIT notice(describe(cause)); };
    connect(&mDocument, &Document::refused, this, tell);
    connect(&mRun, &Run::failed, this, tell);
    CrowdWords::follow(
        mRun, *this, [this](const Rule& firing) { return Sentences::quote(project(), firing.id); },
        [this](const QString& words) { Q_EMIT notice(words); });
    connect(&mDocument, &Document::cardsBroken, this, [this](int count) {
        Q_EMIT notice(count == 1
                          ? tr("A rule needs something that it no longer has, so it waits. Its card says what.")
                          : tr("%1 rules need something that they no longer have, so they wait. Their cards say what.")
                                .arg(count));
    });
    // Queued, since the page that the notice lies over is about to change.
    connect(
        &mDocument, &Document::draftCancelled, this,
        [this] { Q_EMIT notice(tr("Cancelled. If you want it after all, press Undo.")); }, Qt::QueuedConnection);
    connect(&mRun, &Run::changed, this, [this] {
        if (mAgent != 0 && mRunning == mDocument.project()) {
            selectAgent(mAgent);
        }
    });
}

void Workspace::showScene(std::size_t index) {
    select(mClass, 0);
    mRun.load(mDocument.program(), index);
    Q_EMIT projectChanged();
}

bool Workspace::editScene(const QString& description, const std::function<void(Scene&)>& change) {
    return mDocument.edit(description, [&](Project& edited) { change(edited.scenes.at(sceneIndex())); });
}

void Workspace::selectClass(Id type) {
    select(type, 0);
    Q_EMIT rulesWanted();
}

void Workspace::explainScattered() {
    Q_EMIT notice(tr("This character is scattered anew in each run. To change that, choose Scenes, Random Set-up."));
}

void Workspace::selectAgent(AgentId agent) {
    const auto found = mRun.arrangement().find(agent);
    select(found ? mRun.program()->classes[found->table].id : mClass, found ? agent : 0);
}

const Placement<Id>* Workspace::selectedPlacement() const {
    const bool isPlaced = mAgent != 0 && !mRun.hasBegun() && mAgent <= scene().placements->size();
    return isPlaced ? &scene().placements->at(mAgent - 1) : nullptr;
}

void Workspace::place(Id type, std::optional<Point> position) {
    rewindToEdit();
    const Placement<Id> placement{.type = type,
                                  .position = position ? *position : edits::freeCellOf(scene(), project().grid)};
    if (editScene(tr("Add Character"), [&](Scene& edited) { edits::place(edited, placement); })) {
        const std::vector<Placement<Id>>& placed = *scene().placements;
        selectAgent(static_cast<AgentId>(std::ranges::find(placed, placement) - placed.begin()) + 1);
    }
}

void Workspace::replaceSelected(const QString& description, const Placement<Id>& placement) {
    if (selectedPlacement() != nullptr) {
        editScene(description, [&](Scene& edited) { edited.placements.edit().at(mAgent - 1) = placement; });
    }
}

void Workspace::removePlaced(const std::set<AgentId>& agents) {
    if (!agents.empty() && *agents.rbegin() > scene().placements->size()) {
        explainScattered();
    }
    // The ids of those that stay are about to shift.
    select(mClass, 0);
    editScene(tr("Erase"), [&](Scene& edited) {
        std::vector<Placement<Id>> kept;
        for (std::size_t index = 0; index < edited.placements->size(); ++index) {
            if (!agents.contains(index + 1)) {
                kept.push_back(edited.placements->at(index));
            }
        }
        edited.placements = Shared(std::move(kept));
    });
}

void Workspace::rewindToEdit() {
    if (mRun.hasBegun()) {
        mRun.reset();
        Q_EMIT notice(tr("The stage is back at the start, so that you can change it."));
    }
}

void Workspace::setPausesAt(Id card, bool pauses) {
    if (pauses) {
        mStops.insert(card);
    } else {
        mStops.erase(card);
    }
    updateStops();
    Q_EMIT projectChanged();
}

void Workspace::updateStops() {
    std::set<Id> branches;
    for (const Id id : mStops) {
        if (const Card* card = project().findCard(id)) {
            std::ranges::transform(card->branches, std::inserter(branches, branches.end()), &Branch::id);
        }
    }
    mRun.pauseAt(std::move(branches));
}

bool Workspace::runsLike(Project other) const {
    other.dashboard = project().dashboard;
    other.timeline = project().timeline;
    other.nextId = project().nextId;
    return other == project();
}

ProjectPtr Workspace::projectOf(const ProgramPtr& program) const {
    const auto found = std::ranges::find(mSources, program, [](const auto& source) { return source.first.lock(); });
    return found == mSources.end() ? nullptr : found->second;
}

void Workspace::select(Id type, AgentId agent) {
    if (type != mClass || agent != mAgent) {
        mClass = type;
        mAgent = agent;
        mRun.watch(agent);
        Q_EMIT selectionChanged();
    }
}

void Workspace::followDocument() {
    const bool replaced = mRunning == nullptr;
    std::erase_if(mSources, [](const auto& source) { return source.first.expired(); });
    mSources.emplace_back(mDocument.program(), mDocument.project());
    updateStops();
    mWarnings = warningsOf(project());
    if (replaced || project().findClass(mClass) == nullptr) {
        mClass = rootClassId;
        mAgent = 0;
        mRun.watch(0);
    }
    const std::size_t scene = std::min(sceneIndex(), project().scenes.size() - 1);
    if (replaced) {
        mRun.forget();
        mRun.load(mDocument.program(), 0);
    } else if (runsLike(*mRunning)) {
        mRun.redress(mDocument.program());
    } else if (!mRun.hasBegun()) {
        mRun.reload(mDocument.program(), scene);
    } else if (mRunning->scenes == project().scenes) {
        mRun.amend(mDocument.program());
    } else {
        mRun.load(mDocument.program(), scene);
    }
    mRunning = mDocument.project();
    Q_EMIT projectChanged();
    selectAgent(replaced ? firstSubject() : mAgent);
}

AgentId Workspace::firstSubject() const {
    const State state = mRun.arrangement();
    for (const AgentRef agent : project().challenge ? state.agentsById() : std::vector<AgentRef>()) {
        if (learnerFor(mDocument, mRun.program()->classes[agent.table].id)) {
            return state.id(agent);
        }
    }
    return likelySubject(*mRun.program(), state);
}

} // namespace mimica
