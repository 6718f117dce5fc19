#include "editor/assets/pictures/picture_grid.h"

#include "editor/assets/pictures/painter_dialog.h"
#include "editor/assets/pictures/picture_filter.h"
#include "editor/assets/pictures/picture_importer.h"
#include "editor/assets/pictures/picture_library.h"
#include "editor/assets/pictures/sheet_dialog.h"
#include "editor/assets/pictures/thumbnail.h"
#include "editor/core/document/draft.h"
#include "editor/core/text/language.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/portraits.h"
#include "editor/core/widgets/theme.h"

#include <QCheckBox>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

#include <algorithm>
#include <utility>

namespace mimica {

PictureGrid::PictureGrid(const PictureTarget& target, const QString& noneText, QWidget* parent)
    : QWidget(parent), mTarget(target), mFirstRow(noneText.isEmpty() ? 0 : 1), mFilter(new PictureFilter(target.use)),
      mList(new QListWidget),
      mNothingFound(controls::paragraph(tr("No picture here. Try another word, or paint your own."), "hint")),
      mProblem(controls::paragraph({}, "problem")) {
    const bool wide = target.use == PictureUse::Backdrop;
    mList->setAccessibleName(tr("Pictures"));
    mList->setViewMode(QListView::IconMode);
    mList->setMovement(QListView::Static);
    mList->setResizeMode(QListView::Adjust);
    mList->setIconSize(wide ? QSize(136, 102) : QSize(48, 48));
    mList->setGridSize(wide ? QSize(154, 132) : QSize(88, 94));
    mList->setWordWrap(true);
    mList->setMinimumSize(640, wide ? 400 : 384);
    if (!noneText.isEmpty()) {
        const QPixmap cross = theme::icon("close").pixmap(48);
        (new QListWidgetItem(cross, noneText, mList))->setSizeHint(mList->gridSize());
    }
    listKnownPictures();
    mList->setCurrentRow(0);
    connect(mList, &QListWidget::itemClicked, this, &PictureGrid::chosen);
    connect(mList, &QListWidget::itemActivated, this, &PictureGrid::chosen);

    connect(mList, &QListWidget::currentRowChanged, this, &PictureGrid::followCurrent);
    connect(mFilter, &PictureFilter::changed, this, &PictureGrid::narrow);
    connect(mFilter, &PictureFilter::entered, this, &PictureGrid::chooseFirstShown);
    mNothingFound->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(mList->viewport()))->addWidget(mNothingFound);
    mNothingFound->hide();
    mProblem->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(mFilter);
    layout->addWidget(mList);
    layout->addLayout(makeCommands(!noneText.isEmpty()));
    layout->addWidget(mProblem);
    followCurrent();
}

QLayout* PictureGrid::makeCommands(bool canPaint) {
    auto* importer = new PictureImporter(mTarget.use, this);
    connect(importer, &PictureImporter::messageChanged, this, &PictureGrid::remark);
    connect(importer, &PictureImporter::picturesImported, this, &PictureGrid::addImported);
    auto* row = new QHBoxLayout;
    if (canPaint) {
        row->addWidget(controls::button("paint", tr("Paint my own"), "", [this] { paint({}); }));
    }
    if (mTarget.use == PictureUse::Character) {
        mPaintOver = controls::button("pencil", tr("Paint on this one"), "", [this] {
            paint(currentArtwork().value_or(Artwork{{{current().value()}, 0, turningOf(current().value())}}));
        });
        row->addWidget(mPaintOver);
    }
    row->addWidget(controls::button("open", tr("From a file…"), "", [importer] { importer->askForFile(); }));
    row->addWidget(controls::button("paste", tr("Paste"), "", [importer] { importer->paste(); }));
    row->addStretch();
    if (mTarget.use == PictureUse::Character) {
        mCut = controls::button("cut-sheet", tr("Cut into frames…"), "", [this] {
            SheetDialog::openFor(
                current().value(), mLatestImport, this,
                [this, name = current()->name](const std::vector<Picture>& frames) { addFrames(frames, name); });
        });
        mFlips = new QCheckBox(tr("Flip-book"));
        mFlips->setIcon(theme::icon("flip-book"));
        mFlips->setToolTip(tr("Its pictures take turns, so that it looks alive"));
        row->addWidget(mCut);
        row->addWidget(mFlips);
    }
    return row;
}

void PictureGrid::followCurrent() {
    if (mTarget.use != PictureUse::Character) {
        return;
    }
    const Entry* entry = currentEntry();
    const Artwork* artwork = entry == nullptr ? nullptr : entry->artwork.get();
    const bool hasFrames = artwork != nullptr ? artwork->frames.size() > 1
                                              : entry != nullptr && PictureLibrary::flipBookOf(entry->picture);
    mPaintOver->setEnabled(entry != nullptr);
    mCut->setVisible(entry != nullptr && entry->picture.format == PictureFormat::Png && !hasFrames);
    mFlips->setVisible(hasFrames);
    mFlips->setChecked(artwork != nullptr && artwork->flips());
}

void PictureGrid::narrow() {
    bool isAnyShown = false;
    for (int row = 0; row < mList->count(); ++row) {
        const Entry* entry = row < mFirstRow ? nullptr : &mEntries.at(static_cast<std::size_t>(row - mFirstRow));
        const bool isShown = entry == nullptr ? mFilter->admitsAll() : mFilter->admits(entry->picture, entry->isOwn);
        mList->setRowHidden(row, !isShown);
        isAnyShown = isAnyShown || isShown;
    }
    mNothingFound->setVisible(!isAnyShown);
    mList->scrollToTop();
}

void PictureGrid::chooseFirstShown() {
    // A picture whose own name was typed comes before those that are found by other words.
    std::optional<int> best;
    for (int row = mList->count() - 1; row >= 0; --row) {
        best = mList->isRowHidden(row) ? best : row;
    }
    for (const QListWidgetItem* named : mList->findItems(mFilter->query(), Qt::MatchFixedString)) {
        best = mList->row(named);
    }
    if (best && !mFilter->admitsAll()) {
        mList->setCurrentRow(*best);
        Q_EMIT chosen();
    }
}

const PictureGrid::Entry* PictureGrid::currentEntry() const {
    const int index = mList->currentRow() - mFirstRow;
    return index < 0 ? nullptr : &mEntries.at(static_cast<std::size_t>(index));
}

std::optional<Picture> PictureGrid::current() const {
    return currentEntry() == nullptr ? std::nullopt : std::optional(currentEntry()->picture);
}

std::optional<Artwork> PictureGrid::currentArtwork() const {
    const Entry* entry = currentEntry();
    const bool flips = mFlips != nullptr && mFlips->isChecked();
    if (entry == nullptr || entry->artwork == nullptr) {
        return entry != nullptr && flips ? PictureLibrary::flipBookOf(entry->picture) : std::nullopt;
    }
    Artwork artwork = *entry->artwork;
    artwork.usual = entry->placeInArtwork;
    if (flips != artwork.flips()) {
        artwork.flipping.when = flips ? Flipping::When::Always : Flipping::When::Never;
    }
    return artwork;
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
            // A new character gets its further frames with the first.
            const bool comesAlong = mTarget.use == PictureUse::Character && PictureLibrary::isFurtherFrame(picture);
            if (!comesAlong && std::none_of(mEntries.begin(), mEntries.begin() + earlier,
                                            [&](const Entry& entry) { return entry.picture.bytes == picture.bytes; })) {
                insert(mList->count(),
                       {.picture = picture,
                        .isOwn = std::ranges::count(mTarget.known, picture.bytes, &Picture::bytes) > 0});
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

void PictureGrid::addImported(const ImportedPictures& imported) {
    mLatestImport = imported;
    addArtwork(Artwork::ofFrames(imported.pictures,
                                 imported.pictures.size() > 1 ? Flipping::When::Always : Flipping::When::Never),
               false);
    if (mTarget.use == PictureUse::Character) {
        SheetDialog::offerFor(imported, this,
                              [this, name = imported.pictures.front().name](const std::vector<Picture>& frames) {
                                  addFrames(frames, name);
                              });
    }
}

void PictureGrid::addFrames(std::vector<Picture> frames, const std::string& name) {
    for (std::size_t index = 0; index < frames.size() && !name.empty(); ++index) {
        frames[index].name = index == 0 ? name : name + " " + std::to_string(index + 1);
    }
    addArtwork(Artwork::ofFrames(std::move(frames), Flipping::When::Always), false);
}

void PictureGrid::remark(const QString& text) {
    mProblem->setText(text);
    mProblem->setVisible(!text.isEmpty());
}

void PictureGrid::addArtwork(const Artwork& artwork, bool painted) {
    const auto shared = std::make_shared<const Artwork>(artwork);
    // A character's painting needs a draft while the user is still naming the class. Any other painting is used at
    // once.
    if (painted && mTarget.use == PictureUse::Character) {
        (new Draft(*mTarget.document, *this, tr("Paint"), [shared](Project& project) {
            PainterDialog::placeAnywhere(project, *shared, PictureUse::Character);
        }))->touch();
    }
    mFilter->clear();
    for (std::size_t place = 0; place < artwork.pictures.size(); ++place) {
        insert(mFirstRow + static_cast<int>(place), {artwork.pictures[place], shared, place, painted});
    }
    mList->setCurrentRow(mFirstRow + static_cast<int>(artwork.usual.value_or(0)));
    mList->scrollToItem(mList->currentItem());
    if (artwork.pictures.size() == 1 || mTarget.use == PictureUse::Character) {
        Q_EMIT chosen();
    } else if (mProblem->isHidden()) {
        remark(tr("There are several new pictures. Click the one that you want."));
    }
}

void PictureGrid::paint(const Artwork& start) {
    (new PainterDialog(
         mTarget, start,
         [this](const Artwork& artwork) {
             // Queued, so that the painter has closed before chosen() can close the dialog under it.
             QMetaObject::invokeMethod(this, [this, artwork] { addArtwork(artwork, true); }, Qt::QueuedConnection);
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
