#include "editor/school/challenge/confetti.h"

#include "editor/core/widgets/theme.h"

#include <QPainter>
#include <QRandomGenerator>

#include <array>

namespace mimica {

Confetti::Confetti(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setGeometry(parent->rect());
    mFall.setStartValue(0.0);
    mFall.setEndValue(1.0);
    mFall.setDuration(2500);
    connect(&mFall, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&mFall, &QVariantAnimation::finished, this, &QObject::deleteLater);
    mFall.start();
    show();
}

void Confetti::paintEvent(QPaintEvent* /*event*/) {
    constexpr std::array colours{theme::violet, theme::green, theme::amber, theme::red};
    const double time = mFall.currentValue().toDouble();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    // A fixed seed gives each piece the same path in every frame.
    QRandomGenerator random(1);
    for (std::size_t piece = 0; piece < 90; ++piece) {
        const double x = random.generateDouble();
        const double drift = random.generateDouble() - 0.5;
        const double delay = random.bounded(0.7);
        const double speed = 1.8 + random.generateDouble();
        painter.resetTransform();
        painter.translate((x + 0.3 * drift * time) * width(), (speed * time - delay) * height());
        painter.rotate(360 * (x + 5 * drift * time));
        painter.fillRect(QRectF(-7, -4, 14, 8), colours.at(piece % colours.size()));
    }
}

} // namespace mimica
