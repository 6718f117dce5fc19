#include "editor/images/picture_grid.h"

#include "editor/images/picture_files.h"
#include "editor/text/problems.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/portraits.h"
#include "editor/widgets/theme.h"

#include <QDialog>
#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

#include <algorithm>

namespace mimica {
namespace {

constexpr QSize tile(88, 78);

} // namespace

PictureGrid::PictureGrid(const Project& project, const QString& noneText, QWidget* parent)
    : QWidget(parent), mList(new QListWidget), mProblem(controls::paragraph({}, "problem")) {
    mList->setAccessibleName(tr("Pictures"));
    mList->setViewMode(QListView::IconMode);
    mList->setMovement(QListView::Static);
    mList->setResizeMode(QListView::Adjust);
    mList->setIconSize({48, 48});
    mList->setGridSize(tile);
    mList->setMinimumSize(7 * tile.width() + 24, 4 * tile.height() + 30);
    (new QListWidgetItem(theme::icon("close"), noneText, mList))->setSizeHint(tile);
    mList->setCurrentRow(0);
    std::ranges::for_each(project.pictures, [this](const Picture& picture) { add(picture); });
    for (const Picture& picture : libraryPictures()) {
        if (std::ranges::count(project.pictures, picture.bytes, &Picture::bytes) == 0) {
            add(picture);
        }
    }
    connect(mList, &QListWidget::itemClicked, this, &PictureGrid::chosen);
    connect(mList, &QListWidget::itemActivated, this, &PictureGrid::chosen);

    auto* below = new QHBoxLayout;
    below->addWidget(controls::button("open", tr("From a file…"), "", [this] {
        dialogs::chooseFileToOpen(this, tr("Choose a picture"), tr("Pictures (*.svg *.png *.jpg *.jpeg)"),
                                  [this](const QString& path) { addFile(path); });
    }));
    below->addWidget(mProblem, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(mList);
    layout->addLayout(below);
}

std::optional<Picture> PictureGrid::current() const {
    const int row = mList->currentRow();
    return row > 0 ? std::optional(mPictures.at(static_cast<std::size_t>(row) - 1)) : std::nullopt;
}

void PictureGrid::add(const Picture& picture) {
    mPictures.push_back(picture);
    (new QListWidgetItem(iconOf(Sprite{&picture}), QString::fromStdString(picture.name), mList))->setSizeHint(tile);
}

void PictureGrid::addFile(const QString& path) {
    const Result<Picture> picture = importPicture(path);
    mProblem->setText(picture ? QString() : describe(picture.error()));
    if (picture) {
        add(*picture);
        mList->setCurrentRow(mList->count() - 1);
        Q_EMIT chosen();
    }
}

void choosePicture(QWidget* parent, const Project& project, const QString& noneText,
                   const std::function<void(const std::optional<Picture>&)>& then) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(PictureGrid::tr("Choose a picture"));
    auto* grid = new PictureGrid(project, noneText);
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
