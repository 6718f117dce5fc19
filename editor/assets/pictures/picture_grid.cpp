#include "editor/assets/pictures/picture_grid.h"

#include "editor/assets/pictures/painter_dialog.h"
#include "editor/assets/pictures/picture_importer.h"
#include "editor/assets/pictures/thumbnail.h"
#include "editor/core/document/draft.h"
#include "editor/core/text/language.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/portraits.h"
#include "editor/core/widgets/theme.h"

#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

#include <algorithm>
#include <utility>

namespace mimica {

PictureGrid::PictureGrid(const PictureTarget& target, const QString& noneText, QWidget* parent)
    : QWidget(parent), mTarget(target), mFirstRow(noneText.isEmpty() ? 0 : 1), mList(new QListWidget),
      mProblem(controls::paragraph({}, "problem")) {
    const bool wide = target.use == PictureUse::Backdrop;
    mList->setAccessibleName(tr("Pictures"));
    mList->setViewMode(QListView::IconMode);
    mList->setMovement(QListView::Static);
    mList->setResizeMode(QListView::Adjust);
    mList->setIconSize(wide ? QSize(136, 102) : QSize(48, 48));
    mList->setGridSize(wide ? QSize(154, 132) : QSize(88, 94));
    mList->setWordWrap(true);
    mList->setMinimumSize(640, wide ? 420 : 410);
    if (!noneText.isEmpty()) {
        const QPixmap cross = theme::icon("close").pixmap(48);
        (new QListWidgetItem(cross, noneText, mList))->setSizeHint(mList->gridSize());
    }
    listKnownPictures();
    mList->setCurrentRow(0);
    connect(mList, &QListWidget::itemClicked, this, &PictureGrid::chosen);
    connect(mList, &QListWidget::itemActivated, this, &PictureGrid::chosen);

    auto* importer = new PictureImporter(target.use, this);
    connect(importer, &PictureImporter::messageChanged, this, &PictureGrid::remark);
    connect(importer, &PictureImporter::picturesImported, this, &PictureGrid::addImported);
    auto* below = new QHBoxLayout;
    if (!noneText.isEmpty()) {
        below->addWidget(controls::button("paint", tr("Paint my own"), "", [this] { paint({}); }));
    }
    if (target.use == PictureUse::Character) {
        QPushButton* paintOver = controls::button("pencil", tr("Paint on this one"), "", [this] {
            paint(currentPictureSet().value_or(PictureSet{{current().value()}, 0, turningOf(current().value())}));
        });
        paintOver->setEnabled(false);
        connect(mList, &QListWidget::currentRowChanged, paintOver,
                [this, paintOver] { paintOver->setEnabled(currentEntry() != nullptr); });
        below->addWidget(paintOver);
    }
    below->addWidget(controls::button("open", tr("From a file…"), "", [importer] { importer->askForFile(); }));
    below->addWidget(controls::button("paste", tr("Paste"), "", [importer] { importer->paste(); }));
    below->addStretch();
    mProblem->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(mList);
    layout->addLayout(below);
    layout->addWidget(mProblem);
}

const PictureGrid::Entry* PictureGrid::currentEntry() const {
    const int index = mList->currentRow() - mFirstRow;
    return index < 0 ? nullptr : &mEntries.at(static_cast<std::size_t>(index));
}

std::optional<Picture> PictureGrid::current() const {
    return currentEntry() == nullptr ? std::nullopt : std::optional(currentEntry()->picture);
}

std::optional<PictureSet> PictureGrid::currentPictureSet() const {
    const Entry* entry = currentEntry();
    if (entry == nullptr || entry->pictureSet == nullptr) {
        return std::nullopt;
    }
    return PictureSet{entry->pictureSet->pictures, entry->placeInPictureSet, entry->pictureSet->turning};
}

bool PictureGrid::isPainted() const {
    return currentEntry() != nullptr && currentEntry()->painted;
}

void PictureGrid::listKnownPictures() {
    const bool wide = mTarget.use == PictureUse::Backdrop;
    for (const std::vector<Picture>* pictures :
         wide ? std::vector{&libraryBackdrops(), &libraryFloors(), &std::as_const(mTarget.known)}
              : std::vector{&std::as_const(mTarget.known), &libraryPictures()}) {
        const auto earlier = static_cast<std::ptrdiff_t>(mEntries.size());
        for (Picture picture : *pictures) {
            picture.id = Id::None;
            if (std::none_of(mEntries.begin(), mEntries.begin() + earlier,
                             [&](const Entry& entry) { return entry.picture.bytes == picture.bytes; })) {
                insert(mList->count(), {picture});
            }
        }
    }
}

void PictureGrid::insert(int row, Entry entry) {
    const Picture& picture = entry.picture;
    auto* item = new QListWidgetItem(
        mTarget.use == PictureUse::Backdrop ? thumbnailOf(picture, mList->iconSize()) : iconOf(Sprite{&picture}),
        picture.name.empty() ? tr("My picture") : QString::fromStdString(language::ofContent(picture.name)));
    item->setSizeHint(mList->gridSize());
    mEntries.insert(mEntries.begin() + row - mFirstRow, std::move(entry));
    mList->insertItem(row, item);
}

void PictureGrid::addImported(const std::vector<Picture>& pictures) {
    addPictureSet({pictures, 0}, false);
}

void PictureGrid::remark(const QString& text) {
    mProblem->setText(text);
    mProblem->setVisible(!text.isEmpty());
}

void PictureGrid::addPictureSet(const PictureSet& pictureSet, bool painted) {
    const auto shared = std::make_shared<const PictureSet>(pictureSet);
    // A character's painting needs a draft while the user is still naming the class. Any other painting is used at
    // once.
    if (painted && mTarget.use == PictureUse::Character) {
        (new Draft(*mTarget.document, *this, tr("Paint"), [shared](Project& project) {
            PainterDialog::placeAnywhere(project, *shared, PictureUse::Character);
        }))->touch();
    }
    for (std::size_t place = 0; place < pictureSet.pictures.size(); ++place) {
        insert(mFirstRow + static_cast<int>(place), {pictureSet.pictures[place], shared, place, painted});
    }
    mList->setCurrentRow(mFirstRow + static_cast<int>(pictureSet.usual.value_or(0)));
    mList->scrollToItem(mList->currentItem());
    if (pictureSet.pictures.size() == 1 || mTarget.use == PictureUse::Character) {
        Q_EMIT chosen();
    } else if (mProblem->isHidden()) {
        remark(tr("There are several new pictures. Click the one that you want."));
    }
}

void PictureGrid::paint(const PictureSet& start) {
    (new PainterDialog(
         mTarget, start,
         [this](const PictureSet& pictureSet) {
             // Queued, so that the painter has closed before chosen() can close the dialog under it.
             QMetaObject::invokeMethod(
                 this, [this, pictureSet] { addPictureSet(pictureSet, true); }, Qt::QueuedConnection);
             return Result<void>();
         },
         this))
        ->open();
}

void choosePicture(QWidget* parent, const PictureTarget& target, const QString& noneText, const PictureCallback& then) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(PictureGrid::tr("Choose a picture"));
    auto* grid = new PictureGrid(target, noneText);
    (new QVBoxLayout(dialog))->addWidget(grid);
    QObject::connect(
        grid, &PictureGrid::chosen, dialog,
        [=] {
            dialog->accept();
            then(grid->current());
        },
        Qt::SingleShotConnection);
    dialog->open();
}

} // namespace mimica
