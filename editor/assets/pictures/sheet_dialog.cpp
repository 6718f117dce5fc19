#include "editor/assets/pictures/sheet_dialog.h"

#include "editor/core/fields/number_box.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/theme.h"
#include "stage/media/pixel_art.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

#include <span>

namespace mimica {
namespace {

constexpr QSize sheetPreviewSize(620, 360);

} // namespace

SheetDialog::SheetDialog(SpriteSheet sheet, QWidget* parent)
    : QDialog(parent), mSheet(std::move(sheet)),
      mScaled(resized(mSheet.image(),
                      mSheet.image().size().scaled(sheetPreviewSize, Qt::KeepAspectRatio).expandedTo({1, 1}))),
      mPreview(new QLabel), mColumns(new WholeNumberBox), mRows(new WholeNumberBox),
      mClearsGround(new QCheckBox(tr("Make the background see-through"), this)), mCount(controls::paragraph({})),
      mCut(controls::confirm(*this, "done", tr("Cut it"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Cut into frames"));
    mPreview->setAccessibleName(tr("Preview"));
    mPreview->setAlignment(Qt::AlignCenter);
    mPreview->setMinimumWidth(sheetPreviewSize.width());
    mClearsGround->setChecked(mSheet.hasColouredGround());
    mClearsGround->setVisible(mSheet.hasColouredGround());
    const QSize guess = mSheet.guessGrid();
    auto* fields = new QHBoxLayout;
    for (const auto& [box, name, count] :
         {std::tuple(mColumns, tr("Columns"), guess.width()), std::tuple(mRows, tr("Rows"), guess.height())}) {
        box->setAccessibleName(name);
        box->setRange(1, SpriteSheet::mostAlong);
        box->setValue(count);
        connect(box, &QSpinBox::valueChanged, this, &SheetDialog::showCells);
        fields->addWidget(controls::label(name));
        fields->addWidget(box);
    }
    fields->addStretch();
    fields->addWidget(mClearsGround);
    auto* ending = new QHBoxLayout;
    ending->addWidget(mCount, 1);
    ending->addWidget(controls::button({}, tr("Leave it whole"), "", [this] { reject(); }));
    ending->addWidget(mCut);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(controls::label(tr("Is each picture in a box of its own?"), "heading"));
    layout->addWidget(mPreview, 1);
    layout->addLayout(fields);
    layout->addLayout(ending);
    showCells();
}

QSize SheetDialog::grid() const {
    return {mColumns->value(), mRows->value()};
}

void SheetDialog::showCells() {
    const std::vector<QRect> cells = mSheet.filledCells(grid());
    const std::size_t taken = std::min(cells.size(), mostFrames);
    const QTransform toPreview = QTransform::fromScale(1.0 * mScaled.width() / mSheet.image().width(),
                                                       1.0 * mScaled.height() / mSheet.image().height());
    QPixmap preview(mScaled.size());
    preview.fill(theme::faint);
    QPainter painter(&preview);
    // What is left out shows only faintly.
    painter.setOpacity(0.25);
    painter.drawImage(0, 0, mScaled);
    painter.setOpacity(1);
    painter.setPen(QPen(theme::colour("accent"), 2));
    for (const QRect& cell : std::span(cells).first(taken)) {
        const QRectF box = toPreview.mapRect(QRectF(cell));
        painter.fillRect(box, theme::paper);
        painter.drawImage(box, mScaled, box);
        painter.drawRect(box.adjusted(1, 1, -1, -1));
    }
    painter.end();
    mPreview->setPixmap(preview);
    mCut->setEnabled(taken > 1);
    mCount->setText(taken < 2              ? tr("Set how many columns and rows of pictures there are.")
                    : taken < cells.size() ? tr("Only the first %1 of %2 frames are kept.").arg(taken).arg(cells.size())
                                           : tr("%1 frames. Empty boxes are left out.").arg(taken));
}

void SheetDialog::openFor(const Picture& picture, const ImportedPictures& latest, QWidget* parent,
                          const CutCallback& then) {
    if (std::optional<SpriteSheet> sheet = SpriteSheet::of(picture, latest)) {
        auto* dialog = new SheetDialog(std::move(*sheet), parent);
        connect(dialog, &QDialog::accepted, parent,
                [dialog, then] { then(dialog->mSheet.cut(dialog->grid(), dialog->mClearsGround->isChecked())); });
        dialog->open();
    }
}

void SheetDialog::offerFor(const ImportedPictures& imported, QWidget* parent, const CutCallback& then) {
    const std::optional<SpriteSheet> stored =
        imported.original->empty() ? std::nullopt : SpriteSheet::of(imported.pictures.front());
    if (stored && stored->looksLikeOne()) {
        // Queued, so that it opens in front of a window that is itself only about to open.
        QMetaObject::invokeMethod(
            parent, [=] { openFor(imported.pictures.front(), imported, parent, then); }, Qt::QueuedConnection);
    }
}

} // namespace mimica
