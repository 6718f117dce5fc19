#pragma once

/// What each part of a proposal costs. The cheapest proposal that fits is the best, so these numbers say what Mimica
/// takes for likely: few conditions, near cells, and the user's own cards as they are. A plain test costs about 1.
namespace mimica::learning::costs {

/// A proposal that costs this much more than the best is not worth showing.
inline constexpr double margin = 1.0;

/// What it is worth to leave a character as it is when nobody is near, while no example confirms its cards.
inline constexpr double caution = 1.15;

// Tests

inline constexpr double cell = 1.0;
inline constexpr double eachCellFurther = 0.25;
inline constexpr double behind = 0.1;
inline constexpr double negation = 0.05;
/// For a family instead of the class that was seen, for each generation, and for "anybody" or "nobody".
inline constexpr double family = 0.1;
inline constexpr double anybody = 0.25;
inline constexpr double key = 0.6;
inline constexpr double keyNotDown = 1.3;
inline constexpr double edgeAhead = 1.0;
inline constexpr double edge = 1.4;
inline constexpr double touch = 0.8;
inline constexpr double facing = 1.5;
inline constexpr double picture = 1.1;
inline constexpr double value = 1.3;
/// For looking at a neighbour's picture or values, on top of its cell.
inline constexpr double aboutNeighbour = 0.7;

// What makes a test cheaper

inline constexpr double ahead = 0.15;
/// The cell that this line moves somebody to, and one that any line does.
inline constexpr double destination = 0.25;
inline constexpr double anyDestination = 0.12;
/// A steering key or a facing that points the way that the line goes.
inline constexpr double pointsTheWay = 0.35;
/// For each test of a family, or of anybody, once a card has paid for one such. People tend to be consistent.
inline constexpr double sameBreadth = 0.03;
inline constexpr double learntBefore = 0.04;
/// What a test costs if the user has pointed at it, and the least that others tend to cost.
inline constexpr double hinted = 0.15;
inline constexpr double cheapTest = 0.5;

// Branches

inline constexpr double branch = 1.0;
inline constexpr double action = 0.2;
inline constexpr double branchOfNothing = 1.3;
/// For each character that a new branch acts on.
inline constexpr double finding = 0.3;
inline constexpr double widening = 0.3;
inline constexpr double lostTest = 1.1;
inline constexpr double otherActions = 1.9;
inline constexpr double lostBranch = 4.0;
inline constexpr double reorder = 0.45;

// Cards

inline constexpr double unusualFrame = 0.15;
inline constexpr double otherFrame = 0.7;
inline constexpr double turned = 0.45;
inline constexpr double mirrored = 0.7;
/// In place of `turned` and the frame's cost, where an arrow key moves a character its own way. Few games use only one
/// of those keys.
inline constexpr double steered = -0.05;
/// Added to either of those two in first person, where a card applies in all directions already.
inline constexpr double symmetryInFirstPerson = 0.4;
/// What a card pays once, in place of a test on each line, for moving only onto empty cells.
inline constexpr double onlyOntoEmpty = cell + negation + anybody - destination - anyDestination - learntBefore;
inline constexpr double furtherCard = 0.45;
inline constexpr double inheritedCard = 0.2;
inline constexpr double overriding = 0.5;
inline constexpr double switchingOn = 0.6;
inline constexpr double moveToParent = 0.8;
inline constexpr double newFamily = 0.05;
/// In its place, where the user has sorted other classes into families, and has left these two out.
inline constexpr double furtherFamily = 0.4;

} // namespace mimica::learning::costs
