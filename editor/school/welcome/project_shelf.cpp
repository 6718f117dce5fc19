#include "editor/school/welcome/project_shelf.h"

#include "editor/assets/pictures/thumbnail.h"
#include "editor/core/document/document.h"
#include "editor/core/files/files.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/theme.h"
#include "editor/school/welcome/samples.h"
#include "interpreter/start.h"
#include "stage/render/screenshot.h"
#include "stage/render/stage_frame.h"

#include <QFileInfo>
#include <QKeyEvent>
#include <QPainter>

namespace mimica {
namespace {

constexpr QSize pictureSize(198, 148);
/// Larger files get no thumbnail, since loading them would stall the page.
constexpr qint64 mostPreviewedBytes = 4 << 20;

/// A thumbnail of the first scene on its background colour, or a blank tile if `program` is null or cannot start.
QIcon previewOf(const ProgramPtr& program) {
    const Result<State> state = program ? start(*program, SeededChance(1)) : refusal(Problem::NotAProject);
    QImage picture(pictureSize * 2, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(state ? StageFrame::of(*program, *state).background : theme::colour("band"));
    painter.drawRoundedRect(picture.rect(), 18, 18);
    if (state) {
        const QImage whole = screenshot(*program, *state, Viewpoint::Third)
                                 .scaled(picture.size(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
        painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        painter.drawImage(picture.rect().center() - whole.rect().center(), whole);
    }
    painter.end();
    return thumbnailOf(picture);
}

} // namespace

ProjectShelf::ProjectShelf(const QStringList& paths, bool areSamples, QWidget* parent)
    : QListWidget(parent), mAreSamples(areSamples) {
    setObjectName("shelf");
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setIconSize(pictureSize);
    setSpacing(6);
    setVerticalScrollMode(ScrollPerPixel);
    const QIcon blank = previewOf(nullptr);
    for (const QString& path : paths) {
        auto* tile = new QListWidgetItem(blank, areSamples ? " " : QFileInfo(path).completeBaseName(), this);
        tile->setData(Qt::UserRole, path);
        tile->setToolTip(controls::tip(path));
        tile->setSizeHint(pictureSize + QSize(22, 46));
    }
    connect(&mTimer, &QTimer::timeout, this, &ProjectShelf::loadNextTile);
    connect(this, &QListWidget::itemClicked, this,
            [this](const QListWidgetItem* tile) { Q_EMIT picked(tile->data(Qt::UserRole).toString()); });
}

void ProjectShelf::showEvent(QShowEvent* event) {
    QListWidget::showEvent(event);
    mTimer.start();
}

void ProjectShelf::hideEvent(QHideEvent* event) {
    QListWidget::hideEvent(event);
    mTimer.stop();
}

void ProjectShelf::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if ((key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) && currentItem() != nullptr) {
        Q_EMIT picked(currentItem()->data(Qt::UserRole).toString());
    } else {
        QListWidget::keyPressEvent(event);
    }
}

void ProjectShelf::loadNextTile() {
    QListWidgetItem* tile = item(mLoadedTiles);
    if (tile == nullptr) {
        mTimer.stop();
        return;
    }
    ++mLoadedTiles;
    const QString path = tile->data(Qt::UserRole).toString();
    if (!mAreSamples) {
        if (QFileInfo(path).size() <= mostPreviewedBytes) {
            tile->setIcon(previewOf(loadFile(path).value_or(LoadedFile()).program));
        }
    } else if (const Result<Project> project = samples::load(path)) {
        const QString title = QString::fromStdString(project->title);
        tile->setText(project->challenge ? QString("%1. %2").arg(mLoadedTiles).arg(title) : title);
        tile->setToolTip(controls::tip(QString::fromStdString(project->note)));
        tile->setIcon(previewOf(programOf(*project).value_or(nullptr)));
    }
}

} // namespace mimica
