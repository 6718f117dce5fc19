#pragma once

#include "asmobj/visual/edit/sketch.h"

#include <QWidget>

#include <array>

class QToolButton;

namespace mimica {

/// Asks, with two pictures, whether a move was "my right" or "screen down".
class FrameQuestion : public QWidget {
    Q_OBJECT

public:
    explicit FrameQuestion(QWidget* parent = nullptr);

    /// Whether the actor moves in any direction other than its own straight ahead.
    [[nodiscard]] static bool isWorthAsking(const Sketch& sketch);
    void present(const Sketch& sketch);

Q_SIGNALS:
    void answered(mimica::Frame frame);

private:
    /// The two answer buttons, indexed by Frame.
    std::array<QToolButton*, 2> mAnswers{};
};

} // namespace mimica
