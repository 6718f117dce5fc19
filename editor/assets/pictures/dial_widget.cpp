#include "editor/assets/pictures/dial_widget.h"

#include "editor/core/widgets/marks.h"
#include "editor/core/widgets/portraits.h"
#include "editor/core/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace mimica {

namespace {

constexpr int dialSide = 380;
constexpr double dialRim = 150;
constexpr double hub = 62;

} // namespace

double spanOf(const std::vector<DialRange>& dial, std::size_t index) {
    return dial.size() == 1 ? 360 : normalAngle(dial[(index + 1) % dial.size()].from - dial[index].from);
}

DialWidget::DialWidget(QWidget* parent) : QWidget(parent) {
    setFixedSize(dialSide, dialSide);
    setAccessibleName(tr("Dial"));
    setFocusPolicy(Qt::StrongFocus);
}

void DialWidget::present(ProjectPtr project, Id type) {
    mProject = std::move(project);
    mType = type;
    mDial = mProject->classAt(type).dial;
    mDragged.reset();
    update();
}

Point DialWidget::at(double angle, double radius) const {
    return fromQt(QRectF(rect()).center()) + Rotation(angle).apply({radius, 0});
}

QPoint DialWidget::handleAt(double angle) const {
    return toQt(at(angle, dialRim)).toPoint();
}

void DialWidget::paintRange(QPainter& painter, std::size_t index) const {
    const DialRange& range = mDial[index];
    const double span = spanOf(mDial, index);
    const bool selected = normalAngle(mNeedle - range.from) < span;
    painter.setPen(QPen(theme::faint, 2));
    painter.setBrush(theme::colour(selected ? "chosen" : "surface"));
    painter.drawPie(toQt(Box::around(at(0, 0), {2 * dialRim, 2 * dialRim})), qRound(16 * range.from),
                    qRound(16 * span));
    const double middle = normalAngle(range.from + span / 2);
    const Sprite sprite =
        range.picture == Id::None ? appearance(*mProject, mType, middle) : Sprite{mProject->findPicture(range.picture)};
    painter.setOpacity(range.picture == Id::None ? 0.4 : 1);
    paintSprite(painter, fitted(sprite, std::clamp(1.3 * span, 16.0, 54.0)), toQt(at(middle, (dialRim + hub) / 2 + 4)));
    painter.setOpacity(1);
}

void DialWidget::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::faint, 2));
    painter.setBrush(Qt::white);
    painter.drawEllipse(toQt(at(0, 0)), dialRim, dialRim);
    for (std::size_t index = 0; index < mDial.size(); ++index) {
        paintRange(painter, index);
    }
    for (const DialRange& range : mDial) {
        painter.setPen(QPen(Qt::white, 2));
        painter.setBrush(theme::violet);
        painter.drawEllipse(toQt(at(range.from, dialRim)), marks::handleRadius, marks::handleRadius);
        painter.setPen(theme::colour("text"));
        painter.drawText(toQt(Box::around(at(range.from, dialRim + 26), {50, 20})), Qt::AlignCenter,
                         tr("%1°").arg(range.from));
    }
    painter.setPen(QPen(theme::faint, 2));
    painter.setBrush(theme::paper);
    painter.drawEllipse(toQt(at(0, 0)), hub, hub);
    paintSprite(painter, fitted(appearance(*mProject, mType, mNeedle), 64), toQt(at(0, 0)));
    marks::arrow(painter, at(mNeedle, 42), at(mNeedle, hub + 10), theme::amber, 6);
}

void DialWidget::mousePressEvent(QMouseEvent* event) {
    for (std::size_t index = 0; index < mDial.size(); ++index) {
        if (marks::hitsHandle(at(mDial[index].from, dialRim), fromQt(event->position()), 1.3)) {
            mDragged = index;
            return;
        }
    }
    mouseMoveEvent(event);
}

void DialWidget::mouseMoveEvent(QMouseEvent* event) {
    const double pointed = marks::rotationToward(at(0, 0), fromQt(event->position()), true);
    if (!mDragged) {
        setNeedle(pointed);
        return;
    }
    const double step = event->modifiers().testFlag(Qt::ShiftModifier) ? 1 : 5;
    const double angle = normalAngle(std::round(pointed / step) * step);
    // A boundary stays between its neighbours.
    const double previous = mDial[(*mDragged + mDial.size() - 1) % mDial.size()].from;
    const double next = mDial[(*mDragged + 1) % mDial.size()].from;
    const double along = normalAngle(angle - previous);
    if (mDial.size() == 1 || (along > 0 && (mDial.size() == 2 || along < normalAngle(next - previous)))) {
        mDial[*mDragged].from = angle;
        update();
    }
}

void DialWidget::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(mDragged, std::nullopt)) {
        Q_EMIT edited(std::vector(mDial));
    }
}

void DialWidget::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        setNeedle(mNeedle + (event->key() == Qt::Key_Left ? 15 : -15));
    } else {
        event->ignore();
    }
}

void DialWidget::setNeedle(double angle) {
    mNeedle = normalAngle(angle);
    update();
    Q_EMIT needleMoved();
}

} // namespace mimica
