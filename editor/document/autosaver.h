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

/// Keeps the last few versions of a modified document in a folder of its own, which goes when the document is saved
/// or the autosaver is destroyed. It never touches the project's file.
class Autosaver : public QObject {
    Q_OBJECT

public:
    /// From an edit to its copy.
    static constexpr std::chrono::seconds delay{3};

    /// `root` is shared by all studios of one user.
    Autosaver(Document& document, const QString& root, QObject* parent = nullptr);
    ~Autosaver() override;

    /// Those whose studio is not running any more, newest first.
    [[nodiscard]] std::vector<Leftover> leftovers() const;
    /// Opens the newest copy that is sound, as a project that is not saved yet. The leftover goes only once this
    /// autosaver has a copy of its own.
    [[nodiscard]] Result<void> recover(const Leftover& leftover);
    static void discard(const Leftover& leftover);

Q_SIGNALS:
    /// Once for each run of failures.
    void failed(const mimica::Diagnostic& cause);

private:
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
    int mGeneration = 0;
    bool mIsFailing = false;
    Errands mErrands{this};
};

} // namespace mimica
