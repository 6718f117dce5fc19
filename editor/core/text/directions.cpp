#include "editor/core/text/directions.h"

#include <QLocale>

#include <cmath>

namespace mimica {

QString Directions::number(double value) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(std::round(value * 100) / 100, 'f', QLocale::FloatingPointShortest);
}

QString Directions::along(Point offset, const QStringList& words) const {
    const Point cells{std::round(offset.x / mGrid * 100) / 100, std::round(offset.y / mGrid * 100) / 100};
    const bool adjacent = std::abs(cells.x) + std::abs(cells.y) == 1 && cells.x * cells.y == 0;
    QStringList parts;
    for (const auto& [distance, first] : {std::pair(cells.x, 0), std::pair(cells.y, 2)}) {
        const QString& word = words[first + (distance < 0 ? 1 : 0)];
        if (distance != 0 && adjacent) {
            parts << word;
        } else if (distance != 0) {
            parts << (std::abs(distance) == 1 ? tr("1 cell %1").arg(word)
                                              : tr("%1 cells %2").arg(number(std::abs(distance)), word));
        }
    }
    return parts.size() == 2 ? tr("%1 and %2").arg(parts[0], parts[1]) : parts.value(0);
}

QString Directions::place(Point offset) const {
    const QString words =
        along(offset, mFrame == Frame::FirstPerson
                          ? QStringList{tr("ahead"), tr("behind"), tr("to my right"), tr("to my left")}
                          : QStringList{tr("to the right"), tr("to the left"), tr("below"), tr("above")});
    return words.isEmpty() ? tr("here") : words;
}

QString Directions::area(Point offset, Point size, const QString& of) const {
    const auto placeOf = [&](Point point) {
        if (of.isEmpty()) {
            return place(point);
        }
        const QString words =
            along(point, mFrame == Frame::FirstPerson
                             ? QStringList{tr("ahead of"), tr("behind"), tr("to the right of"), tr("to the left of")}
                             : QStringList{tr("to the right of"), tr("to the left of"), tr("below"), tr("above")});
        return words.isEmpty() ? tr("under %1").arg(of) : tr("%1 %2").arg(words, of);
    };
    const Point cells = size * (1 / mGrid);
    if (cells == Point{1, 1}) {
        return placeOf(offset);
    }
    // A strip in line with the character reads as a range.
    const bool isAcross = cells.y == 1 && offset.y == 0;
    const double middle = isAcross ? offset.x : offset.y;
    const double half = ((isAcross ? size.x : size.y) - mGrid) / 2;
    if ((isAcross || (cells.x == 1 && offset.x == 0)) && half > 0 && std::abs(middle) > half) {
        const Point farthest = offset * ((std::abs(middle) + half) / std::abs(middle));
        return tr("%1 to %2").arg(number((std::abs(middle) - half) / mGrid), placeOf(farthest));
    }
    const QString where = offset == Point{} ? tr("around %1").arg(of.isEmpty() ? tr("me") : of) : placeOf(offset);
    return tr("in the %1×%2 area %3").arg(number(cells.x), number(cells.y), where);
}

QString Directions::length(double pixels) const {
    return pixels == mGrid ? tr("1 cell") : tr("%1 cells").arg(number(pixels / mGrid));
}

QString Directions::move(Point offset) const {
    const QString words =
        along(offset, mFrame == Frame::FirstPerson
                          ? QStringList{tr("forward"), tr("back"), tr("to my right"), tr("to my left")}
                          : QStringList{tr("right"), tr("left"), tr("down"), tr("up")});
    return words.isEmpty() ? tr("a tiny bit") : words;
}

QString Directions::facing(double angle) const {
    const double quarters = normalAngle(angle) / 90;
    if (quarters != std::floor(quarters)) {
        return mFrame == Frame::FirstPerson ? turn(angle) : tr("%1°").arg(number(normalAngle(angle)));
    }
    const QStringList words = mFrame == Frame::FirstPerson
                                  ? QStringList{tr("my way"), tr("my left"), tr("the opposite way"), tr("my right")}
                                  : QStringList{tr("right"), tr("up"), tr("left"), tr("down")};
    return words[static_cast<int>(quarters)];
}

QString Directions::turn(double angle) {
    const double by = signedAngle(angle);
    if (by == 180) {
        return tr("around");
    }
    const QString side = by > 0 ? tr("left") : tr("right");
    return std::abs(by) == 90 ? side : tr("%1 by %2°").arg(side, number(std::abs(by)));
}

} // namespace mimica
