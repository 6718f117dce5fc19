#include "editor/school/challenge/hand_in.h"

#include "asmobj/xml/formats.h"
#include "stage/platform/files.h"
#include "stage/platform/host.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

namespace mimica {
namespace {

/// Letters, digits and hyphens suit every file system, and cannot lead out of the folder.
QString safeName(QString text) {
    static const QRegularExpression unsafe(R"([^\p{L}\p{M}\p{N}-]+|^[\s-]+)");
    // Two names of this length, at three bytes a letter, stay within the 255 bytes of a file name.
    constexpr qsizetype longest = 36;
    text = text.replace(unsafe, " ").simplified().left(longest).trimmed();
    if (!text.isValidUtf16()) {
        text.chop(1);
    }
    return text.isEmpty() ? "_" : text;
}

} // namespace

Project withOpenSettings(Project project, std::span<const Adjustment> settings) {
    for (Variable& variable : project.variables) {
        const auto setting = std::ranges::find(settings, variable.name, &Adjustment::variable);
        if (setting != settings.end() && project.challenge &&
            std::ranges::count(project.challenge->open, variable.id) > 0) {
            variable.initial = parseValue(toText(setting->value), typeOf(variable.initial)).value_or(variable.initial);
        }
    }
    return project;
}

Result<QString> handIn(Project project, const QString& pupil, const QString& folder) {
    return attempt([&] {
        if (!project.challenge) {
            fail(Problem::NotAChallenge);
        }
        project.challenge->pupil = pupil.toStdString();
        const QByteArray bytes = QByteArray::fromStdString(orFail(writeXml(project)));
        const QString stem = safeName(pupil) + " - " + safeName(QString::fromStdString(project.title));
        if (platform::isInBrowser()) {
            orFail(saveBytes(bytes.toStdString(), stem + ".mimica"));
            return QString(stem + ".mimica");
        }
        for (int number = 1;; ++number) {
            QFile file(QDir(folder).filePath(stem + (number == 1 ? "" : QString(" (%1)").arg(number)) + ".mimica"));
            if (file.open(QIODevice::WriteOnly | QIODevice::NewOnly)) {
                if (file.write(bytes) == bytes.size() && file.flush()) {
                    return file.fileName();
                }
                const std::string cause = file.errorString().toStdString();
                file.remove();
                fail(Problem::CannotWrite, {cause});
            }
            if (!file.exists() && !QFileInfo(file).isSymLink()) {
                fail(Problem::CannotWrite, {file.errorString().toStdString()});
            }
        }
    });
}

} // namespace mimica
