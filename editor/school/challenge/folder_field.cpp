#include "editor/school/challenge/folder_field.h"

#include "editor/core/files/preferences.h"
#include "editor/core/widgets/controls.h"
#include "stage/platform/files.h"
#include "stage/platform/host.h"

#include <QBoxLayout>
#include <QDir>
#include <QLineEdit>
#include <QPushButton>

namespace mimica {

FolderField::FolderField(QWidget* parent)
    : QWidget(parent), mPath(new QLineEdit(platform::isInBrowser() ? QString() : Preferences::handInFolder())) {
    mPath->setAccessibleName(tr("Folder"));
    connect(mPath, &QLineEdit::returnPressed, this, &FolderField::chosen);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(mPath, 1);
    mPath->setHidden(platform::isInBrowser());
    row->addWidget(controls::button("open", platform::isInBrowser() ? tr("Choose the files…") : tr("Choose a folder…"),
                                    "", [this] { browse(); }));
}

QString FolderField::path() const {
    return mPath->text();
}

void FolderField::remember() const {
    Preferences::setHandInFolder(QDir(path()).absolutePath());
}

void FolderField::browse() {
    platform::askForPath(this, {platform::PathQuestion::Kind::Folder, tr("The folder for hand-ins"), {}, path()},
                         [this](const QString& folder) {
                             mPath->setText(folder);
                             Q_EMIT chosen();
                         });
}

} // namespace mimica
