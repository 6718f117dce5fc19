#pragma once

#include "asmobj/visual/project/project.h"

#include <QWidget>

namespace mimica {

/// A class's ranges of rotation, as the sectors of a dial. The character in the middle can be turned to try them.
class DialWidget : public QWidget {
    Q_OBJECT

public:
    explicit DialWidget(QWidget* parent = nullptr);

    void present(ProjectPtr project, Id type);
    /// The rotation of the character in the middle. The range that holds it is the selected one.
    [[nodiscard]] double needle() const { return mNeedle; }
    /// Returns the position of the handle of a boundary at this angle.
    [[nodiscard]] QPoint handleAt(double angle) const;

Q_SIGNALS:
    void needleMoved();
    /// A boundary has been dragged.
    void edited(const std::vector<mimica::DialRange>& dial);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] Point at(double angle, double radius) const;
    void paintRange(QPainter& painter, std::size_t index) const;
    void setNeedle(double angle);

    ProjectPtr mProject;
    Id mType = rootClassId;
    /// A working copy of the ranges. While a boundary is dragged past zero, they stay in order round the dial but are
    /// not sorted.
    std::vector<DialRange> mDial;
    std::optional<std::size_t> mDragged;
    double mNeedle = 0;
};

/// Returns how many degrees a range of a dial covers.
[[nodiscard]] double spanOf(const std::vector<DialRange>& dial, std::size_t index);

} // namespace mimica
