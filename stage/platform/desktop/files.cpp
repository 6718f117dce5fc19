#include "stage/platform/files.h"

#include <QFileDialog>
#include <QSaveFile>

namespace mimica {
namespace {

auto refusalOf(Problem problem, const QFileDevice& file) {
    return refusal(problem, {file.errorString().toStdString()});
}

bool writeAll(QFileDevice& file, std::string_view bytes) {
    const auto size = static_cast<qint64>(bytes.size());
    return file.open(QIODevice::WriteOnly) && file.write(bytes.data(), size) == size && file.flush();
}

} // namespace

Result<void> saveBytes(std::string_view bytes, const QString& path) {
    // QSaveFile would put an ordinary file in the place of a pipe or a device.
    if (const QFileInfo target(path); target.exists() && !target.isFile()) {
        QFile stream(path);
        return writeAll(stream, bytes) ? Result<void>() : refusalOf(Problem::CannotWrite, stream);
    }
    QSaveFile file(path);
    return writeAll(file, bytes) && file.commit() ? Result<void>() : refusalOf(Problem::CannotWrite, file);
}

void platform::askForPath(QWidget* parent, const PathQuestion& question,
                          const std::function<void(const QString&)>& then) {
    auto* dialog = new QFileDialog(parent, question.title, {}, question.filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [dialog, then] { then(dialog->selectedFiles().constFirst()); });
    switch (question.kind) {
    case PathQuestion::Kind::FileToOpen:
        dialog->setFileMode(QFileDialog::ExistingFile);
        break;
    case PathQuestion::Kind::Folder:
        dialog->setFileMode(QFileDialog::Directory);
        dialog->setOption(QFileDialog::ShowDirsOnly);
        dialog->setDirectory(question.suggestion.isEmpty() ? dialog->directory().path() : question.suggestion);
        break;
    case PathQuestion::Kind::FileToSave: {
        const QFileInfo wanted(question.suggestion);
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix(wanted.suffix());
        // A file manager starts the program in the folder of the file that it opens, which may be that of the samples.
        const QFileInfo folder(wanted.isAbsolute() ? wanted.path() : dialog->directory().path());
        dialog->setDirectory(folder.isWritable() ? folder.filePath() : QDir::homePath());
        dialog->selectFile(wanted.fileName());
        break;
    }
    }
    dialog->open();
}

} // namespace mimica
