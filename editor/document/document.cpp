#include "editor/document/document.h"

#include "asmobj/visual/references.h"
#include "asmobj/visual/translate.h"
#include "editor/document/files.h"
#include "editor/document/locks.h"

#include <QCryptographicHash>
#include <QFileInfo>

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

/// The one undo command. It holds the project before and after, which share their scenes and pictures, so no
/// edit can have a faulty inverse.
class Document::ChangeProject : public QUndoCommand {
public:
    ChangeProject(Document& document, const QString& description, ProjectPtr after, ProgramPtr program, Stream stream)
        : QUndoCommand(description), mDocument(document), mBefore(document.mProject), mAfter(std::move(after)),
          mProgram(std::move(program)), mStream(stream) {}

    void undo() override { mDocument.become(mBefore, nullptr); }
    void redo() override { mDocument.become(mAfter, std::exchange(mProgram, nullptr)); }
    [[nodiscard]] int id() const override { return static_cast<int>(mStream); }

    bool mergeWith(const QUndoCommand* other) override {
        mAfter = static_cast<const ChangeProject*>(other)->mAfter;
        setObsolete(*mAfter == *mBefore);
        return true;
    }

private:
    Document& mDocument;
    ProjectPtr mBefore;
    ProjectPtr mAfter;
    /// Saves translating twice when the edit is first made.
    ProgramPtr mProgram;
    Stream mStream;
};

Document::Document(QObject* parent) : QObject(parent) {
    startNew();
}

bool Document::edit(const QString& description, const std::function<void(Project&)>& change, Stream stream) {
    const Result<void> result = tryEdit(description, change, stream);
    if (!result) {
        Q_EMIT refused(result.error());
    }
    return result.has_value();
}

Result<void> Document::tryEdit(const QString& description, const std::function<void(Project&)>& change, Stream stream) {
    return attempt([&] {
        Project project = *mProject;
        change(project);
        const std::size_t switchedOff = mend(project).size();
        if (project == *mProject) {
            return;
        }
        orFail(findChild<TeacherKey*>() == nullptr ? checkLocks(*mProject, project)
                                                   : checkGoalsSurvive(*mProject, project));
        ProgramPtr program = orFail(programOf(project));
        mHistory.push(new ChangeProject(*this, description, std::make_shared<const Project>(std::move(project)),
                                        std::move(program), stream));
        if (switchedOff > 0) {
            Q_EMIT cardsSwitchedOff(static_cast<int>(switchedOff));
        }
    });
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
    mFingerprint = fingerprintOf(path);
    mHistory.clear();
    Q_EMIT replaced();
    Q_EMIT changed();
}

void Document::become(ProjectPtr project, ProgramPtr program) {
    mProgram = program ? std::move(program) : programOf(*project).value();
    mProject = std::move(project);
    Q_EMIT changed();
}

} // namespace mimica
