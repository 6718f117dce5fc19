#pragma once

#include "editor/lab/net/token_game.h"

#include <QPainterPath>

class QPainter;

namespace mimica {

/// Identifies a place or a transition by `node`, or, if `to` is set, the arc from `node` to `to`.
struct NetPart {
    Id node = Id::None;
    Id to = Id::None;

    bool operator==(const NetPart&) const = default;
};

/// The shape of a place or a transition.
[[nodiscard]] QPainterPath outlineOf(const Net& net, Id node);
/// An arc's path between the outlines of its nodes. It curves if a node is in its way, or if there is an opposite arc.
[[nodiscard]] QPainterPath courseOf(const Net& net, const Net::Arc& arc);
/// The net's bounding rectangle, with room for the names.
[[nodiscard]] QRectF extentOf(const Net& net);
/// The node or arc at `position`, or an empty NetPart.
[[nodiscard]] NetPart partAt(const Net& net, QPointF position);

/// Paints the net with the game's tokens. `net` may differ from the game's net only in its positions.
void paintNet(QPainter& painter, const Net& net, const TokenGame& game, NetPart picked);
/// Strokes a path, with an arrowhead at its end.
void paintArrow(QPainter& painter, const QPainterPath& course, const QColor& colour, double width);

} // namespace mimica
