#include "editor/behaviour/examples/step_picture.h"

#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/marks.h"
#include "editor/core/widgets/theme.h"
#include "stage/render/stage_frame.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>

namespace mimica {

int reachOf(const Enactment& step, int least) {
    double furthest = 0;
    for (const StepChange& change : changesBetween(*step.program, step.before, step.after)) {
        furthest = std::max(furthest, static_cast<double>(std::max(std::abs(change.x), std::abs(change.y))) / 8);
    }
    return std::clamp(static_cast<int>(std::min(std::ceil(furthest / step.after.space.grid), 1.0 * sight)), least,
                      sight);
}

QPixmap stagePicture(const Enactment& step, const State& state, int reach, qreal pixelRatio) {
    const double side = reach == 1 ? 75 : 95;
    const double grid = state.space.grid;
    const State& before = step.before.state;
    const Box shown = Box::around(before.position(before.find(step.before.actor).value_or(AgentRef{})),
                                  Point{1, 1} * ((2 * reach + 1) * grid));
    const StageFrame frame = StageFrame::of(*step.program, state);
    QPixmap picture((QSizeF(side, side) * pixelRatio).toSize());
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(frame.surroundColour());
    QPainter painter(&picture);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(side / shown.size().x, side / shown.size().y);
    painter.translate(-toQt(shown.low));
    const QRectF exposed(toQt(shown.low), toQt(shown.high));
    frame.paintGround(painter, exposed, true);
    frame.paintCharacters(painter, exposed);
    if (const std::optional<AgentRef> actor = state.find(step.before.actor)) {
        const Rotation facing(state.value(*actor, slot::rotation));
        const Point centre = state.position(*actor);
        marks::arrow(painter, centre + facing.apply({0.3 * grid, 0}), centre + facing.apply({0.62 * grid, 0}),
                     theme::amber, 2);
    }
    painter.end();
    return picture;
}

QWidget* stepPictures(const Enactment& step, int leastReach) {
    auto* pair = new QWidget;
    auto* row = new QHBoxLayout(pair);
    row->setContentsMargins({});
    row->setSpacing(2);
    for (const State* state : {&step.before.state, &step.after}) {
        if (state == &step.after) {
            row->addWidget(controls::label(QStringLiteral("→"), "hint"));
        }
        auto* picture = new QLabel;
        picture->setPixmap(stagePicture(step, *state, reachOf(step, leastReach), pair->devicePixelRatioF()));
        row->addWidget(picture);
    }
    pair->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return pair;
}

} // namespace mimica
