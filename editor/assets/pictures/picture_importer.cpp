#include "editor/assets/pictures/picture_importer.h"

#include "editor/assets/pictures/mime_files.h"
#include "editor/core/text/problems.h"
#include "editor/core/widgets/dialogs.h"

#include <QDropEvent>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QShortcut>

namespace mimica {

PictureImporter::PictureImporter(PictureUse use, QWidget* host) : QObject(host), mUse(use), mHost(host) {
    host->setAcceptDrops(true);
    host->installEventFilter(this);
    connect(new QShortcut(QKeySequence::Paste, host), &QShortcut::activated, this, &PictureImporter::paste);
}

void PictureImporter::askForFile() {
    const QString filter =
        tr("Pictures (%1)").arg("*.png *.jpg *.jpeg *.gif *.webp *.svg") + ";;" + tr("All files (*)");
    dialogs::chooseFileToOpen(mHost, tr("Choose a picture"), filter, [this](const QString& path) {
        if (const Result<OutsideFile> file = readOutsideFile(path)) {
            read({*file});
        } else {
            Q_EMIT messageChanged(describe(file.error()));
        }
    });
}

void PictureImporter::paste() {
    take(MimeFiles::clipboard());
}

bool PictureImporter::eventFilter(QObject* watched, QEvent* event) {
    if (watched != mHost) {
        // A text field would claim Ctrl+V even when there is no text to paste.
        return event->type() == QEvent::ShortcutOverride &&
               static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste) &&
               MimeFiles::holdsFiles(MimeFiles::clipboard());
    }
    if (event->type() == QEvent::Show) {
        for (QLineEdit* field : mHost->window()->findChildren<QLineEdit*>()) {
            field->installEventFilter(this);
        }
    } else if (event->type() == QEvent::DragEnter || event->type() == QEvent::DragMove ||
               event->type() == QEvent::Drop) {
        auto* drop = static_cast<QDropEvent*>(event);
        // A move would have the file manager delete the file.
        drop->setDropAction(Qt::CopyAction);
        drop->setAccepted(MimeFiles::holdsFiles(*drop->mimeData()));
        if (drop->isAccepted() && event->type() == QEvent::Drop) {
            take(*drop->mimeData());
        }
        return true;
    }
    return false;
}

void PictureImporter::take(const QMimeData& data) {
    if (const auto files = MimeFiles::filesIn(data)) {
        read(*files);
    } else {
        Q_EMIT messageChanged(files.error());
    }
}

void PictureImporter::read(const std::vector<OutsideFile>& files) {
    if (const Result<ImportedPictures> imported = importPictures(files, mUse)) {
        Q_EMIT messageChanged(imported->cutShort ? MimeFiles::cutShortText() : QString());
        Q_EMIT picturesImported(*imported);
    } else {
        Q_EMIT messageChanged(describe(imported.error()));
    }
}

} // namespace mimica
