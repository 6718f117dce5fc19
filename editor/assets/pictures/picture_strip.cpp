#include "editor/assets/pictures/picture_strip.h"

#include "asmobj/support/limits.h"
#include "editor/assets/pictures/big_tool.h"
#include "editor/assets/pictures/thumbnail.h"
#include "editor/core/widgets/theme.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QSignalBlocker>
#include <QToolButton>

namespace mimica {
namespace {

constexpr int iconSide = 44;
/// The item role that holds the cache key of the image behind a row's icon. Scaling every icon after each stroke would
/// be noticeably slow.
constexpr int imageRole = Qt::UserRole;

QIcon iconOn(const QImage& image) {
    QImage card(2 * iconSide, 2 * iconSide, QImage::Format_RGB32);
    card.fill(theme::paper);
    const QImage small = image.scaled(card.size(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QPainter(&card).drawImage(card.rect().center() - small.rect().center(), small);
    return thumbnailOf(card);
}

} // namespace

PictureStrip::PictureStrip(PaintDocument& painting, QWidget* parent)
    : QWidget(parent), mPainting(painting), mList(new QListWidget),
      mDelete(bigTool("delete", tr("Delete"), [this] { mPainting.remove(); })),
      mUsual(controls::button("pin", tr("Use as the usual picture"), "", [this] { mPainting.makeUsual(); })),
      mEarlier(controls::iconTool("chevron-up", tr("Move this picture up"), [this] { mPainting.moveBy(-1); })),
      mLater(controls::iconTool("chevron-down", tr("Move this picture down"), [this] { mPainting.moveBy(1); })) {
    mList->setAccessibleName(tr("Its pictures"));
    mList->setIconSize({iconSide, iconSide});
    mList->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    mList->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    mList->setMinimumHeight(2 * iconSide + 16);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(0);
    buttons->addWidget(bigTool("add", tr("Add"), [this] { mPainting.addBlank(); }));
    buttons->addWidget(bigTool("copy", tr("Copy"), [this] { mPainting.copy(); }));
    buttons->addWidget(bigTool("rename", tr("Rename"), [this] { askForName(); }));
    buttons->addWidget(mDelete);
    auto* heading = new QHBoxLayout;
    heading->addWidget(controls::label(tr("Its pictures"), "heading"), 1);
    heading->addWidget(mEarlier);
    heading->addWidget(mLater);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(heading);
    layout->addWidget(mList, 1);
    layout->addLayout(buttons);
    layout->addWidget(mUsual);
    refresh();
    connect(&painting, &PaintDocument::changed, this, &PictureStrip::refresh);
    connect(mList, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0) {
            mPainting.select(static_cast<std::size_t>(row));
        }
    });
    connect(mList, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        mPainting.setFrame(static_cast<std::size_t>(mList->row(item)), item->checkState() == Qt::Checked);
    });
    connect(mList, &QListWidget::itemDoubleClicked, this, &PictureStrip::askForName);
}

void PictureStrip::askForName() {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rename"));
    dialog->setLabelText(tr("Name"));
    dialog->setTextValue(QString::fromStdString(mPainting.page().picture.name));
    // The limit leaves room for the class's name and a number to be added.
    dialog->findChild<QLineEdit*>()->setMaxLength(limits::nameLength / 2);
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this](const QString& name) { mPainting.rename(name.simplified().toStdString()); });
    dialog->open();
}

void PictureStrip::refresh() {
    const QSignalBlocker blocker(mList);
    int row = 0;
    for (const PaintDocument::Page& page : mPainting.pages()) {
        QListWidgetItem* item = row < mList->count() ? mList->item(row) : new QListWidgetItem(mList);
        ++row;
        const QString name =
            page.picture.name.empty() ? tr("Picture %1").arg(row) : QString::fromStdString(page.picture.name);
        item->setText(page.usual ? tr("%1 (usual)").arg(name) : name);
        const bool flips = mPainting.flipping().when != Flipping::When::Never;
        item->setData(Qt::CheckStateRole, flips ? QVariant(page.isFrame ? Qt::Checked : Qt::Unchecked) : QVariant());
        item->setSizeHint({0, iconSide + 6});
        if (item->data(imageRole).toLongLong() != page.image.cacheKey()) {
            item->setData(imageRole, page.image.cacheKey());
            item->setIcon(iconOn(page.image));
        }
    }
    while (mList->count() > row) {
        delete mList->takeItem(row);
    }
    mList->setCurrentRow(static_cast<int>(mPainting.current()));
    mEarlier->setEnabled(mList->currentRow() > 0);
    mLater->setEnabled(mList->currentRow() < row - 1);
    mDelete->setEnabled(row > 1);
    mUsual->setEnabled(!mPainting.page().usual);
}

} // namespace mimica
