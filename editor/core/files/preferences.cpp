#include "editor/core/files/preferences.h"

#include "stage/platform/storage.h"

#include <QFileInfo>

namespace mimica {

Preferences& Preferences::instance() {
    static Preferences preferences;
    return preferences;
}

bool Preferences::isAdvanced() {
    return platform::setting("advanced").toBool();
}

void Preferences::setAdvanced(bool advanced) {
    platform::setSetting("advanced", advanced);
    Q_EMIT instance().modeChanged(advanced);
}

QString Preferences::language() {
    return platform::setting("language").toString();
}

void Preferences::setLanguage(const QString& language) {
    platform::setSetting("language", language);
    Q_EMIT instance().looksChanged();
}

Preferences::Colours Preferences::colours() {
    return static_cast<Colours>(std::clamp(platform::setting("colours").toInt(), 0, static_cast<int>(Colours::Dark)));
}

void Preferences::setColours(Colours colours) {
    platform::setSetting("colours", static_cast<int>(colours));
    Q_EMIT instance().looksChanged();
}

bool Preferences::isSmooth() {
    return !platform::setting("smooth").isValid() || platform::setting("smooth").toBool();
}

void Preferences::setSmooth(bool smooth) {
    platform::setSetting("smooth", smooth);
    Q_EMIT instance().smoothnessChanged(smooth);
}

QStringList Preferences::recentFiles() {
    QStringList paths = platform::setting("recent").toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo(path).isFile(); });
    return paths;
}

void Preferences::addRecentFile(const QString& path) {
    constexpr qsizetype kept = 8;
    QStringList paths = QStringList{QFileInfo(path).absoluteFilePath()} + recentFiles();
    paths.removeDuplicates();
    platform::setSetting("recent", paths.mid(0, kept));
}

bool Preferences::isOwnAnswer(const QString& path) {
    return platform::setting("answers").toStringList().contains(QFileInfo(path).canonicalFilePath());
}

void Preferences::addOwnAnswer(const QString& path) {
    constexpr qsizetype kept = 200;
    QStringList paths = QStringList{QFileInfo(path).canonicalFilePath()} + platform::setting("answers").toStringList();
    paths.removeDuplicates();
    platform::setSetting("answers", paths.mid(0, kept));
}

QString Preferences::handInFolder() {
    return platform::setting("handInFolder").toString();
}

void Preferences::setHandInFolder(const QString& path) {
    platform::setSetting("handInFolder", path);
}

void Preferences::followMode(QObject* context, const std::function<void(bool)>& show) {
    connect(&instance(), &Preferences::modeChanged, context, show);
    show(isAdvanced());
}

void Preferences::followSmoothness(QObject* context, const std::function<void(bool)>& show) {
    connect(&instance(), &Preferences::smoothnessChanged, context, show);
    show(isSmooth());
}

} // namespace mimica
