#include "stage/views/frame_view.h"

#include "stage/render/composition.h"

#include <QGraphicsItem>
#include <QStyleOptionGraphicsItem>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>

namespace mimica {
namespace {

constexpr double largestZoom = 6;

class CharactersItem : public QGraphicsItem {
public:
    explicit CharactersItem(const StageFrame& frame) : mFrame(frame) { setFlag(ItemUsesExtendedStyleOption); }

    [[nodiscard]] QRectF boundingRect() const override {
        // The rectangle is larger than anything that a view shows, so that it need not change with the frame.
        constexpr double far = 1e8;
        return {-far, -far, 2 * far, 2 * far};
    }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* /*widget*/) override {
        painter->setRenderHint(QPainter::Antialiasing, false);
        mFrame.paintCharacters(*painter, option->exposedRect);
    }

private:
    const StageFrame& mFrame;
};

} // namespace

FrameView::FrameView(QWidget* parent) : QGraphicsView(parent), mCharacters(new CharactersItem(mFrame)) {
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    scene()->addItem(mCharacters);
    setFrameShape(NoFrame);
    setViewportUpdateMode(FullViewportUpdate);
    setRenderHint(QPainter::Antialiasing);
    setMinimumSize(200, 160);
}

void FrameView::present(ProgramPtr program, StageFrame frame, std::vector<Camera> cameras) {
    mCameras = std::move(cameras);
    mProgram = std::move(program);
    mFrame = std::move(frame);
    const double margin = mFrame.space.grid / 2;
    if (const QRectF extent = mFrame.extent().adjusted(-margin, -margin, margin, margin); extent != sceneRect()) {
        setSceneRect(extent);
        fit();
    }
    viewport()->update();
}

AgentId FrameView::actorAfter(AgentId agent) const {
    std::optional<std::tuple<bool, bool, AgentId>> next;
    for (std::size_t type = 0; type < mFrame.state.tables.size(); ++type) {
        for (const AgentId id : mFrame.state.tables[type].ids()) {
            const std::tuple standing(!mProgram->code[type].hasRules(), id <= agent, id);
            next = std::min(next.value_or(standing), standing);
        }
    }
    return next ? std::get<AgentId>(*next) : 0;
}

void FrameView::setGridShown(bool shown) {
    mGridShown = shown;
    viewport()->update();
}

void FrameView::zoomBy(double factor) {
    // Zooming out is allowed until the whole ground is visible, in first person too.
    const QSizeF whole = sceneRect().size().expandedTo(toQt(mFrame.ground).size());
    const double fitting = std::min(width() / whole.width(), height() / whole.height());
    const double zoom = std::clamp(transform().m11() * factor, std::min(fitting / 2, 1.0), largestZoom);
    mFitted = false;
    const auto bars = mFrame.camera.viewpoint == Viewpoint::Third ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff;
    setHorizontalScrollBarPolicy(bars);
    setVerticalScrollBarPolicy(bars);
    setTransform(QTransform::fromScale(zoom, zoom));
    fit();
}

void FrameView::zoomToFit() {
    mFitted = true;
    fit();
}

Point FrameView::toStage(QPointF viewportPosition) const {
    return fromQt(viewportTransform().inverted().map(viewportPosition));
}

QRect FrameView::screenArea() const {
    QRect area({}, usualFilmSize.scaled(viewport()->size(), Qt::KeepAspectRatio));
    area.moveCenter(viewport()->rect().center());
    return area;
}

std::optional<Point> FrameView::placeAt(QPointF viewportPosition) const {
    return looksThroughCameras()
               ? placeInComposition(mFrame, mCameras, screenArea().size(), viewportPosition - screenArea().topLeft())
               : mFrame.camera.fromView(toStage(viewportPosition), mFrame.space);
}

void FrameView::paintEvent(QPaintEvent* event) {
    if (!looksThroughCameras()) {
        QGraphicsView::paintEvent(event);
        return;
    }
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), QColor(0x1b, 0x1e, 0x30));
    painter.drawImage(screenArea(), compose(mFrame, mCameras, screenArea().size() * devicePixelRatioF()));
}

void FrameView::fit() {
    if (mFitted) {
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        const QSize room = viewport()->size();
        double zoom = std::min({room.width() / sceneRect().width(), room.height() / sceneRect().height(), largestZoom});
        // Cells of whole pixels keep rows of tiles even.
        if (const double cell = zoom * mFrame.space.grid; cell > 8) {
            zoom = std::floor(cell) / mFrame.space.grid;
        }
        setTransform(QTransform::fromScale(zoom, zoom));
    }
    if (mFrame.camera.viewpoint == Viewpoint::First) {
        centerOn(0, 0);
    }
}

void FrameView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    fit();
}

void FrameView::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier) || mFrame.camera.viewpoint == Viewpoint::First) {
        zoomBy(std::pow(1.0015, event->angleDelta().y()));
    } else {
        QGraphicsView::wheelEvent(event);
    }
}

void FrameView::drawBackground(QPainter* painter, const QRectF& rect) {
    painter->fillRect(rect, mFrame.surroundColour());
    mFrame.paintGround(*painter, rect, mGridShown);
}

} // namespace mimica
