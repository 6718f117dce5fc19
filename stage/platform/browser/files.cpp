#include "stage/platform/files.h"

#include "stage/platform/browser/page.h"

#include <QCoreApplication>
#include <QDir>
#include <QInputDialog>
#include <QRegularExpression>

// A page cannot write to the user's folders. Whatever is saved is downloaded, and a project also stays in the browser's
// storage, for the list of recent ones.

namespace mimica {
namespace {

QDir projectFolder() {
    return {platform::page::keptFolder + QString("/projects")};
}

/// Turns a filter such as "Tables (*.csv *.txt)" into the browser's ".csv,.txt".
QString suffixesIn(const QString& filter) {
    QStringList suffixes;
    for (const QRegularExpressionMatch& match : QRegularExpression(R"(\*(\.\w+))").globalMatch(filter)) {
        suffixes << match.captured(1);
    }
    return suffixes.join(',');
}

/// The path for a project of some name. A name that is taken gets a number, as a download's does.
QString pathForProject(QString name) {
    name = name.replace(QRegularExpression(R"([/\\:*?"<>|]|^\.|\.mimica$)"), " ").simplified();
    QString path = projectFolder().filePath(name + ".mimica");
    for (int number = 2; QFileInfo::exists(path); ++number) {
        path = projectFolder().filePath(QString("%1 (%2).mimica").arg(name, QString::number(number)));
    }
    return path;
}

void askForName(QWidget* parent, const platform::PathQuestion& question,
                const std::function<void(const QString&)>& then) {
    const QString suggested = QFileInfo(question.suggestion).completeBaseName();
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(question.title);
    dialog->setLabelText(QCoreApplication::translate(
        "mimica::platform", "What is it called? You will find the file among your downloads."));
    dialog->setTextValue(suggested);
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent,
                     [=](const QString& name) { then(pathForProject(name.trimmed().isEmpty() ? suggested : name)); });
    dialog->open();
}

} // namespace

Result<void> saveBytes(std::string_view bytes, const QString& path) {
    if (QFileInfo(path).dir() == projectFolder()) {
        platform::page::call("keepFile", {path}, bytes);
    }
    platform::page::call("download", {QFileInfo(path).fileName()}, bytes);
    return {};
}

void platform::askForPath(QWidget* parent, const PathQuestion& question,
                          const std::function<void(const QString&)>& then) {
    if (question.kind != PathQuestion::Kind::FileToSave) {
        platform::page::listen("picked", *parent,
                               [then](const QJsonArray& arguments) { then(arguments[0].toString()); });
        platform::page::call(question.kind == PathQuestion::Kind::Folder ? "pickFiles" : "pickFile",
                             {suffixesIn(question.filter)});
    } else if (question.suggestion.endsWith(".mimica")) {
        askForName(parent, question, then);
    } else {
        QMetaObject::invokeMethod(
            parent, [then, name = QFileInfo(question.suggestion).fileName()] { then(name); }, Qt::QueuedConnection);
    }
}

} // namespace mimica
