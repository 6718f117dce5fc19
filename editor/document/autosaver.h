#pragma once

#include "editor/document/document.h"
#include "stage/errands.h"

#include <QDir>
#include <QLockFile>
#include <QTimer>

namespace mimica {

/// Copies of a project's unsaved changes, left behind by a studio that did not close properly.
struct Leftover {
    QString folder;
    /// The project's own file; empty where it was never saved.
    QString origin;
    /// Newest first.
    QStringList copies;
};

/// Keeps the last few versions of a modified document, with its drafts, in a folder of its own. That goes only when
/// the user saves, or chooses to leave the project; no destructor removes it. It never touches the project's file.
class Autosaver : public QObject {
    Q_OBJECT

public:
    /// From an edit to its copy.
    static constexpr std::chrono::seconds delay{3};

    /// `root` is shared by all studios of one user.
    Autosaver(Document& document, const QString& root, QObject* parent = nullptr);
    /// Writes a copy before it returns, where there is anything unsaved.
    void writeNow();
    /// For when the user leaves the project, and has saved it or said not to.
    void discardOwn();

    /// Those whose studio is not running any more, on whichever computer that was, newest first.
    [[nodiscard]] std::vector<Leftover> leftovers() const;
    /// Opens the newest copy that is sound, as a project that is not saved yet. The leftover goes only once this
    /// autosaver has a copy of its own.
    [[nodiscard]] Result<void> recover(const Leftover& leftover);
    static void discard(const Leftover& leftover);

Q_SIGNALS:
    /// Once for each run of failures.
    void failed(const mimica::Diagnostic& cause);

private:
    [[nodiscard]] bool hasUnsavedWork() const { return mDocument.isModified() || mDocument.hasDrafts(); }
    void follow();
    /// A large project takes a second or more to put into XML, so that is done on another thread.
    void writeMeanwhile();
    bool keep(const Result<std::string>& bytes);
    bool write();

    Document& mDocument;
    QDir mRoot;
    QDir mFolder;
    QLockFile mLock;
    QTimer mTimer;
    /// Looks now and then whether the copy is still there.
    QTimer mWatch;
    int mGeneration = 0;
    bool mIsFailing = false;
    Errands mErrands{this};
};

} // namespace mimica
