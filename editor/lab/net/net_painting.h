#pragma once

#include "editor/lab/net/token_game.h"

#include <QPainterPath>

class QPainter;

namespace mimica {

/// A place or a transition, or with `to`, the arc from it to that.
struct NetPart {
    Id node = Id::None;
    Id to = Id::None;

    bool operator==(const NetPart&) const = default;
};

/// The shape of a place or a transition.
[[nodiscard]] QPainterPath outlineOf(const Net& net, Id node);
/// From edge to edge. It bends round a node in its way, and where there is an arc the other way too.
[[nodiscard]] QPainterPath courseOf(const Net& net, const Net::Arc& arc);
/// With room for the names.
[[nodiscard]] QRectF extentOf(const Net& net);
/// None where there is nothing.
[[nodiscard]] NetPart partAt(const Net& net, QPointF position);

/// `net` is the game's, or differs from that only in positions.
void paintNet(QPainter& painter, const Net& net, const TokenGame& game, NetPart picked);
/// With a head at its end.
void paintArrow(QPainter& painter, const QPainterPath& course, const QColor& colour, double width);

} // namespace mimica
