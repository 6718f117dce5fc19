#include "editor/assets/pictures/backdrop_field.h"

#include "asmobj/visual/edit/class_pictures.h"
#include "asmobj/visual/edit/edits.h"
#include "editor/assets/pictures/painter_dialog.h"
#include "editor/assets/pictures/picture_grid.h"
#include "editor/assets/pictures/picture_importer.h"
#include "editor/assets/pictures/thumbnail.h"
#include "editor/core/document/draft.h"
#include "editor/core/widgets/controls.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

#include <algorithm>
#include <utility>

namespace mimica {
namespace {

constexpr QSize previewSize(120, 90);

bool isAmong(const std::vector<Picture>& pictures, const Picture& picture) {
    return std::ranges::count(pictures, picture.bytes, &Picture::bytes) > 0;
}

} // namespace

void setBackdrop(Project& project, Scene& scene, const std::optional<Picture>& picture) {
    const Id old = std::exchange(scene.backdrop, Id::None);
    const auto unused =
        usesOf(project, old) == 0 ? std::ranges::find(project.pictures, old, &Picture::id) : project.pictures.end();
    if (unused != project.pictures.end() && picture && (picture->id == old || picture->bytes == unused->bytes)) {
        unused->format = picture->format;
        unused->bytes = picture->bytes;
        scene.backdrop = old;
        return;
    }
    // An unused backdrop is removed from the project only if the library has it too.
    if (unused != project.pictures.end() &&
        (isAmong(libraryBackdrops(), *unused) || isAmong(libraryFloors(), *unused))) {
        project.pictures.erase(unused);
    }
    scene.backdrop = picture ? edits::addPicture(project, *picture) : Id::None;
}

BackdropField::BackdropField(Document& document, const Scene& scene, std::function<Scene()> draft, QWidget* parent)
    : QWidget(parent), mDocument(document), mKnown(document.project()->pictures), mDraft(std::move(draft)),
      mPreview(controls::paragraph({}, "hint")), mTiled(new QCheckBox(tr("Repeat it in every cell"))),
      mRemove(controls::button("close", tr("No picture"), "", [this] { take(std::nullopt); })),
      mProblem(controls::paragraph({}, "problem")) {
    const Project& project = *document.project();
    mUnkept = new Draft(document, *this, tr("Paint"), [this](Project& edited) {
        if (holdsNewPicture()) {
            PainterDialog::placeAnywhere(edited, {{{*mPicture}}}, PictureUse::Backdrop);
        }
    });
    mPreview->setFixedSize(previewSize + QSize(2, 2));
    mPreview->setFrameShape(QFrame::StyledPanel);
    mPreview->setAlignment(Qt::AlignCenter);
    mPreview->setAccessibleName(tr("Background picture"));
    mProblem->hide();
    auto* importer = new PictureImporter(PictureUse::Backdrop, this);
    connect(importer, &PictureImporter::picturesImported, this,
            [this](const ImportedPictures& imported) { choose(imported.pictures.front()); });
    connect(importer, &PictureImporter::messageChanged, this, [this](const QString& text) {
        mProblem->setText(text);
        mProblem->setVisible(!text.isEmpty());
    });

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(mPreview, 0, 0, 3, 1);
    layout->addWidget(controls::button("picture", tr("Choose…"), "",
                                       [this] {
                                           choosePicture(this, target(), tr("No picture"),
                                                         [this](const std::optional<Picture>& one) { choose(one); });
                                       }),
                      0, 1);
    layout->addWidget(controls::button("paint", tr("Paint…"), "", [this] { paint(); }), 0, 2);
    layout->addWidget(controls::button("paste", tr("Paste"), "", [importer] { importer->paste(); }), 1, 1);
    layout->addWidget(mRemove, 1, 2);
    layout->addWidget(mTiled, 2, 1, 1, 2);
    layout->addWidget(mProblem, 3, 0, 1, 3);
    mTiled->setChecked(scene.tiled);
    const Picture* picture = project.findPicture(scene.backdrop);
    take(picture == nullptr ? std::nullopt : std::optional(*picture));
}

void BackdropField::applyTo(Project& project, Scene& scene) const {
    setBackdrop(project, scene, mPicture);
    scene.tiled = mTiled->isChecked();
}

bool BackdropField::holdsNewPicture() const {
    return mPicture && !isAmong(mKnown, *mPicture) && !isAmong(libraryBackdrops(), *mPicture) &&
           !isAmong(libraryFloors(), *mPicture);
}

PictureTarget BackdropField::target() const {
    const Scene scene = mDraft();
    return {&mDocument, PictureUse::Backdrop, mKnown,
            mTiled->isChecked() ? QSizeF(1, 1) : QSizeF(scene.columns, scene.rows),
            QColor(QString::fromStdString(scene.background))};
}

void BackdropField::take(const std::optional<Picture>& picture) {
    mPicture = picture;
    mUnkept->touch();
    mRemove->setEnabled(picture.has_value());
    mPreview->setAccessibleDescription(picture ? QString::fromStdString(picture->name) : QString());
    if (picture) {
        mPreview->setPixmap(thumbnailOf(*picture, previewSize).pixmap(previewSize));
    } else {
        mPreview->setText(tr("Only the colour"));
        mTiled->setChecked(false);
    }
}

void BackdropField::choose(const std::optional<Picture>& picture) {
    take(picture);
    if (picture && (isAmong(libraryFloors(), *picture) || isAmong(libraryBackdrops(), *picture))) {
        mTiled->setChecked(isAmong(libraryFloors(), *picture));
    }
}

void BackdropField::paint() {
    (new PainterDialog(
         target(), mPicture ? Artwork{{{*mPicture}, 0}} : Artwork(),
         [this](const PictureSet& pictureSet) {
             take(pictureSet.pictures.front());
             return Result<void>();
         },
         this))
        ->open();
}

} // namespace mimica
