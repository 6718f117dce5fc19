#pragma once

#include "editor/core/document/document.h"
#include "stage/platform/job_runner.h"
#include "stage/platform/storage.h"

#include <QTimer>

namespace mimica {

/// Keeps safety copies of a modified document, with its drafts. They are removed only when the user saves, or chooses
/// to leave the project, and never by a destructor. The project's own file is not touched.
class Autosaver : public QObject {
    Q_OBJECT

public:
    /// The time from an edit to its safety copy.
    static constexpr std::chrono::seconds delay{3};

    /// `root` is shared by all studios of one user.
    Autosaver(Document& document, const QString& root, QObject* parent = nullptr);
    /// Writes a copy before it returns, where there is anything unsaved.
    void writeNow();
    /// Removes this studio's copies. It is for when the user has saved the project, or has chosen not to.
    void discardOwn();

    [[nodiscard]] std::vector<Leftover> leftovers() const { return mCopies.leftovers(); }
    /// Opens the newest copy that is sound, as a project that is not saved yet. The leftover goes only once this
    /// autosaver has a copy of its own.
    [[nodiscard]] Result<void> recover(const Leftover& leftover);

Q_SIGNALS:
    /// A copy could not be written. It is not emitted again until one has been.
    void failed(const mimica::Diagnostic& cause);

private:
    [[nodiscard]] bool hasUnsavedWork() const { return mDocument.isModified() || mDocument.hasDrafts(); }
    void follow();
    /// A large project takes a second or more to put into XML, so that is done on another thread.
    void writeMeanwhile();
    bool keep(const Result<std::string>& bytes);
    bool write();

    Document& mDocument;
    platform::SafetyCopies mCopies;
    QTimer mTimer;
    /// Looks now and then whether the copy is still there.
    QTimer mWatch;
    bool mIsFailing = false;
    JobRunner mJobs{this};
};

} // namespace mimica
