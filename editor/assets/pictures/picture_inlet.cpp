#include "editor/assets/pictures/picture_inlet.h"

#include "editor/assets/pictures/incoming.h"
#include "editor/core/text/problems.h"
#include "editor/core/widgets/dialogs.h"

#include <QDropEvent>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QShortcut>

namespace mimica {

PictureInlet::PictureInlet(PictureUse use, QWidget* host) : QObject(host), mUse(use), mHost(host) {
    host->setAcceptDrops(true);
    host->installEventFilter(this);
    connect(new QShortcut(QKeySequence::Paste, host), &QShortcut::activated, this, &PictureInlet::paste);
}

void PictureInlet::askForFile() {
    const QString filter =
        tr("Pictures (%1)").arg("*.png *.jpg *.jpeg *.gif *.webp *.svg") + ";;" + tr("All files (*)");
    dialogs::chooseFileToOpen(mHost, tr("Choose a picture"), filter, [this](const QString& path) {
        if (const Result<OutsideFile> file = readOutsideFile(path)) {
            read({*file});
        } else {
            Q_EMIT remarked(describe(file.error()));
        }
    });
}

void PictureInlet::paste() {
    take(Incoming::clipboard());
}

bool PictureInlet::eventFilter(QObject* watched, QEvent* event) {
    if (watched != mHost) {
        // A text field would claim Ctrl+V even when there is no text to paste.
        return event->type() == QEvent::ShortcutOverride &&
               static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste) &&
               Incoming::holdsFiles(Incoming::clipboard());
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
        drop->setAccepted(Incoming::holdsFiles(*drop->mimeData()));
        if (drop->isAccepted() && event->type() == QEvent::Drop) {
            take(*drop->mimeData());
        }
        return true;
    }
    return false;
}

void PictureInlet::take(const QMimeData& data) {
    if (const auto files = Incoming::filesIn(data)) {
        read(*files);
    } else {
        Q_EMIT remarked(files.error());
    }
}

void PictureInlet::read(const std::vector<OutsideFile>& files) {
    if (const Result<ImportedPictures> imported = importPictures(files, mUse)) {
        Q_EMIT remarked(imported->cutShort ? Incoming::cutShortText() : QString());
        Q_EMIT arrived(imported->pictures);
    } else {
        Q_EMIT remarked(describe(imported.error()));
    }
}

} // namespace mimica
