#include "editor/behaviour/why/why_view.h"

#include "editor/core/widgets/marks.h"
#include "editor/core/widgets/theme.h"

#include <QKeyEvent>
#include <QMouseEvent>

#include <algorithm>

namespace mimica {

WhyView::WhyView(QWidget* parent) : FrameView(parent) {
    setAccessibleName(tr("The stage before the step"));
}

void WhyView::mark(AgentId subject, Answer answer) {
    mSubject = subject;
    mAnswer = std::move(answer);
    // Cell sizes in screen pixels. Below the smallest, neither the character nor its areas can be made out.
    constexpr double smallestCell = 8;
    constexpr double closeCell = 30;
    if (const std::optional<StageFrame::Character> one = frame().find(subject)) {
        if (const double cell = transform().m11() * frame().space.grid; cell < smallestCell) {
            zoomBy(closeCell / cell);
        }
        ensureVisible(toQt(Box::around(one->centre, one->sprite.size)), viewport()->width() / 3,
                      viewport()->height() / 3);
    }
    viewport()->update();
}

void WhyView::paintAreas(QPainter& painter) const {
    const bool failed = mAnswer.kind == Answer::Kind::Failed;
    for (const Outline& area : mAnswer.areas) {
        const Point centre = (area[0] + area[2]) * 0.5;
        const Point shift = frame().space.wrapped(centre) - centre;
        QPolygonF corners;
        for (const Point corner : area) {
            corners << toQt(corner + shift);
        }
        for (QPen pen : {QPen(Qt::white, 5), QPen(failed ? theme::red : theme::green, 3, Qt::DotLine)}) {
            pen.setCosmetic(true);
            painter.setPen(pen);
            painter.setBrush(Qt::NoBrush);
            painter.drawPolygon(corners);
        }
        marks::badge(painter, fromQt(corners.boundingRect().bottomRight()), failed);
    }
}

void WhyView::drawForeground(QPainter* painter, const QRectF& /*rect*/) {
    if (const std::optional<StageFrame::Character> subject = frame().find(mSubject)) {
        marks::selection(*painter, Box::around(subject->centre, subject->sprite.size));
    }
    paintAreas(*painter);
    if (const std::optional<StageFrame::Character> culprit = frame().find(mAnswer.culprit)) {
        marks::tag(*painter, culprit->centre - Point{0, culprit->sprite.size.y / 2 + 8 / transform().m11()},
                   tr("this one"));
    }
}

void WhyView::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<StageFrame::Character> hit = frame().at(toStage(event->position()))) {
        Q_EMIT picked(hit->id);
    }
}

void WhyView::keyPressEvent(QKeyEvent* event) {
    if (const AgentId next = actorAfter(mSubject); event->key() == Qt::Key_Space && next != 0) {
        Q_EMIT picked(next);
    } else {
        FrameView::keyPressEvent(event);
    }
}

} // namespace mimica
