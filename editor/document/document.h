#pragma once

#include "asmobj/visual/project.h"
#include "interpreter/program.h"

#include <QPointer>
#include <QUndoStack>

#include <functional>

namespace mimica {

/// The open project, its translation and its undo history. The project can always be run and saved: an edit after
/// which it could not is refused.
class Document : public QObject {
    Q_OBJECT

public:
    /// Edits of one stream that follow each other are undone together, as the steps of a slider should be.
    enum class Stream : std::int8_t { None = -1, Speed };

    using Change = std::function<void(Project&)>;

    explicit Document(QObject* parent = nullptr);

    [[nodiscard]] const ProjectPtr& project() const { return mProject; }
    [[nodiscard]] const ProgramPtr& program() const { return mProgram; }
    [[nodiscard]] QUndoStack& history() { return mHistory; }
    /// Empty until it is first saved.
    [[nodiscard]] const QString& path() const { return mPath; }
    [[nodiscard]] bool isModified() const { return !mHistory.isClean(); }
    /// The file that the project came from, whatever it has been saved as since. Empty where there was none.
    [[nodiscard]] const QString& openedPath() const { return mOpenedPath; }
    /// Whether the project is a challenge that the user is solving, and has not been changing as its teacher.
    [[nodiscard]] bool isBeingSolved() const;

    /// Makes one undo step, unless nothing changes. On a refusal nothing changes, and refused() says why.
    bool edit(const QString& description, const Change& change, Stream stream = Stream::None);
    /// Like edit(), but a refusal is the caller's to show.
    [[nodiscard]] Result<void> tryEdit(const QString& description, const Change& change, Stream stream = Stream::None);

    /// The project as an edit would leave it.
    [[nodiscard]] Result<ProjectPtr> preview(const Change& change) const;

    // For Draft, which says what these do.
    void noteDraft(QObject& draft, const Change& keep);
    void forgetDraft(const QObject& draft);
    bool keepForUndo(const QString& description, const Change& keep);
    [[nodiscard]] bool hasDrafts() const;
    /// The project, with all the drafts that it can take.
    [[nodiscard]] ProjectPtr withDrafts() const;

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
    /// An edit took away something that these cards name.
    void cardsBroken(int count);
    void draftChanged();
    /// Undo would now bring it back.
    void draftCancelled();

private:
    class Step;

    struct Version {
        ProjectPtr project;
        ProgramPtr program;
    };

    /// What a change makes of a project; that very project, and no program, where it changes nothing. It throws
    /// Failure.
    [[nodiscard]] Version outcomeOf(const ProjectPtr& before, const Change& change) const;
    /// Drops the oldest steps of a history that takes too much memory.
    void trimHistory();

    ProjectPtr mProject;
    ProgramPtr mProgram;
    QUndoStack mHistory;
    QString mPath;
    QString mOpenedPath;
    QByteArray mFingerprint;
    bool mIsAuthored = false;
    std::vector<std::pair<QPointer<QObject>, Change>> mDrafts;
};

/// A project, translated and ready to run.
[[nodiscard]] Result<ProgramPtr> programOf(const Project& project);

} // namespace mimica
