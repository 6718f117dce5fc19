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

} // namespace

Autosaver::Autosaver(Document& document, const QString& root, QObject* parent)
    : QObject(parent), mDocument(document), mRoot(root),
      mFolder(mRoot.filePath(QUuid::createUuid().toString(QUuid::Id128))), mLock(mFolder.path() + ".lock") {
    mTimer.setSingleShot(true);
    connect(&mTimer, &QTimer::timeout, this, &Autosaver::writeMeanwhile);
    connect(&document, &Document::changed, this, &Autosaver::follow, Qt::QueuedConnection);
    connect(&document, &Document::saved, this, &Autosaver::follow);
}

Autosaver::~Autosaver() {
    mFolder.removeRecursively();
}

void Autosaver::follow() {
    if (!mDocument.isModified()) {
        mTimer.stop();
        mErrands.cancel();
        mFolder.removeRecursively();
    } else if (!mTimer.isActive()) {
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
        [project = mDocument.project()](const Errands::IsCancelled& /*isCancelled*/) { return writeXml(*project); },
        [this](const Result<std::string>& bytes) { keep(bytes); });
}

bool Autosaver::write() {
    mErrands.cancel();
    return keep(writeXml(*mDocument.project()));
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
    } else if (!mIsFailing) {
        Q_EMIT failed(result.error());
    }
    mIsFailing = !result;
    return result.has_value();
}

std::vector<Leftover> Autosaver::leftovers() const {
    std::vector<Leftover> found;
    for (const QFileInfo& entry : mRoot.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        QLockFile lock(entry.filePath() + ".lock");
        // A lock is stale only when its process is gone, however old it is.
        lock.setStaleLockTime(0);
        const QDir folder(entry.filePath());
        Leftover leftover{folder.path(), QString::fromStdString(readBytes(folder.filePath(originFile)).value_or(""))};
        for (const QString& name : folder.entryList({"*.mimica"}, QDir::Files, QDir::Name | QDir::Reversed)) {
            leftover.copies << folder.filePath(name);
        }
        if (!leftover.copies.isEmpty() && lock.tryLock()) {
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
