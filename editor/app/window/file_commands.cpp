#include "editor/app/window/file_commands.h"

#include "asmobj/xml/formats.h"
#include "editor/core/files/files.h"
#include "editor/core/files/game_page.h"
#include "editor/core/files/preferences.h"
#include "editor/core/text/problems.h"
#include "editor/core/widgets/dialogs.h"
#include "editor/school/welcome/samples.h"
#include "stage/platform/host.h"

#include <QApplication>
#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>

namespace mimica {

namespace {

QString projectFilter() {
    return FileCommands::tr("Mimica projects (*.mimica)");
}

/// Such as an installed sample, or a teacher's hand-out. It opens as a copy, even for an administrator.
bool isReadOnly(const QString& path) {
    const QFileInfo file(path);
    return !file.isWritable() || !file.permission(QFile::WriteOwner);
}

/// A field keeps what was typed when it loses the focus.
void finishTyping() {
    if (QWidget* field = QApplication::focusWidget()) {
        field->clearFocus();
        field->setFocus();
    }
}

} // namespace

FileCommands::FileCommands(Workspace& workspace, QWidget* window)
    : QObject(window), mWorkspace(workspace), mWindow(window) {
    connect(&workspace.autosaver(), &Autosaver::failed, this, [this](const Diagnostic& cause) {
        dialogs::showProblem(mWindow, tr("Mimica cannot keep a safety copy of your work. Save it yourself, soon."),
                             describe(cause));
    });
}

QString FileCommands::name() const {
    // A title may hold what a file name may not.
    const QString title = QString::fromStdString(mDocument.project()->title)
                              .replace(QRegularExpression(R"([/\\:*?"<>|])"), " ")
                              .simplified();
    const QString fresh = title.isEmpty() ? tr("My project") : title;
    const QString& recovered = mWorkspace.origin().recoveredName;
    const QString unsaved = recovered.isEmpty() ? fresh : tr("%1 (recovered)").arg(recovered);
    return mDocument.path().isEmpty() ? unsaved : QFileInfo(mDocument.path()).completeBaseName();
}

void FileCommands::startNew() {
    onceSafe([this] { mDocument.startNew(); });
}

void FileCommands::askToOpen() {
    onceSafe([this] {
        dialogs::chooseFileToOpen(mWindow, tr("Open a project"),
                                  tr("Projects, levels and patterns (*.mimica *.html *.xsb *.sok *.cells *.rle)") +
                                      ";;" + tr("All files (*)"),
                                  [this](const QString& path) { open(path); });
    });
}

void FileCommands::open(const QString& path) {
    if (QStringList{"xsb", "sok", "cells", "rle"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive)) {
        Q_EMIT levelOpened(path);
        return;
    }
    Result<LoadedFile> file = loadFile(path);
    const QString fileName = QFileInfo(path).fileName();
    if (file && file->project) {
        mDocument.replace(std::move(*file->project), std::move(file->program),
                          file->isFromPage || isReadOnly(path) ? QString() : path);
        Preferences::addRecentFile(path);
    } else if (!file) {
        dialogs::showProblem(mWindow, tr("That file could not be opened."), describe(file.error(), fileName));
    } else if (Preferences::isAdvanced()) {
        Q_EMIT programOpened(file->program, fileName);
    } else {
        dialogs::showProblem(
            mWindow,
            tr("“%1” is ASM-OBJ, not a project. To run it, switch on Advanced Mode in the View menu.").arg(fileName),
            describe(refusal(Problem::NotAProject, {}, {1, 1}).value(), fileName));
    }
}

void FileCommands::openSample(const QString& path) {
    onceSafe([this, path] { mDocument.replace(samples::load(path).value(), nullptr, {}); });
}

void FileCommands::askToRun() {
    dialogs::chooseFileToOpen(mWindow, tr("Run an ASM-OBJ file"), tr("ASM-OBJ (*.xml)"), [this](const QString& path) {
        if (const Result<LoadedFile> file = loadFile(path)) {
            Q_EMIT programOpened(file->program, QFileInfo(path).fileName());
        } else {
            dialogs::showProblem(mWindow, tr("That file could not be opened."),
                                 describe(file.error(), QFileInfo(path).fileName()));
        }
    });
}

void FileCommands::save(const Callback& then) {
    if (mDocument.path().isEmpty() || isStarter(mDocument.path())) {
        saveAs(then);
    } else if (mDocument.wasChangedElsewhere()) {
        QMessageBox* box = dialogs::message(
            mWindow, tr("“%1” has been changed somewhere else since you opened it.").arg(name()),
            tr("Another window or another person may have saved it. To keep both, save yours under a new name."));
        QPushButton* rename = box->addButton(tr("Save under a new name"), QMessageBox::AcceptRole);
        QPushButton* replace = box->addButton(tr("Replace theirs"), QMessageBox::DestructiveRole);
        box->addButton(tr("Cancel"), QMessageBox::RejectRole);
        box->setDefaultButton(rename);
        connect(box, &QDialog::finished, this, [this, box, rename, replace, then] {
            if (box->clickedButton() == rename) {
                saveAs(then);
            } else if (box->clickedButton() == replace) {
                write(mDocument.path(), then);
            }
        });
        box->open();
    } else {
        write(mDocument.path(), then);
    }
}

void FileCommands::saveAs(const Callback& then) {
    const bool isAnswer = isStarter(mDocument.path());
    dialogs::chooseFileToSave(
        mWindow, isAnswer ? tr("Save your own copy") : tr("Save the project"), projectFilter(),
        QFileInfo(mDocument.path()).dir().filePath((isAnswer ? tr("%1 (my answer)").arg(name()) : name()) + ".mimica"),
        [this, then](const QString& path) { write(path, then); });
}

bool FileCommands::isStarter(const QString& path) const {
    return mDocument.isBeingSolved() && !path.isEmpty() && QFileInfo(path) == QFileInfo(mDocument.openedPath()) &&
           !Preferences::isOwnAnswer(path);
}

void FileCommands::write(const QString& path, const Callback& then) {
    finishTyping();
    if (isStarter(path)) {
        dialogs::showProblem(mWindow, tr("That file is the challenge itself. Save your answer under another name."),
                             tr("A teacher who wants to change the challenge chooses Teacher, Unlock for Editing."));
        return;
    }
    const bool isAnswer = mDocument.isBeingSolved() && mDocument.isModified();
    if (const Result<void> result = mDocument.saveAs(path); !result) {
        dialogs::showProblem(mWindow, tr("The project is not saved. Try Save As, in another folder."),
                             describe(result.error()));
        return;
    }
    Preferences::addRecentFile(path);
    if (isAnswer) {
        Preferences::addOwnAnswer(path);
    }
    if (platform::isInBrowser()) {
        mWorkspace.tell(tr("It is saved as your newest download, and under Home in this browser."));
    }
    if (then) {
        then();
    }
}

void FileCommands::share() {
    finishTyping();
    const auto explain = [this](const Diagnostic& cause) {
        dialogs::showProblem(mWindow, tr("The page is not made."), describe(cause));
    };
    const Result<std::string> player = platform::playerPage();
    if (!player) {
        explain(player.error());
        return;
    }
    dialogs::chooseFileToSave(
        mWindow, tr("Share as a web page"), tr("Web pages (*.html)"),
        QFileInfo(mDocument.path()).dir().filePath(name() + ".html"), [=, this](const QString& path) {
            const Result<void> result =
                gamePageOf(*mDocument.project(), name(), *player).and_then([&](const std::string& page) {
                    return saveBytes(page, path);
                });
            if (result) {
                mWorkspace.tell(tr("“%1” is ready. Send that one file to a friend: it plays in any browser.")
                                    .arg(QFileInfo(path).fileName()));
            } else {
                explain(result.error());
            }
        });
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

bool FileCommands::keepSafetyCopy() {
    finishTyping();
    mWorkspace.autosaver().writeNow();
    return mDocument.isModified() || mDocument.hasDrafts();
}

void FileCommands::onceLeft(const Callback& then) {
    onceSafe([this, then] {
        mWorkspace.autosaver().discardOwn();
        then();
    });
}

void FileCommands::offerRecovery(std::vector<Leftover> leftovers) {
    if (leftovers.empty()) {
        return;
    }
    const Leftover leftover = leftovers.front();
    leftovers.erase(leftovers.begin());
    const QString title = leftover.origin.isEmpty() ? tr("My project") : QFileInfo(leftover.origin).completeBaseName();
    const QString when = QLocale().toString(QFileInfo(leftover.copies.front()).lastModified(), QLocale::ShortFormat);
    QMessageBox* box = dialogs::message(mWindow, tr("Mimica closed before “%1” was saved.").arg(title),
                                        tr("There is a safety copy from %1. Open it to get your work back.").arg(when));
    QPushButton* recover = box->addButton(tr("Open the copy"), QMessageBox::AcceptRole);
    QPushButton* discard = box->addButton(tr("Throw it away"), QMessageBox::DestructiveRole);
    box->addButton(tr("Not now"), QMessageBox::RejectRole);
    box->setDefaultButton(recover);
    connect(box, &QDialog::finished, this, [=, this] {
        if (box->clickedButton() == discard) {
            platform::SafetyCopies::remove(leftover);
        }
        if (box->clickedButton() != recover) {
            offerRecovery(leftovers);
        } else if (const Result<void> result = mWorkspace.autosaver().recover(leftover); !result) {
            dialogs::showProblem(mWindow, tr("The safety copy could not be opened."),
                                 describe(result.error(), leftover.copies.back()));
        } else {
            mWorkspace.origin().recoveredName = title;
            Q_EMIT renamed();
        }
    });
    box->open();
}

} // namespace mimica
