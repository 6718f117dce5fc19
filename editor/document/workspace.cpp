#include "editor/document/workspace.h"

#include "editor/text/problems.h"
#include "stage/camera.h"

namespace mimica {

Workspace::Workspace(QObject* parent) : QObject(parent), mRun(mDocument.program()), mRunning(mDocument.project()) {
    connect(&mDocument, &Document::replaced, this, [this] { mRunning = nullptr; });
    connect(&mDocument, &Document::changed, this, &Workspace::followDocument);
    const auto tell = [this](const Diagnostic& cause) { Q_EMIT notice(describe(cause)); };
    connect(&mDocument, &Document::refused, this, tell);
    connect(&mRun, &Run::failed, this, tell);
    connect(&mDocument, &Document::cardsSwitchedOff, this, [this](int count) {
        Q_EMIT notice(
            count == 1
                ? tr("A rule was about something that is gone, so it is switched off. Undo brings it back.")
                : tr("%1 rules were about something that is gone, so they are switched off. Undo brings them back.")
                      .arg(count));
    });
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
}

void Workspace::selectAgent(AgentId agent) {
    const auto found = mRun.state().find(agent);
    select(found ? mRun.program()->classes[found->table].id : mClass, found ? agent : 0);
}

void Workspace::select(Id type, AgentId agent) {
    if (type != mClass || agent != mAgent) {
        mClass = type;
        mAgent = agent;
        Q_EMIT selectionChanged();
    }
}

void Workspace::followDocument() {
    const bool replaced = mRunning == nullptr;
    if (replaced || project().findClass(mClass) == nullptr) {
        mClass = rootClassId;
        mAgent = 0;
    }
    if (!replaced && mRun.hasBegun() && mRunning->scenes == project().scenes) {
        mRun.amend(mDocument.program());
    } else {
        mRun.load(mDocument.program(), replaced ? 0 : std::min(sceneIndex(), project().scenes.size() - 1));
    }
    mRunning = mDocument.project();
    Q_EMIT projectChanged();
    selectAgent(replaced ? likelySubject(*mRun.program(), mRun.state()) : mAgent);
}

} // namespace mimica
