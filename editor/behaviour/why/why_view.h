#pragma once

#include "editor/behaviour/why/answers.h"
#include "stage/views/frame_view.h"

namespace mimica {

/// The stage as the characters saw it in a step, with one answer marked on it.
class WhyView : public FrameView {
    Q_OBJECT

public:
    explicit WhyView(QWidget* parent = nullptr);

    /// Marks an answer on the stage, and brings `subject` into view. `subject` is 0 for no character.
    void mark(AgentId subject, Answer answer);
    [[nodiscard]] const Answer& answer() const { return mAnswer; }

Q_SIGNALS:
    void picked(mimica::AgentId agent);

protected:
    void drawForeground(QPainter* painter, const QRectF& rect) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void keyPressEvent(QKeyEvent* event) override;

private:
    void paintAreas(QPainter& painter) const;

    AgentId mSubject = 0;
    Answer mAnswer;
};

} // namespace mimica
