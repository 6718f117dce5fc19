#pragma once

#include "asmobj/visual/project/project.h"

#include <QCoreApplication>

namespace mimica {

/// Words for places, moves and angles in a card's frame.
class Directions {
    Q_DECLARE_TR_FUNCTIONS(mimica::Directions)

public:
    Directions(Frame frame, int grid) : mFrame(frame), mGrid(grid) {}

    /// "ahead", "2 cells above", "here".
    [[nodiscard]] QString place(Point offset) const;
    /// "2 to 3 cells ahead", "in the 3×3 area around me". `of` names the character that the offset is measured from, or
    /// is empty for the actor.
    [[nodiscard]] QString area(Point offset, Point size, const QString& of = {}) const;
    /// "1 cell", "2.5 cells".
    [[nodiscard]] QString length(double pixels) const;
    /// "forward", "2 cells up and 1 cell left".
    [[nodiscard]] QString move(Point offset) const;
    /// "up", "the same way", "30°".
    [[nodiscard]] QString facing(double angle) const;
    /// "left", "around", "right by 45°".
    [[nodiscard]] static QString turn(double angle);
    [[nodiscard]] static QString number(double value);

private:
    /// `words` are for the positive and negative x, then the positive and negative y.
    [[nodiscard]] QString along(Point offset, const QStringList& words) const;

    Frame mFrame;
    double mGrid;
};

} // namespace mimica
