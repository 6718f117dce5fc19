#include "editor/core/workspace/workspace.h"

#include "asmobj/visual/edit/edits.h"
#include "editor/core/document/locks.h"
#include "editor/core/text/crowd_words.h"
#include "editor/core/text/problems.h"
#include "editor/core/text/sentences.h"
#include "interpreter/learn/rehearsal.h"
#include "stage/render/camera.h"

#include <algorithm>

namespace mimica {

Workspace::Workspace(const QString& safetyCopyRoot)
    : mAutosaver(mDocument, safetyCopyRoot, this), mPlayback(mDocument.program()), mRunning(mDocument.project()) {
    connect(&mDocument, &Document::replaced, this, [this] {
        mRunning = nullptr;
        mStops.clear();
        mOrigin = {};
        mExperiment.clear();
    });
    mSources.emplace_back(mDocument.program(), mDocument.project());
    connect(&mRun, &Run::interrupted, this, [this](AgentId actor) {
        selectAgent(actor);
        tell(tr("Paused, because the rule that you marked has just happened. Press Why? to see more."));
    });
    connect(&mDocument, &Document::changed, this, &Workspace::followDocument);
    const auto report = [this](const Diagnostic& cause) { tell(describe(cause)); };
    connect(&mDocument, &Document::refused, this, report);
    connect(&mRun, &Run::failed, this, report);
    CrowdWords::follow(
        mRun, *this, [this](const Rule& firing) { return Sentences::quote(project(), firing.id); },
        [this](const QString& words) { tell(words); });
    connect(&mDocument, &Document::cardsBroken, this, &Workspace::reportBroken);
    // Queued, since the page that the notice lies over is about to change.
    connect(
        &mDocument, &Document::draftCancelled, this,
        [this] { tell(tr("Cancelled. If you want it after all, press Undo.")); }, Qt::QueuedConnection);
    connect(&mRun, &Run::changed, this, [this] {
        if (mAgent != 0) {
            selectAgent(mAgent);
        }
    });
}

void Workspace::reportBroken(const std::vector<Id>& cards) {
    QStringList owners;
    for (const Id card : cards) {
        const Id owner = project().ownerOf(card)->id;
        owners << (owner == directorId ? Sentences::every(project(), owner) : Sentences::noun(project(), owner));
    }
    owners.removeDuplicates();
    tell(cards.size() == 1
             ? tr("A rule needs something that it no longer has, so it waits. Look at the cards of: %1.")
                   .arg(owners.join(", "))
             : tr("%1 rules need something that they no longer have, so they wait. Look at the cards of: %2.")
                   .arg(QString::number(cards.size()), owners.join(", ")));
}

void Workspace::checkExamples(const ProjectPtr& before) {
    const std::set<ExampleRef> earlier = std::exchange(mBrokenExamples, brokenExamplesOf(project()));
    QStringList owners;
    for (const ExampleRef& broken : mBrokenExamples) {
        const CharacterClass* was = before ? before->findClass(broken.type) : nullptr;
        for (std::size_t index = 0; was != nullptr && index < was->examples.size(); ++index) {
            if (!earlier.contains({broken.type, index}) &&
                was->examples[index] == project().classAt(broken.type).examples[broken.index]) {
                owners << Sentences::noun(project(), broken.type);
            }
        }
    }
    owners.removeDuplicates();
    if (!owners.empty()) {
        // Queued, since the page that the notice lies over may be about to change.
        QMetaObject::invokeMethod(
            this,
            [this, owners] {
                tell(tr("Something that you showed earlier no longer happens. Look at the examples of: %1.")
                         .arg(owners.join(", ")));
            },
            Qt::QueuedConnection);
    }
}

void Workspace::showScene(std::size_t index) {
    select(mClass, 0);
    mRun.holdSignalsDuring([&] {
        mRun.load(mDocument.program(), index);
        Q_EMIT changed(mDocument.project(), mDocument.project(), QPrivateSignal());
    });
}

bool Workspace::editScene(const QString& description, const std::function<void(Scene&)>& change) {
    return mDocument.edit(description, [&](Project& edited) { change(edited.scenes.at(sceneIndex())); });
}

void Workspace::selectClass(Id type) {
    select(type, 0);
    showRules();
}

void Workspace::explainScattered() {
    tell(tr("This character is scattered anew in each run. To change that, choose Scenes, Random Set-up."));
}

void Workspace::selectAgent(AgentId agent) {
    if (setSelectedAgent(agent)) {
        Q_EMIT selectionChanged(QPrivateSignal());
    }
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
        tell(tr("The stage is back at the start, so that you can change it."));
    }
}

void Workspace::setPausesAt(Id card, bool pauses) {
    if (pauses) {
        mStops.insert(card);
    } else {
        mStops.erase(card);
    }
    updateStops();
    Q_EMIT changed(mDocument.project(), mDocument.project(), QPrivateSignal());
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
    for (CharacterClass& type : other.classes) {
        if (const CharacterClass* own = project().findClass(type.id)) {
            type.examples = own->examples;
        }
    }
    if (other.challenge && project().challenge) {
        other.challenge->answer = project().challenge->answer;
    }
    return other == project();
}

ProjectPtr Workspace::projectOf(const ProgramPtr& program) const {
    const auto found = std::ranges::find(mSources, program, [](const auto& source) { return source.first.lock(); });
    return found == mSources.end() ? nullptr : found->second;
}

bool Workspace::setSelection(Id type, AgentId agent) {
    const bool isDifferent = type != mClass || agent != mAgent;
    mClass = type;
    mAgent = agent;
    mRun.watch(agent);
    return isDifferent;
}

bool Workspace::setSelectedAgent(AgentId agent) {
    const auto found = mRun.arrangement().find(agent);
    return setSelection(found ? mRun.program()->classes[found->table].id : mClass, found ? agent : 0);
}

void Workspace::select(Id type, AgentId agent) {
    if (setSelection(type, agent)) {
        Q_EMIT selectionChanged(QPrivateSignal());
    }
}

void Workspace::followDocument() {
    // A pane may make another edit while it hears of this one, so these are copies.
    const ProjectPtr after = mDocument.project();
    const ProjectPtr before = std::exchange(mRunning, after);
    std::erase_if(mSources, [](const auto& source) { return source.first.expired(); });
    mSources.emplace_back(mDocument.program(), after);
    updateStops();
    mWarnings = warningsOf(*after);
    checkExamples(before);
    if (!before || after->findClass(mClass) == nullptr) {
        setSelection(rootClassId, 0);
    }
    bool isSelectionNew = false;
    mRun.holdSignalsDuring([&] {
        before ? updateRun(*before) : mPlayback.open(mDocument.program());
        isSelectionNew = setSelectedAgent(before ? mAgent : firstSubject());
        if (!before) {
            Q_EMIT opened(QPrivateSignal());
        }
        Q_EMIT changed(before, after, QPrivateSignal());
    });
    if (isSelectionNew) {
        Q_EMIT selectionChanged(QPrivateSignal());
    }
}

void Workspace::updateRun(const Project& before) {
    const std::size_t scene = std::min(sceneIndex(), project().scenes.size() - 1);
    if (runsLike(before)) {
        mRun.swapDashboard(mDocument.program());
    } else if (!mRun.hasBegun()) {
        mRun.reload(mDocument.program(), scene);
    } else if (before.scenes == project().scenes) {
        mRun.amend(mDocument.program());
    } else {
        mRun.load(mDocument.program(), scene);
    }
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
