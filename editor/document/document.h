#pragma once

#include "asmobj/visual/project.h"
#include "interpreter/program.h"

#include <QUndoStack>

#include <functional>

namespace mimica {

/// The open project, its translation and its undo history. The project always translates: an edit that would
/// break it is refused.
class Document : public QObject {
    Q_OBJECT

public:
    /// Edits of one stream that follow each other are undone together, as the steps of a slider should be.
    enum class Stream : std::int8_t { None = -1, Speed };

    explicit Document(QObject* parent = nullptr);

    [[nodiscard]] const ProjectPtr& project() const { return mProject; }
    [[nodiscard]] const ProgramPtr& program() const { return mProgram; }
    [[nodiscard]] QUndoStack& history() { return mHistory; }
    /// Empty until it is first saved.
    [[nodiscard]] const QString& path() const { return mPath; }
    [[nodiscard]] bool isModified() const { return !mHistory.isClean(); }

    /// Makes one undo step, unless nothing changes. On a refusal nothing changes, and refused() says why.
    bool edit(const QString& description, const std::function<void(Project&)>& change, Stream stream = Stream::None);
    /// Like edit(), but a refusal is the caller's to show.
    [[nodiscard]] Result<void> tryEdit(const QString& description, const std::function<void(Project&)>& change,
                                       Stream stream = Stream::None);

    void startNew();
    /// Starts a new history with a sound project. Its program may be null, and its path empty.
    void replace(Project project, ProgramPtr program, const QString& path);
    /// On an error the open project stays as it is.
    [[nodiscard]] Result<void> open(const QString& path);
    /// Like open(), but as a project that has no file yet.
    [[nodiscard]] Result<void> openCopy(const QString& path);
    [[nodiscard]] Result<void> saveAs(const QString& path);
    /// Whether its file now holds something else than when it was last opened or saved here.
    [[nodiscard]] bool wasChangedElsewhere() const;

Q_SIGNALS:
    /// Another project has taken this one's place; changed() follows.
    void replaced();
    void changed();
    void saved();
    void refused(const mimica::Diagnostic& cause);
    /// An edit took away something that these cards were about.
    void cardsSwitchedOff(int count);

private:
    class ChangeProject;

    void become(ProjectPtr project, ProgramPtr program);

    ProjectPtr mProject;
    ProgramPtr mProgram;
    QUndoStack mHistory;
    QString mPath;
    QByteArray mFingerprint;
};

/// A project, translated and ready to run.
[[nodiscard]] Result<ProgramPtr> programOf(const Project& project);

} // namespace mimica
