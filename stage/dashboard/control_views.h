#pragma once

#include "stage/dashboard/gadget_view.h"

class QCheckBox;
class QPushButton;
class QSlider;

// The views of the gadgets that show or set one value. Each requires its gadget to have a subject.

namespace mimica {

class SliderView : public GadgetView {
    Q_OBJECT

public:
    SliderView(Run& run, const Gadget& gadget);

private:
    void present() override;
    void send(int position);

    QLabel* mValueLabel;
    QSlider* mSlider;
    /// The gadget's step, or a larger one if that would give the slider too many positions.
    double mStep;
};

class SwitchView : public GadgetView {
    Q_OBJECT

public:
    SwitchView(Run& run, const Gadget& gadget);

private:
    void present() override;

    QCheckBox* mBox;
};

class ButtonView : public GadgetView {
    Q_OBJECT

public:
    ButtonView(Run& run, const Gadget& gadget);

private:
    void present() override;
    [[nodiscard]] Adjustment adjustment() const;

    QLabel* mValueLabel;
    QPushButton* mButton;
};

/// Shows a value as text, for a read-out gadget or a sensor gadget.
class ReadoutView : public GadgetView {
    Q_OBJECT

public:
    ReadoutView(Run& run, const Gadget& gadget);

private:
    void present() override;

    QLabel* mReading;
};

/// Converts a number to the nearest value of a numeric type.
[[nodiscard]] Value numberAs(double number, ValueType type);

} // namespace mimica
