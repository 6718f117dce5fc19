#pragma once

#include "editor/assets/pictures/brush.h"
#include "editor/assets/pictures/paint_document.h"
#include "editor/assets/pictures/picture_selection.h"

#include <QWidget>

#include <optional>

namespace mimica {

/// Shows the current page of a PaintDocument, and turns the pointer or the keys into strokes on it.
class Canvas : public QWidget {
    Q_OBJECT

public:
    Canvas(PaintDocument& painting, const PictureTarget& target, QWidget* parent = nullptr);

    void setBrush(const Brush& brush);
    /// Commits the stroke that is under way, if any, as one edit of the document.
    void finishStroke();
    /// Returns the rectangle that the picture occupies in the widget.
    [[nodiscard]] QRect sheet() const;

Q_SIGNALS:
    void pressed();
    void picked(const QColor& colour);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Stroke {
        QPoint start;
        QImage image;
        /// Whether the stroke moves the selection.
        bool carries = false;
    };

    [[nodiscard]] QPoint toImage(QPointF position) const;
    void press();
    void moveTo(QPoint pixel);
    /// Also drops the selection.
    void cancelStroke();
    /// Returns the part of the picture between the start of the stroke and the pen.
    [[nodiscard]] QRect spanned(const Stroke& stroke) const;
    void paintSelection(QPainter& painter) const;
    void paintFrontArrow(QPainter& painter) const;
    void paintPointer(QPainter& painter) const;

    PaintDocument& mPainting;
    QColor mGround;
    bool mHasFront;
    Brush mBrush;
    /// The pen's position, in the picture's pixels.
    QPoint mPointer;
    bool mPointerShown = false;
    std::optional<Stroke> mStroke;
    std::optional<PictureSelection> mSelection;
};

} // namespace mimica
