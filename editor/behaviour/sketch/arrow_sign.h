#pragma once

#include "editor/core/widgets/marks.h"
#include "editor/core/widgets/theme.h"

#include <QPainter>
#include <QWidget>

namespace mimica {

/// The green arrow from before to after, or the red one down to an "otherwise".
class ArrowSign : public QWidget {
public:
    enum class Meaning : std::uint8_t { Then, ThenBelow, Otherwise };

    explicit ArrowSign(Meaning meaning) : mMeaning(meaning) { setFixedSize(30, 28); }

    void setMeaning(Meaning meaning) {
        mMeaning = meaning;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        if (mMeaning == Meaning::Then) {
            marks::arrow(painter, {5, 14}, {27, 14}, theme::green, 6);
        } else {
            marks::arrow(painter, {15, 4}, {15, 25}, mMeaning == Meaning::Otherwise ? theme::red : theme::green, 6);
        }
    }

private:
    Meaning mMeaning;
};

} // namespace mimica
