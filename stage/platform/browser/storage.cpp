#include "stage/platform/storage.h"

#include "stage/platform/browser/page.h"
#include "stage/platform/files.h"

#include <QDir>
#include <QSettings>

namespace mimica::platform {
namespace {

constexpr auto nameOfOrigin = "origin.txt";
/// The browser replaces a stored file whole or not at all, so one copy is enough.
constexpr auto nameOfCopy = "copy.mimica";

QString settingsFile() {
    return page::keptFolder + QString("/settings.ini");
}

void forgetFolder(const QString& folder) {
    for (const char* name : {nameOfCopy, nameOfOrigin}) {
        page::call("forgetFile", {QDir(folder).filePath(name)});
    }
}

} // namespace

QVariant setting(const QString& key) {
    return QSettings(settingsFile(), QSettings::IniFormat).value(key);
}

void setSetting(const QString& key, const QVariant& value) {
    QSettings settings(settingsFile(), QSettings::IniFormat);
    settings.setValue(key, value);
    settings.sync();
    page::call("keepFile", {settingsFile()}, readBytes(settingsFile()).value_or(""));
}

QString safetyCopyRoot() {
    return page::keptFolder + QString("/autosave");
}

struct SafetyCopies::Folder : QObject {
    explicit Folder(const QString& path) : root(path) {}

    QDir root;
    QDir own{root.filePath(page::call("tabName").toString())};
};

SafetyCopies::SafetyCopies(const QString& root, const std::function<void(const Diagnostic&)>& failedLater)
    : mFolder(std::make_unique<Folder>(root)) {
    page::listen("storeFailed", *mFolder, [failedLater](const QJsonArray& arguments) {
        failedLater({Problem::CannotWrite, {arguments[0].toString().toStdString()}});
    });
}

SafetyCopies::~SafetyCopies() = default;

Result<void> SafetyCopies::add(std::string_view bytes, const QString& origin) {
    page::call("keepFile", {mFolder->own.filePath(nameOfOrigin)}, origin.toUtf8());
    page::call("keepFile", {mFolder->own.filePath(nameOfCopy)}, bytes);
    return {};
}

bool SafetyCopies::exist() const {
    return page::call("isStoreSure").toBool();
}

void SafetyCopies::remove() {
    forgetFolder(mFolder->own.path());
}

std::vector<Leftover> SafetyCopies::leftovers() const {
    std::vector<Leftover> found;
    for (const auto& tab : page::call("closedTabs").toArray()) {
        const QDir folder(mFolder->root.filePath(tab.toString()));
        found.push_back({folder.path(),
                         QString::fromStdString(readBytes(folder.filePath(nameOfOrigin)).value_or("")),
                         {folder.filePath(nameOfCopy)}});
    }
    return found;
}

void SafetyCopies::remove(const Leftover& leftover) {
    forgetFolder(leftover.folder);
}

} // namespace mimica::platform
