#include "editor/behaviour/teach/frame_question.h"

#include "editor/core/text/directions.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/marks.h"
#include "editor/core/widgets/portraits.h"
#include "editor/core/widgets/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace mimica {

namespace {

constexpr QSize pictureSize(180, 90);

/// Draws the actor twice, as it stood and turned by a quarter, each with an arrow for how it would move in `frame`.
QIcon pictureOf(const Sketch& sketch, Frame frame) {
    const Figure actor = sketch.figures().front();
    const double way = QLineF({}, toQt(actor.after.offset)).angle();
    QPixmap canvas(pictureSize * 2);
    canvas.fill(Qt::transparent);
    QPainter painter(&canvas);
    for (const int turns : {0, 1}) {
        const Point centre{90.0 + 180 * turns, 90};
        const double rotation = normalAngle(actor.before.rotation + 90 * turns);
        const Rotation goes(frame == Frame::FirstPerson ? way + 90 * turns : way);
        paintSprite(painter, fitted(appearance(sketch.project(), actor.type, rotation), 60), toQt(centre));
        marks::arrow(painter, centre + Rotation(rotation).apply({32, 0}), centre + Rotation(rotation).apply({44, 0}),
                     theme::amber, 6);
        marks::arrow(painter, centre + goes.apply({36, 0}), centre + goes.apply({84, 0}), theme::green, 8);
    }
    painter.end();
    return canvas;
}

/// A button cannot wrap its text, so a long one is broken near its middle.
QString inTwoLines(QString text, const QFontMetrics& metrics) {
    if (const qsizetype space = text.indexOf(' ', text.size() / 2 - 2);
        space > 0 && metrics.horizontalAdvance(text) > pictureSize.width()) {
        text[space] = '\n';
    }
    return text;
}

} // namespace

FrameQuestion::FrameQuestion(QWidget* parent) : QWidget(parent) {
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(0, 6, 0, 4);
    layout->addWidget(controls::label(tr("Which did you mean?"), "heading"), 0, 0, 1, 2);
    for (const Frame frame : {Frame::FirstPerson, Frame::World}) {
        QToolButton* answer = controls::tool({}, {}, "answer", [this, frame] { Q_EMIT answered(frame); });
        answer->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        answer->setIconSize(pictureSize);
        answer->setCheckable(true);
        answer->setAutoExclusive(true);
        answer->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
        mAnswers.at(static_cast<std::size_t>(frame)) = answer;
        layout->addWidget(answer, 1, static_cast<int>(frame));
    }
}

bool FrameQuestion::isWorthAsking(const Sketch& sketch) {
    const Figure actor = sketch.figures().front();
    const Point move = Rotation(actor.before.rotation).undo(actor.after.offset);
    return std::abs(move.y) > 0.5 || move.x < -0.5 || (move.x > 0.5 && sketch.frame() == Frame::World);
}

void FrameQuestion::present(const Sketch& sketch) {
    const Figure actor = sketch.figures().front();
    const int grid = sketch.project().grid;
    const Point own = unproject(actor.after.offset, actor.before.rotation);
    mAnswers[0]->setText(
        tr("My directions:\n%1").arg(inTwoLines(Directions(Frame::FirstPerson, grid).move(own), fontMetrics())));
    mAnswers[1]->setText(tr("On the screen:\n%1")
                             .arg(inTwoLines(Directions(Frame::World, grid).move(actor.after.offset), fontMetrics())));
    mAnswers[0]->setIcon(pictureOf(sketch, Frame::FirstPerson));
    mAnswers[1]->setIcon(pictureOf(sketch, Frame::World));
    mAnswers.at(static_cast<std::size_t>(sketch.frame()))->setChecked(true);
}

} // namespace mimica
