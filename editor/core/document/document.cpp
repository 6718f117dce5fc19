#include "editor/core/document/document.h"

#include "asmobj/support/limits.h"
#include "asmobj/visual/edit/mend.h"
#include "asmobj/visual/edit/missing_parts.h"
#include "asmobj/visual/translate/translate.h"
#include "asmobj/xml/savable.h"
#include "editor/core/document/locks.h"
#include "editor/core/document/revision.h"
#include "editor/core/files/files.h"
#include "interpreter/learn/rehearsal.h"

#include <QCryptographicHash>
#include <QFileInfo>

#include <deque>

namespace mimica {

Result<ProgramPtr> programOf(const Project& project) {
    return translate(project).and_then([](Environment environment) { return compile(std::move(environment)); });
}

namespace {

/// Empty where there is no such file.
QByteArray fingerprintOf(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result()
                                                                                             : QByteArray();
}

} // namespace

/// The one undo command. It holds the version of the project on its other side, and changes places with the open one,
/// so no edit can have a faulty inverse. It is pushed once its edit has been made.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& description, std::shared_ptr<const Revision> before,
         Stream stream = Stream::None)
        : QUndoCommand(description), mDocument(document), mOther(std::move(before)), mStream(stream) {}

    void undo() override { changePlaces(); }
    void redo() override {
        if (std::exchange(mIsPushed, true)) {
            changePlaces();
        }
    }
    [[nodiscard]] int id() const override { return static_cast<int>(mStream); }

    /// No stream changes a scene, so the revision fits the newest version too.
    bool mergeWith(const QUndoCommand* /*other*/) override {
        setObsolete(mOther->restore(*mDocument.mProject) == *mDocument.mProject);
        return true;
    }

    [[nodiscard]] const std::shared_ptr<const Revision>& other() const { return mOther; }

private:
    void changePlaces() {
        auto project = std::make_shared<const Project>(mOther->restore(*mDocument.mProject));
        mOther = std::make_shared<const Revision>(*mDocument.mProject, *project);
        mDocument.mProgram = mDocument.programAfterEdit(*project).value();
        mDocument.mProject = std::move(project);
        Q_EMIT mDocument.changed();
    }

    Document& mDocument;
    std::shared_ptr<const Revision> mOther;
    Stream mStream;
    bool mIsPushed = false;
};

Document::Document(QObject* parent) : QObject(parent) {
    startNew();
}

bool Document::edit(const QString& description, const Change& change, Stream stream) {
    const Result<void> result = tryEdit(description, change, stream);
    if (!result) {
        Q_EMIT refused(result.error());
    }
    return result.has_value();
}

Result<void> Document::tryEdit(const QString& description, const Change& change, Stream stream) {
    return makeEdit(description, change, stream, mIsUnlocked);
}

Result<void> Document::makeEdit(const QString& description, const Change& change, Stream stream, bool asTeacher) {
    return attempt([&] {
        const ProjectPtr before = mProject;
        Version after = outcomeOf(before, change, asTeacher);
        if (after.project == before) {
            return;
        }
        mIsAuthored = mIsAuthored || !before->challenge || asTeacher;
        mProject = after.project;
        mProgram = std::move(after.program);
        mHistory.push(new Step(*this, description, std::make_shared<const Revision>(*before, *mProject), stream));
        trimHistory();
        Q_EMIT changed();
        if (const std::vector<Id> broken = newlyBrokenCards(*before, *after.project); !broken.empty()) {
            Q_EMIT cardsBroken(broken);
        }
    });
}

Result<void> Document::tryEditAsTeacher(const QString& description, const Change& change) {
    return makeEdit(description, change, Stream::None, true);
}

Result<ProgramPtr> Document::programAfterEdit(const Project& edited) const {
    return translateEdit(edited, *mProject, mProgram->environment).and_then([](Environment environment) {
        return compile(std::move(environment));
    });
}

Document::Version Document::outcomeOf(const ProjectPtr& before, const Change& change, bool asTeacher) const {
    Project project = *before;
    change(project);
    mend(project, *before);
    forgetOutdatedDemonstrations(project, *before);
    if (project == *before) {
        return {before, nullptr};
    }
    makeSavable(project);
    orFail(asTeacher ? checkGoalsSurvive(*before, project) : checkLocks(*before, project));
    ProgramPtr program = orFail(programAfterEdit(project));
    return {std::make_shared<const Project>(std::move(project)), std::move(program)};
}

Result<ProjectPtr> Document::preview(const Change& change) const {
    return attempt([&] { return outcomeOf(mProject, change, mIsUnlocked).project; });
}

void Document::trimHistory() {
    std::deque<std::pair<QString, std::shared_ptr<const Revision>>> steps;
    std::size_t bytes = 0;
    for (int index = 0; index < mHistory.count(); ++index) {
        const auto* step = static_cast<const Step*>(mHistory.command(index));
        bytes += steps.emplace_back(step->text(), step->other()).second->bytes();
    }
    if (bytes <= limits::undoBytes) {
        return;
    }
    int cleanIndex = mHistory.cleanIndex();
    // Room is made for many edits at once. The last step stays, however large it is.
    for (; bytes > limits::undoBytes / 4 * 3 && steps.size() > 1; steps.pop_front(), --cleanIndex) {
        bytes -= steps.front().second->bytes();
    }
    // A QUndoStack cannot drop its oldest commands, so it is filled anew.
    mHistory.clear();
    if (cleanIndex != 0) {
        mHistory.resetClean();
    }
    for (const auto& [description, revision] : steps) {
        mHistory.push(new Step(*this, description, revision));
        if (mHistory.index() == cleanIndex) {
            mHistory.setClean();
        }
    }
}

void Document::noteDraft(QObject& draft, const Change& keep) {
    forgetDraft(draft);
    mDrafts.emplace_back(&draft, keep);
    Q_EMIT draftChanged();
}

void Document::forgetDraft(const QObject& draft) {
    std::erase_if(mDrafts, [&](const auto& entry) { return entry.first == nullptr || entry.first == &draft; });
}

bool Document::keepForUndo(const QString& description, const Change& keep) {
    const ProjectPtr kept = preview(keep).value_or(mProject);
    if (kept == mProject) {
        return false;
    }
    // The history goes on as if the draft had been kept, and then deleted.
    const bool wasSaved = !isModified();
    mHistory.push(new Step(*this, description, std::make_shared<const Revision>(*mProject, *kept)));
    mHistory.push(new Step(*this, tr("Cancel"), std::make_shared<const Revision>(*kept, *mProject)));
    if (wasSaved) {
        mHistory.setClean();
    }
    trimHistory();
    Q_EMIT draftCancelled();
    return true;
}

bool Document::hasDrafts() const {
    return std::ranges::any_of(mDrafts, [](const auto& entry) { return entry.first != nullptr; });
}

ProjectPtr Document::withDrafts() const {
    ProjectPtr project = mProject;
    for (const auto& draft : mDrafts) {
        if (draft.first != nullptr) {
            project = attempt([&] { return outcomeOf(project, draft.second, mIsUnlocked).project; }).value_or(project);
        }
    }
    return project;
}

bool Document::isBeingSolved() const {
    return mProject->challenge && !mIsAuthored && !mIsUnlocked;
}

void Document::startNew() {
    replace(Project::blank(tr("Scene 1").toStdString()), nullptr, {});
}

Result<void> Document::open(const QString& path) {
    return attempt([&] {
        LoadedFile file = orFail(loadFile(path));
        if (!file.project) {
            fail(Problem::NotAProject, {}, {1, 1});
        }
        replace(std::move(*file.project), std::move(file.program), path);
    });
}

Result<void> Document::openCopy(const QString& path) {
    return open(path).map([this] {
        mPath.clear();
        mOpenedPath.clear();
        mHistory.resetClean();
    });
}

bool Document::wasChangedElsewhere() const {
    const QByteArray now = fingerprintOf(mPath);
    return !now.isEmpty() && now != mFingerprint;
}

Result<void> Document::saveAs(const QString& path) {
    return saveProject(*mProject, path).map([&] {
        mPath = path;
        mFingerprint = fingerprintOf(path);
        mHistory.setClean();
        Q_EMIT saved();
    });
}

void Document::replace(Project project, ProgramPtr program, const QString& path) {
    for (Scene& scene : project.scenes) {
        scene.id = scene.id == Id::None ? project.newId() : scene.id;
    }
    mProgram = program ? std::move(program) : programOf(project).value();
    mProject = std::make_shared<const Project>(std::move(project));
    mPath = path;
    mOpenedPath = path;
    mFingerprint = fingerprintOf(path);
    mIsUnlocked = false;
    mIsAuthored = false;
    mDrafts.clear();
    mHistory.clear();
    Q_EMIT replaced();
    Q_EMIT changed();
}

} // namespace mimica
