#include "editor/assets/pictures/turning_chooser.h"

#include "editor/assets/pictures/big_tool.h"
#include "editor/core/widgets/theme.h"
#include "stage/render/sprite.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

#include <chrono>
#include <utility>
#include <vector>

namespace mimica {
namespace {

class TurningPreview : public QWidget {
public:
    explicit TurningPreview(const PaintDocument& painting) : mPainting(painting) {
        setFixedHeight(124);
        startTimer(std::chrono::milliseconds(40));
    }

protected:
    void timerEvent(QTimerEvent* /*event*/) override {
        mAngle = normalAngle(mAngle + 2.5);
        update();
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr int side = 48;
        constexpr double radius = 33;
        if (const QImage& image = mPainting.page().image; std::exchange(mShown, image.cacheKey()) != image.cacheKey()) {
            mSmall = image.scaled(2 * side, 2 * side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        }
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter.setPen(theme::faint);
        painter.setBrush(theme::paper);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10);
        painter.translate(QRectF(rect()).center());
        painter.setPen(QPen(theme::faint, 2, Qt::DashLine));
        painter.drawEllipse(QPointF(), radius, radius);

        Sprite sprite;
        sprite.turn(mPainting.turning(), mAngle + 90);
        painter.translate(toQt(Rotation(mAngle).apply({radius, 0})));
        painter.rotate(-sprite.angle);
        painter.scale(sprite.mirrored ? -0.5 : 0.5, 0.5);
        painter.drawImage(-QRectF(mSmall.rect()).center(), mSmall);
    }

private:
    const PaintDocument& mPainting;
    /// The picture's position on the circle, in degrees.
    double mAngle = 270;
    qint64 mShown = 0;
    QImage mSmall;
};

} // namespace

TurningChooser::TurningChooser(PaintDocument& painting, QWidget* parent) : QWidget(parent) {
    // In the order of Turning.
    const std::vector<std::pair<QString, QString>> ways{
        {"turn-round", tr("Turns")}, {"mirror", tr("Flips")}, {"upright", tr("Stays upright")}};
    auto* group = new QButtonGroup(this);
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (const auto& [icon, name] : ways) {
        QToolButton* button = bigTool(icon, name, {});
        button->setCheckable(true);
        group->addButton(button, row->count());
        row->addWidget(button);
    }
    const auto follow = [group, &painting] { group->button(static_cast<int>(painting.turning()))->setChecked(true); };
    follow();
    connect(&painting, &PaintDocument::changed, group, follow);
    connect(group, &QButtonGroup::idClicked, &painting,
            [&painting](int id) { painting.setTurning(static_cast<Turning>(id)); });

    auto* track = new TurningPreview(painting);
    track->setAccessibleName(tr("Preview"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(controls::paragraph(tr("When it faces another way, it…"), "phrase"));
    layout->addLayout(row);
    layout->addWidget(track);
}

} // namespace mimica
