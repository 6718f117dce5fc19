#include "stage/dashboard/control_views.h"

#include "asmobj/support/limits.h"
#include "stage/render/value_text.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>

namespace mimica {
namespace {

constexpr double mostPositions = 1'000'000;

/// A slider whose handle jumps to a click. It ignores the wheel, so that scrolling the dashboard cannot change a run.
class JumpingSlider : public QSlider {
public:
    JumpingSlider() : QSlider(Qt::Horizontal) {}

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

    void mousePressEvent(QMouseEvent* event) override {
        // In every Qt style the middle button makes the handle jump, so a left click is passed on as a middle click.
        QMouseEvent jump(event->type(), event->position(), event->globalPosition(), Qt::MiddleButton, Qt::MiddleButton,
                         event->modifiers());
        QSlider::mousePressEvent(event->button() == Qt::LeftButton ? &jump : event);
    }
};

bool setsUpScene(const Program& program, const std::string& variable) {
    return std::ranges::any_of(program.environment.scenes, [&](const NamedScene& scene) {
        return std::ranges::count(scene.fills, variable, &Fill<std::string>::variable) > 0;
    });
}

} // namespace

Value numberAs(double number, ValueType type) {
    return type == ValueType::Integer
               ? Value(std::int64_t{std::llround(std::clamp(number, -limits::wholeNumber, limits::wholeNumber))})
               : Value(number);
}

SliderView::SliderView(Run& run, const Gadget& gadget)
    : GadgetView(run, gadget), mValueLabel(addValueLabel()), mSlider(new JumpingSlider),
      mStep(std::max(gadget.step, (gadget.high - gadget.low) / mostPositions)) {
    mSlider->setMaximum(static_cast<int>(std::ceil((gadget.high - gadget.low) / mStep - 1e-9)));
    mSlider->setPageStep(std::max(1, mSlider->maximum() / 10));
    // A click must not focus the slider, or it would take the arrow keys from the game.
    mSlider->setFocusPolicy(Qt::TabFocus);
    connect(mSlider, &QSlider::valueChanged, this, &SliderView::send);
    addBelow(mSlider, 1);
}

void SliderView::send(int position) {
    const Gadget& range = gadget();
    const double number =
        withoutRoundingNoise(range.low + position * mStep, std::max(std::abs(range.low), std::abs(range.high)));
    const Variable& variable = *subject().variable();
    run().set(variable.name, numberAs(std::min(number, range.high), typeOf(variable.initial)));
}

void SliderView::present() {
    const std::optional<Value> value = subject().valueIn(run().state());
    const double number = value ? run().state().texts->encode(*value) : gadget().low;
    mValueLabel->setText(value ? numberText(number, 7) : valueText(value));
    mSlider->setAccessibleName(title());
    mSlider->setToolTip(setsUpScene(*run().program(), subject().variable()->name)
                            ? tr("This sets up the stage, so press Reset to see what it does")
                            : QString());
    if (!mSlider->isSliderDown()) {
        const QSignalBlocker quiet(mSlider);
        mSlider->setValue(number >= gadget().high ? mSlider->maximum()
                                                  : qRound(std::max(number - gadget().low, 0.0) / mStep));
    }
}

SwitchView::SwitchView(Run& run, const Gadget& gadget) : GadgetView(run, gadget), mBox(new QCheckBox) {
    mBox->setObjectName("switch");
    mBox->setFocusPolicy(Qt::TabFocus);
    connect(mBox, &QCheckBox::clicked, this, [this](bool on) { this->run().set(subject().variable()->name, on); });
    addBelow(mBox, 1);
}

void SwitchView::present() {
    const std::optional<Value> value = subject().valueIn(run().state());
    mBox->setAccessibleName(title());
    mBox->setChecked(value == Value(true));
    mBox->setText(valueText(value));
}

ButtonView::ButtonView(Run& run, const Gadget& gadget)
    : GadgetView(run, gadget), mValueLabel(addValueLabel()), mButton(new QPushButton) {
    mButton->setObjectName("gadgetButton");
    mButton->setFocusPolicy(Qt::TabFocus);
    mButton->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(mButton, &QPushButton::clicked, this, [this] { this->run().adjust(adjustment()); });
    addBelow(mButton);
}

Adjustment ButtonView::adjustment() const {
    const Variable& variable = *subject().variable();
    const ValueType type = typeOf(variable.initial);
    if (type == ValueType::Boolean) {
        return {variable.name, true, Adjustment::How::Pulse};
    }
    return {variable.name, numberAs(gadget().amount, type),
            gadget().press == Gadget::Press::Add ? Adjustment::How::Add : Adjustment::How::Set};
}

void ButtonView::present() {
    const Adjustment effect = adjustment();
    mButton->setText(std::array{tr("Set to %1").arg(valueText(effect.value)), tr("Add %1").arg(valueText(effect.value)),
                                tr("Do it now")}
                         .at(static_cast<std::size_t>(effect.how)));
    mButton->setAccessibleDescription(title());
    const std::optional<Value> value = subject().valueIn(run().state());
    const bool isPulse = effect.how == Adjustment::How::Pulse;
    mValueLabel->setText(!isPulse ? valueText(value) : value == Value(true) ? tr("next step") : QString());
}

ReadoutView::ReadoutView(Run& run, const Gadget& gadget) : GadgetView(run, gadget), mReading(new QLabel) {
    mReading->setObjectName("reading");
    mReading->setTextFormat(Qt::PlainText);
    mReading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addBelow(mReading);
}

void ReadoutView::present() {
    mReading->setText(valueText(subject().valueIn(run().state())).simplified());
}

} // namespace mimica
