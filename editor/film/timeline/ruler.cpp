#include "editor/film/timeline/ruler.h"

#include "asmobj/support/limits.h"
#include "editor/core/text/directions.h"
#include "editor/core/widgets/theme.h"
#include "stage/dashboard/plot.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace mimica {
namespace {

constexpr int margin = 12;

} // namespace

Ruler::Ruler(TimelineState& timelineState, QWidget* parent)
    : QHeaderView(Qt::Horizontal, parent), mTimelineState(timelineState) {
    setAccessibleName(tr("Ruler"));
    setStretchLastSection(true);
    setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    setMinimumHeight(28);
    connect(&timelineState, &TimelineState::changed, this, &Ruler::fit);
    connect(&timelineState, &TimelineState::playheadMoved, this, [this] {
        if (!mScrubs && (mTimelineState.playhead() < mFirst || mTimelineState.playhead() > mFirst + mLength)) {
            fit();
        }
        viewport()->update();
    });
    fit();
}

void Ruler::fit() {
    constexpr double shortest = 20;
    const std::vector<timeline::Track>& tracks = mTimelineState.timeline().tracks;
    // Leave room after the end, so that a part can be dragged there.
    const double whole = std::max(shortest, tracks.empty() ? 0 : spanOf(tracks).end.value() * 1.2);
    mZoom = std::clamp(mZoom, 1.0, whole / 2);
    mLength = whole / mZoom;
    mFirst = std::clamp(mTimelineState.playhead() - mLength / 2, 0.0, whole - mLength);
    viewport()->update();
    Q_EMIT rescaled();
}

void Ruler::zoomBy(double factor) {
    mZoom *= factor;
    fit();
}

double Ruler::stepWidth() const {
    return std::max(1, sectionSize(barColumn) - 2 * margin) / mLength;
}

double Ruler::xOf(double time) const {
    return sectionViewportPosition(barColumn) + margin + (time - mFirst) * stepWidth();
}

double Ruler::timeAt(double x) const {
    return mFirst + (x - sectionViewportPosition(barColumn) - margin) / stepWidth();
}

timeline::Time Ruler::snapped(double time) const {
    const int parts = stepWidth() > 80 ? 10 : 1;
    return {std::llround(std::clamp<double>(time, -limits::durationSteps, limits::durationSteps) * parts), parts};
}

void Ruler::paintSection(QPainter* painter, const QRect& rect, int section) const {
    painter->fillRect(rect, theme::colour("band"));
    painter->setPen(theme::colour("hint"));
    if (section != barColumn) {
        painter->drawText(rect.adjusted(8, 0, 0, 0), Qt::AlignVCenter, tr("Tracks, characters and acts"));
        return;
    }
    painter->setClipRect(rect);
    const double gap = roundStep(60 / stepWidth());
    for (auto tick = static_cast<std::int64_t>(std::ceil(mFirst / gap));
         static_cast<double>(tick) * gap <= mFirst + mLength; ++tick) {
        const double time = static_cast<double>(tick) * gap;
        const double x = xOf(time);
        painter->drawLine(QPointF(x, rect.bottom() - 5), QPointF(x, rect.bottom()));
        painter->drawText(QRectF(x - 30, rect.top(), 60, rect.height() - 6), Qt::AlignCenter, Directions::number(time));
    }
    const double x = xOf(mTimelineState.playhead());
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(theme::red);
    painter->drawPolygon(
        QPolygonF({{x - 7, rect.bottom() - 8.0}, {x + 7, rect.bottom() - 8.0}, {x, rect.bottom() + 1.0}}));
}

void Ruler::mousePressEvent(QMouseEvent* event) {
    mScrubs = event->position().x() > sectionViewportPosition(barColumn) + 4;
    mScrubs ? mouseMoveEvent(event) : QHeaderView::mousePressEvent(event);
}

void Ruler::mouseMoveEvent(QMouseEvent* event) {
    if (mScrubs) {
        mTimelineState.seek(snapped(std::clamp(timeAt(event->position().x()), mFirst, mFirst + mLength)).value());
    } else {
        QHeaderView::mouseMoveEvent(event);
    }
}

void Ruler::mouseReleaseEvent(QMouseEvent* event) {
    mScrubs = false;
    QHeaderView::mouseReleaseEvent(event);
}

} // namespace mimica
