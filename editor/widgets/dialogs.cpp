#include "editor/widgets/dialogs.h"

#include "editor/document/files.h"
#include "editor/text/problems.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace mimica::dialogs {
namespace {

QFileDialog* fileDialog(QWidget* parent, const QString& title, const QString& filter, const PathCallback& then) {
    auto* dialog = new QFileDialog(parent, title, {}, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [dialog, then] { then(dialog->selectedFiles().constFirst()); });
    return dialog;
}

void askToReplace(QWidget* parent, const QString& path, const PathCallback& then) {
    QMessageBox* box = message(
        parent,
        QCoreApplication::translate("mimica::dialogs", "“%1” is there already.").arg(QFileInfo(path).fileName()),
        QCoreApplication::translate("mimica::dialogs", "Do you want to replace it?"));
    const QPushButton* replace =
        box->addButton(QCoreApplication::translate("mimica::dialogs", "Replace it"), QMessageBox::DestructiveRole);
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    QObject::connect(box, &QDialog::finished, parent, [=] {
        if (box->clickedButton() == replace) {
            then(path);
        }
    });
    box->open();
}

} // namespace

QMessageBox* message(QWidget* parent, const QString& headline, const QString& detail) {
    auto* box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle("Mimica");
    box->setTextFormat(Qt::PlainText);
    box->setText(headline + "\n\n" + detail);
    return box;
}

void showProblem(QWidget* parent, const QString& headline, const QString& detail) {
    QMessageBox* box = message(parent, headline, detail);
    box->setIcon(QMessageBox::Warning);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    box->open();
}

void showCode(QWidget* parent, const QString& title, const QString& code) {
    auto* dialog = new QDialog(parent->window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* text = new QPlainTextEdit(code);
    text->setReadOnly(true);
    text->setLineWrapMode(QPlainTextEdit::NoWrap);
    text->setFont(QFont("DejaVu Sans Mono", 9));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(text);
    layout->addWidget(buttons);
    dialog->resize(760, 560);
    dialog->show();
}

void chooseFileToOpen(QWidget* parent, const QString& title, const QString& filter, const PathCallback& then) {
    QFileDialog* dialog = fileDialog(parent, title, filter, then);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void chooseFileToSave(QWidget* parent, const QString& title, const QString& filter, const QString& suggestion,
                      const PathCallback& then) {
    // Qt adds the suffix only to a name without any point, and asks about replacing only the name that it gives.
    QFileDialog* dialog = fileDialog(parent, title, filter, [=](const QString& path) {
        const QString suffix = QFileInfo(path).suffix();
        const QString whole = path + '.' + QFileInfo(suggestion).suffix();
        if (filter.isEmpty() || QString(filter).replace(')', ' ').contains("*." + suffix + ' ', Qt::CaseInsensitive)) {
            then(path);
        } else {
            QFileInfo::exists(whole) ? askToReplace(parent, whole, then) : then(whole);
        }
    });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggestion).suffix());
    // A file manager starts the program in the folder of the file that it opens, which may be that of the samples.
    const QFileInfo wanted(suggestion);
    const QFileInfo folder(wanted.isAbsolute() ? wanted.path() : dialog->directory().path());
    dialog->setDirectory(folder.isWritable() ? folder.filePath() : QDir::homePath());
    dialog->selectFile(wanted.fileName());
    dialog->open();
}

void exportFile(QWidget* parent, const QString& title, const QString& filter, const QString& suggestion,
                const std::function<std::string()>& bytes) {
    chooseFileToSave(parent, title, filter, suggestion, [parent, bytes](const QString& path) {
        if (const Result<void> saved = saveBytes(bytes(), path); !saved) {
            showProblem(parent, QCoreApplication::translate("mimica::dialogs", "Nothing was exported."),
                        describe(saved.error()));
        }
    });
}

} // namespace mimica::dialogs
