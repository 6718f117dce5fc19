#include "editor/window/file_commands.h"

#include "asmobj/xml/formats.h"
#include "editor/document/files.h"
#include "editor/text/problems.h"
#include "editor/widgets/dialogs.h"

#include <QApplication>
#include <QDir>
#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>

namespace mimica {

namespace {

QString projectFilter() {
    return FileCommands::tr("Mimica projects (*.mimica)");
}

/// A field keeps what was typed when it loses the focus.
void finishTyping() {
    if (QWidget* field = QApplication::focusWidget()) {
        field->clearFocus();
        field->setFocus();
    }
}

} // namespace

FileCommands::FileCommands(Document& document, QWidget* window)
    : QObject(window), mDocument(document), mWindow(window) {}

QString FileCommands::name() const {
    return mDocument.path().isEmpty() ? tr("My project") : QFileInfo(mDocument.path()).completeBaseName();
}

void FileCommands::startNew() {
    onceSafe([this] { mDocument.startNew(); });
}

void FileCommands::askToOpen() {
    onceSafe([this] {
        dialogs::chooseFileToOpen(mWindow, tr("Open a project"), projectFilter() + ";;" + tr("All files (*)"),
                                  [this](const QString& path) { open(path); });
    });
}

void FileCommands::open(const QString& path) {
    if (const Result<void> result = mDocument.open(path); !result) {
        dialogs::showProblem(mWindow, tr("That file could not be opened."),
                             describe(result.error(), QFileInfo(path).fileName()));
    }
}

void FileCommands::save(const Callback& then) {
    if (mDocument.path().isEmpty()) {
        saveAs(then);
    } else {
        write(mDocument.path(), then);
    }
}

void FileCommands::saveAs(const Callback& then) {
    dialogs::chooseFileToSave(mWindow, tr("Save the project"), projectFilter(),
                              QFileInfo(mDocument.path()).dir().filePath(name() + ".mimica"),
                              [this, then](const QString& path) { write(path, then); });
}

void FileCommands::write(const QString& path, const Callback& then) {
    finishTyping();
    if (const Result<void> result = mDocument.saveAs(path); !result) {
        dialogs::showProblem(mWindow, tr("The project is not saved. Try Save As, in another folder."),
                             describe(result.error()));
    } else if (then) {
        then();
    }
}

void FileCommands::exportAsmObj() {
    dialogs::chooseFileToSave(
        mWindow, tr("Export ASM-OBJ"), tr("ASM-OBJ (*.xml)"), name() + ".asmobj.xml", [this](const QString& path) {
            const Result<void> result =
                writeXml(mDocument.program()->environment).and_then([&](const std::string& bytes) {
                    return saveBytes(bytes, path);
                });
            if (!result) {
                dialogs::showProblem(mWindow, tr("The ASM-OBJ is not saved."), describe(result.error()));
            }
        });
}

void FileCommands::onceSafe(const Callback& then) {
    finishTyping();
    if (!mDocument.isModified()) {
        then();
        return;
    }
    QMessageBox* box =
        dialogs::message(mWindow, tr("Save your changes to “%1”?").arg(name()), tr("If you don’t, they will be lost."));
    QPushButton* keep = box->addButton(tr("Save"), QMessageBox::AcceptRole);
    QPushButton* discard = box->addButton(tr("Don’t save"), QMessageBox::DestructiveRole);
    box->addButton(tr("Cancel"), QMessageBox::RejectRole);
    box->setDefaultButton(keep);
    connect(box, &QDialog::finished, this, [this, box, keep, discard, then] {
        if (box->clickedButton() == keep) {
            save(then);
        } else if (box->clickedButton() == discard) {
            then();
        }
    });
    box->open();
}

} // namespace mimica
