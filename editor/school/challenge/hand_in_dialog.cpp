#include "editor/school/challenge/hand_in_dialog.h"

#include "asmobj/support/limits.h"
#include "editor/core/text/problems.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/workspace/workspace.h"
#include "editor/school/challenge/folder_field.h"
#include "editor/school/challenge/hand_in.h"
#include "stage/platform/host.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace mimica {

HandInDialog::HandInDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), mWorkspace(workspace),
      mName(new QLineEdit(QString::fromStdString(workspace.project().challenge.value().pupil))),
      mFolder(new FolderField), mProblem(controls::paragraph({}, "problem")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Hand in"));
    setMinimumWidth(560);
    mName->setAccessibleName(tr("Your name"));
    mName->setMaxLength(limits::nameLength);
    mProblem->setMinimumHeight(2 * fontMetrics().lineSpacing());
    QPushButton* done = controls::confirm(*this, "done", tr("Hand it in"));

    auto* form = new QFormLayout(this);
    form->addRow(controls::label(tr("Give your teacher a copy"), "heading"));
    form->addRow(controls::paragraph(platform::isInBrowser()
                                         ? tr("The copy goes to your downloads. Send that file to your teacher.")
                                         : tr("Your teacher will tell you the folder. You can hand in again later."),
                                     "hint"));
    form->addRow(tr("Your name"), mName);
    form->addRow(tr("Folder"), mFolder);
    form->setRowVisible(mFolder, !platform::isInBrowser());
    form->addRow(mProblem);
    form->addRow(controls::closingRow(*this, done));
    mName->setFocus();
}

void HandInDialog::accept() {
    const QString name = mName->text().simplified();
    if (name.isEmpty()) {
        mProblem->setText(tr("Type your name, so that your teacher knows whose it is."));
        mName->setFocus();
    } else if (!platform::isInBrowser() && !QFileInfo(mFolder->path()).isDir()) {
        mProblem->setText(mFolder->path().isEmpty() ? tr("Choose the folder to put it in.")
                                                    : tr("There is no such folder. Choose another."));
    } else if (const Result<QString> path =
                   handIn(withOpenSettings(mWorkspace.project(), mWorkspace.run().settings()), name, mFolder->path());
               !path) {
        mProblem->setText(tr("It is not handed in. %1").arg(describe(path.error())));
    } else {
        mFolder->remember();
        QDialog::accept();
        mWorkspace.tell(tr("Handed in as “%1”.").arg(QFileInfo(*path).fileName()));
    }
}

} // namespace mimica
