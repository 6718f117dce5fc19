#include "stage/platform/storage.h"

#include "stage/platform/files.h"

#include <QDir>
#include <QLockFile>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

namespace mimica::platform {
namespace {

constexpr int generationsKept = 5;
constexpr auto originFile = "origin.txt";

QSettings userSettings() {
    return QSettings(QSettings::IniFormat, QSettings::UserScope, "mimica", "studio");
}

/// The number is padded, so that newer copies also come later in the alphabet.
QString copyName(int generation) {
    return QString("%1.mimica").arg(generation, 9, 10, QChar('0'));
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

QVariant setting(const QString& key) {
    return userSettings().value(key);
}

void setSetting(const QString& key, const QVariant& value) {
    userSettings().setValue(key, value);
}

QString safetyCopyRoot() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/mimica/autosave";
}

struct SafetyCopies::Folder {
    explicit Folder(const QString& path) : root(path) {}

    QDir root;
    QDir own{root.filePath(QUuid::createUuid().toString(QUuid::Id128))};
    QLockFile lock{own.path() + ".lock"};
    int generation = 0;
};

SafetyCopies::SafetyCopies(const QString& root, const std::function<void(const Diagnostic&)>& /*failedLater*/)
    : mFolder(std::make_unique<Folder>(root)) {}

SafetyCopies::~SafetyCopies() = default;

Result<void> SafetyCopies::add(std::string_view bytes, const QString& origin) {
    Folder& folder = *mFolder;
    // The lock comes first, so that no other studio takes the folder for a leftover.
    folder.root.mkpath(".");
    static_cast<void>(folder.lock.isLocked() || folder.lock.tryLock());
    folder.root.mkpath(folder.own.dirName());
    return saveBytes(origin.toStdString(), folder.own.filePath(originFile))
        .and_then([&] { return saveBytes(bytes, folder.own.filePath(copyName(folder.generation))); })
        .map([&] { folder.own.remove(copyName(folder.generation++ - generationsKept)); });
}

bool SafetyCopies::exist() const {
    return mFolder->own.exists();
}

void SafetyCopies::remove() {
    mFolder->own.removeRecursively();
}

std::vector<Leftover> SafetyCopies::leftovers() const {
    std::vector<Leftover> found;
    for (const QFileInfo& entry :
         QDir(mFolder->root.path()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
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

void SafetyCopies::remove(const Leftover& leftover) {
    QDir(leftover.folder).removeRecursively();
}

} // namespace mimica::platform
