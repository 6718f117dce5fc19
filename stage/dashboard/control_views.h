#pragma once

#include "stage/dashboard/gadget_view.h"

class QCheckBox;
class QPushButton;
class QSlider;

// The gadgets that show or set one value. Each needs its subject to be picked.

namespace mimica {

class SliderView : public GadgetView {
    Q_OBJECT

public:
    SliderView(Run& run, const Gadget& gadget);

private:
    void present() override;
    void send(int position);

    QLabel* mFigure;
    QSlider* mSlider;
    /// The gadget's own, unless that would make too many positions.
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

    QLabel* mFigure;
    QPushButton* mButton;
};

/// Also a sensor's.
class ReadoutView : public GadgetView {
    Q_OBJECT

public:
    ReadoutView(Run& run, const Gadget& gadget);

private:
    void present() override;

    QLabel* mReading;
};

/// The nearest value of a numeric type.
[[nodiscard]] Value numberAs(double number, ValueType type);

} // namespace mimica
