#include "editor/document/preferences.h"

#include <QFileInfo>
#include <QSettings>

namespace mimica {
namespace {

QSettings settings() {
    return QSettings(QSettings::IniFormat, QSettings::UserScope, "mimica", "studio");
}

} // namespace

Preferences& Preferences::instance() {
    static Preferences preferences;
    return preferences;
}

bool Preferences::isAdvanced() {
    return settings().value("advanced").toBool();
}

void Preferences::setAdvanced(bool advanced) {
    settings().setValue("advanced", advanced);
    Q_EMIT instance().modeChanged(advanced);
}

QString Preferences::language() {
    return settings().value("language").toString();
}

void Preferences::setLanguage(const QString& language) {
    settings().setValue("language", language);
    Q_EMIT instance().looksChanged();
}

Preferences::Colours Preferences::colours() {
    return static_cast<Colours>(std::clamp(settings().value("colours").toInt(), 0, static_cast<int>(Colours::Dark)));
}

void Preferences::setColours(Colours colours) {
    settings().setValue("colours", static_cast<int>(colours));
    Q_EMIT instance().looksChanged();
}

bool Preferences::isSmooth() {
    return settings().value("smooth", true).toBool();
}

void Preferences::setSmooth(bool smooth) {
    settings().setValue("smooth", smooth);
    Q_EMIT instance().smoothnessChanged(smooth);
}

QStringList Preferences::recentFiles() {
    QStringList paths = settings().value("recent").toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo(path).isFile(); });
    return paths;
}

void Preferences::addRecentFile(const QString& path) {
    constexpr qsizetype kept = 8;
    QStringList paths = QStringList{QFileInfo(path).absoluteFilePath()} + recentFiles();
    paths.removeDuplicates();
    settings().setValue("recent", paths.mid(0, kept));
}

bool Preferences::isOwnAnswer(const QString& path) {
    return settings().value("answers").toStringList().contains(QFileInfo(path).canonicalFilePath());
}

void Preferences::addOwnAnswer(const QString& path) {
    constexpr qsizetype kept = 200;
    QStringList paths = QStringList{QFileInfo(path).canonicalFilePath()} + settings().value("answers").toStringList();
    paths.removeDuplicates();
    settings().setValue("answers", paths.mid(0, kept));
}

QString Preferences::handInFolder() {
    return settings().value("handInFolder").toString();
}

void Preferences::setHandInFolder(const QString& path) {
    settings().setValue("handInFolder", path);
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
