#include "editor/hierarchy/cast/new_class_dialog.h"

#include "asmobj/support/limits.h"
#include "asmobj/visual/edit/edits.h"
#include "editor/assets/pictures/mime_files.h"
#include "editor/assets/pictures/painter_dialog.h"
#include "editor/assets/pictures/picture_files.h"
#include "editor/assets/pictures/picture_grid.h"
#include "editor/core/fields/choices.h"
#include "editor/core/text/language.h"
#include "editor/core/text/problems.h"
#include "editor/core/widgets/controls.h"
#include "stage/media/picture_loader.h"

#include <QBitmap>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegion>

namespace mimica {

namespace {

/// The dial that shows a library sprite's own view for each direction. It is empty if the picture has no such views.
std::vector<DialRange> libraryDialOf(Project& project, Id picture) {
    const Picture* usual = project.findPicture(picture);
    std::vector<DialRange> dial;
    for (const Picture& view : usual == nullptr ? std::vector<Picture>() : otherViewsOf(*usual)) {
        dial.push_back({45 + 90 * static_cast<double>(dial.size()), edits::addPicture(project, view)});
    }
    if (!dial.empty()) {
        dial.push_back({315, picture});
    }
    return dial;
}

/// A long, thin picture such as a paddle would be tiny in one cell, so its class gets a body three cells long.
void fitBodyToPicture(Project& project, Id type) {
    const Picture* picture = project.findPicture(project.classAt(type).picture);
    const int length = 3 * project.grid;
    const auto paintedIn = [&](QSize room) {
        return QRegion(QBitmap::fromImage(renderPicture(*picture, room).createAlphaMask())).boundingRect().size();
    };
    const QSize painted = picture == nullptr ? QSize() : paintedIn({length, length});
    // A thin drawing on a square page shrinks in a thin body, and is left alone.
    if (!painted.isEmpty() && std::min(painted.width(), painted.height()) <= project.grid &&
        std::max(paintedIn(painted).width(), paintedIn(painted).height()) > 2 * project.grid) {
        edits::changeBody(project, type,
                          [&](Body& body) { body.size = {1.0 * painted.width(), 1.0 * painted.height()}; });
    }
}

} // namespace

void setClassPicture(Project& project, Id type, const std::optional<Picture>& picture) {
    CharacterClass& changed = project.classAt(type);
    // A dial that the user has set herself stays. Looking at the old one adds pictures, so that is done on a copy.
    Project copy = project;
    const bool hasOwnDial = !changed.dial.empty() && changed.dial != libraryDialOf(copy, changed.picture);
    changed.picture = picture ? edits::addPicture(project, *picture) : Id::None;
    // A flip-book of other pictures would hide the new one.
    if (changed.flipBook && std::ranges::count(changed.flipBook->pictures, changed.picture) == 0) {
        changed.flipBook.reset();
    }
    if (!hasOwnDial) {
        changed.dial = libraryDialOf(project, changed.picture);
    }
    if (Body body = project.bodyOf(type); picture && body.turning != turningOf(*picture)) {
        body.turning = turningOf(*picture);
        project.classAt(type).body = body;
    }
}

NewClassDialog::NewClassDialog(Workspace& workspace, Id parentClass, QWidget* parent)
    : QDialog(parent), mWorkspace(workspace),
      mPictures(new PictureGrid(PictureTarget::character(workspace.document(), workspace.project()), tr("No picture"))),
      mName(new QLineEdit), mParent(new QComboBox), mProblem(controls::paragraph({}, "problem")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("New character"));
    mName->setAccessibleName(tr("Name"));
    mName->setMaxLength(limits::nameLength);
    mParent->setAccessibleName(tr("Is a kind of"));
    listClasses(*mParent, workspace.project(), tr("Nothing else"), parentClass);
    QPushButton* make = controls::button("done", tr("Make it"), "green", [this] { accept(); });
    make->setDefault(true);

    auto* fields = new QHBoxLayout;
    fields->addWidget(controls::label(tr("Name")));
    fields->addWidget(mName, 1);
    fields->addSpacing(12);
    fields->addWidget(controls::label(tr("Is a kind of")));
    fields->addWidget(mParent, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(controls::label(tr("What does it look like?"), "heading"));
    layout->addWidget(mPictures, 1);
    layout->addLayout(fields);
    layout->addLayout(controls::closingRow(*this, make, mProblem));

    connect(mPictures, &PictureGrid::chosen, this, &NewClassDialog::suggestName);
    suggestName();
}

void NewClassDialog::startWith(const ImportedPictures& imported) {
    mPictures->remark(imported.cutShort ? MimeFiles::cutShortText() : QString());
    mPictures->addImported(imported);
}

void NewClassDialog::reject() {
    mPictures->isPainted() ? PainterDialog::askBeforeLeaving(*this) : QDialog::reject();
}

void NewClassDialog::suggestName() {
    if (!mName->isModified()) {
        const std::optional<Picture> picture = mPictures->current();
        const QString wanted = picture && !picture->name.empty()
                                   ? QString::fromStdString(language::ofContent(picture->name))
                                   : tr("Thing");
        std::vector<std::string> taken;
        std::ranges::transform(mWorkspace.project().classes, std::back_inserter(taken), &CharacterClass::name);
        mName->setText(
            QString::fromStdString(edits::freshName((wanted.left(1).toUpper() + wanted.mid(1)).toStdString(), taken)));
        mName->selectAll();
    }
    mName->setFocus();
}

void NewClassDialog::accept() {
    const QString name = mName->text().simplified();
    Id made = Id::None;
    const Result<void> result = mWorkspace.document().tryEdit(tr("New %1").arg(name), [&](Project& project) {
        made = edits::addClass(project, name.toStdString(), chosenId(*mParent));
        if (const std::optional<Artwork> artwork = mPictures->currentArtwork()) {
            applyArtwork(project, made, *artwork);
        } else {
            setClassPicture(project, made, mPictures->current());
        }
        fitBodyToPicture(project, made);
    });
    if (result) {
        mWorkspace.selectClass(made);
        QDialog::accept();
    } else {
        mProblem->setText(describe(result.error()));
    }
}

} // namespace mimica
