#include "editor/challenge/folder_field.h"

#include "editor/document/preferences.h"
#include "editor/widgets/controls.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>

namespace mimica {

FolderField::FolderField(QWidget* parent) : QWidget(parent), mPath(new QLineEdit(Preferences::handInFolder())) {
    mPath->setAccessibleName(tr("Folder"));
    connect(mPath, &QLineEdit::returnPressed, this, &FolderField::chosen);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(mPath, 1);
    row->addWidget(controls::button("open", tr("Choose a folder…"), "", [this] { browse(); }));
}

QString FolderField::path() const {
    return mPath->text();
}

void FolderField::remember() const {
    Preferences::setHandInFolder(QDir(path()).absolutePath());
}

void FolderField::browse() {
    auto* dialog = new QFileDialog(this, tr("The folder for hand-ins"), path());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        mPath->setText(dialog->selectedFiles().constFirst());
        Q_EMIT chosen();
    });
    dialog->open();
}

} // namespace mimica
