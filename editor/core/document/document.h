#pragma once

#include "asmobj/visual/project/project.h"
#include "interpreter/compile/program.h"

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
    enum class Stream : std::int8_t { None = -1, Speed, Answer };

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

    /// Whether a challenge's locks are lifted, so that its teacher can change it. Opening a project locks it again.
    [[nodiscard]] bool isUnlocked() const { return mIsUnlocked; }
    void setUnlocked(bool unlocked) { mIsUnlocked = unlocked; }

    /// Makes one undo step, unless nothing changes. On a refusal nothing changes, and refused() says why.
    bool edit(const QString& description, const Change& change, Stream stream = Stream::None);
    /// Like edit(), but a refusal is the caller's to show.
    [[nodiscard]] Result<void> tryEdit(const QString& description, const Change& change, Stream stream = Stream::None);

    /// Like tryEdit(), but a challenge's locks do not apply.
    [[nodiscard]] Result<void> tryEditAsTeacher(const QString& description, const Change& change);
    /// The project as an edit would leave it.
    [[nodiscard]] Result<ProjectPtr> preview(const Change& change) const;

    // Only Draft calls these three, and explains them.
    void noteDraft(QObject& draft, const Change& keep);
    void forgetDraft(const QObject& draft);
    bool keepForUndo(const QString& description, const Change& keep);
    [[nodiscard]] bool hasDrafts() const;
    /// The project as it would be with its drafts. A draft that would be refused is left out.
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
    // These are for the Workspace and the Autosaver. Panes listen to the Workspace, which speaks once the run has
    // followed.
    /// Another project has taken this one's place; changed() follows.
    void replaced();
    void changed();
    void saved();
    void refused(const mimica::Diagnostic& cause);
    /// An edit took away something that these cards name.
    void cardsBroken(const std::vector<mimica::Id>& cards);
    void draftChanged();
    /// A draft was cancelled, and Undo would bring it back.
    void draftCancelled();

private:
    class Step;

    struct Version {
        ProjectPtr project;
        ProgramPtr program;
    };

    /// The version that a change makes of `before`. If nothing changes, that is `before` itself, with no program. It
    /// throws Failure.
    [[nodiscard]] Version outcomeOf(const ProjectPtr& before, const Change& change, bool asTeacher) const;
    [[nodiscard]] Result<void> makeEdit(const QString& description, const Change& change, Stream stream,
                                        bool asTeacher);
    /// Translates an edited project, reusing what it shares with the open one.
    [[nodiscard]] Result<ProgramPtr> programAfterEdit(const Project& edited) const;
    /// Drops the oldest steps of a history that takes too much memory.
    void trimHistory();

    ProjectPtr mProject;
    ProgramPtr mProgram;
    QUndoStack mHistory;
    QString mPath;
    QString mOpenedPath;
    QByteArray mFingerprint;
    bool mIsUnlocked = false;
    /// Whether the user has made an edit as the challenge's teacher since it was opened.
    bool mIsAuthored = false;
    std::vector<std::pair<QPointer<QObject>, Change>> mDrafts;
};

/// A project, translated and ready to run.
[[nodiscard]] Result<ProgramPtr> programOf(const Project& project);

} // namespace mimica
