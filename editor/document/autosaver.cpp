#include "editor/document/autosaver.h"

#include "asmobj/xml/formats.h"
#include "editor/document/files.h"

#include <QUuid>

namespace mimica {

namespace {

constexpr int generationsKept = 5;
constexpr auto originFile = "origin.txt";

/// In the order of the alphabet too.
QString copyName(int generation) {
    return QString("%1.mimica").arg(generation, 9, 10, QChar('0'));
}

/// Running out of memory is the very moment at which the last copy must stay, and the user be told.
Result<std::string> copyOf(const Project& project) {
    try {
        return writeXml(project);
    } catch (const std::bad_alloc&) {
        return refusal(Problem::CannotWrite, {std::make_error_code(std::errc::not_enough_memory).message()});
    }
}

bool isAbandoned(const QString& folder) {
    QLockFile lock(folder + ".lock");
    // A lock is stale only when its process is gone, however old it is.
    lock.setStaleLockTime(0);
    // Qt cannot ask after a process on another computer. But a running studio has the system lock the file too, and
    // then it cannot be removed.
    return lock.tryLock() || lock.removeStaleLockFile();
}

} // namespace

Autosaver::Autosaver(Document& document, const QString& root, QObject* parent)
    : QObject(parent), mDocument(document), mRoot(root),
      mFolder(mRoot.filePath(QUuid::createUuid().toString(QUuid::Id128))), mLock(mFolder.path() + ".lock") {
    mTimer.setSingleShot(true);
    connect(&mTimer, &QTimer::timeout, this, &Autosaver::writeMeanwhile);
    connect(&document, &Document::changed, this, &Autosaver::follow, Qt::QueuedConnection);
    connect(&document, &Document::draftChanged, this, &Autosaver::follow);
    connect(&document, &Document::saved, this, &Autosaver::discardOwn);
    connect(&document, &Document::saved, this, &Autosaver::follow);
    // Another project is opened only once the user has saved this one, or said not to.
    connect(&document, &Document::replaced, this, &Autosaver::discardOwn);
    // Where a network's locks do not work, a studio elsewhere can take the copy for a leftover, and remove it.
    mWatch.setInterval(5 * delay);
    connect(&mWatch, &QTimer::timeout, this, [this] {
        if (!mFolder.exists()) {
            follow();
        }
    });
}

void Autosaver::writeNow() {
    if (hasUnsavedWork()) {
        write();
    }
}

void Autosaver::discardOwn() {
    mTimer.stop();
    mWatch.stop();
    mErrands.cancel();
    mFolder.removeRecursively();
}

void Autosaver::follow() {
    if (hasUnsavedWork() && !mTimer.isActive()) {
        // Not restarted, so that a stream of edits cannot put it off.
        mTimer.start(delay);
    }
}

void Autosaver::writeMeanwhile() {
    if (mErrands.isBusy()) {
        mTimer.start(delay);
        return;
    }
    mErrands.start(
        [project = mDocument.withDrafts()](const Errands::IsCancelled& /*isCancelled*/) { return copyOf(*project); },
        [this](const Result<std::string>& bytes) { keep(bytes); });
}

bool Autosaver::write() {
    mErrands.cancel();
    return keep(copyOf(*mDocument.withDrafts()));
}

bool Autosaver::keep(const Result<std::string>& bytes) {
    // The lock comes first, so that no other studio takes the folder for a leftover.
    mRoot.mkpath(".");
    static_cast<void>(mLock.isLocked() || mLock.tryLock());
    mRoot.mkpath(mFolder.dirName());
    const Result<void> result = saveBytes(mDocument.path().toStdString(), mFolder.filePath(originFile))
                                    .and_then([&] { return bytes; })
                                    .and_then([this](const std::string& copy) {
                                        return saveBytes(copy, mFolder.filePath(copyName(mGeneration)));
                                    });
    if (result) {
        mFolder.remove(copyName(mGeneration++ - generationsKept));
        mWatch.start();
    } else if (!mIsFailing) {
        Q_EMIT failed(result.error());
    }
    mIsFailing = !result;
    return result.has_value();
}

std::vector<Leftover> Autosaver::leftovers() const {
    std::vector<Leftover> found;
    for (const QFileInfo& entry : mRoot.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        const QDir folder(entry.filePath());
        Leftover leftover{folder.path(), QString::fromStdString(readBytes(folder.filePath(originFile)).value_or(""))};
        for (const QString& name : folder.entryList({"*.mimica"}, QDir::Files, QDir::Name | QDir::Reversed)) {
            leftover.copies << folder.filePath(name);
        }
        if (!leftover.copies.isEmpty() && isAbandoned(folder.path())) {
            found.push_back(std::move(leftover));
        }
    }
    return found;
}

Result<void> Autosaver::recover(const Leftover& leftover) {
    Result<void> result = refusal(Problem::EmptyFile);
    for (qsizetype index = 0; index < leftover.copies.size() && !result; ++index) {
        result = mDocument.openCopy(leftover.copies[index]);
    }
    if (result && write()) {
        discard(leftover);
    }
    return result;
}

void Autosaver::discard(const Leftover& leftover) {
    QDir(leftover.folder).removeRecursively();
}

} // namespace mimica
