#include "editor/core/widgets/dialogs.h"

#include "editor/core/files/files.h"
#include "editor/core/text/problems.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace mimica::dialogs {
namespace {

using Question = platform::PathQuestion;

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
    platform::askForPath(parent, {Question::Kind::FileToOpen, title, filter}, then);
}

void chooseFileToSave(QWidget* parent, const QString& title, const QString& filter, const QString& suggestion,
                      const PathCallback& then) {
    // Qt adds the suffix only to a name without any point, and asks about replacing only the name that it gives.
    platform::askForPath(parent, {Question::Kind::FileToSave, title, filter, suggestion}, [=](const QString& path) {
        const QString suffix = QFileInfo(path).suffix();
        const QString whole = path + '.' + QFileInfo(suggestion).suffix();
        if (filter.isEmpty() || QString(filter).replace(')', ' ').contains("*." + suffix + ' ', Qt::CaseInsensitive)) {
            then(path);
        } else {
            QFileInfo::exists(whole) ? askToReplace(parent, whole, then) : then(whole);
        }
    });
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
