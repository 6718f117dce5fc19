#pragma once

#include <cstddef>

/// Each limit is far above real use; docs/limits.md lists them for users.
namespace mimica::limits {

/// A file is held in memory several times over while it is read.
inline constexpr std::size_t fileBytes = std::size_t{128} << 20U;
/// Each takes up to a kilobyte while its file is read. The characters of scenes are kept more compactly, and count
/// apart.
inline constexpr std::size_t xmlElements = 1'000'000;
/// In one file. The checks of these take time that grows with the square of their number.
inline constexpr std::size_t scenes = 1000;
inline constexpr std::size_t fills = 2000;
inline constexpr std::size_t groups = 5000;
inline constexpr std::size_t cards = 20'000;
/// In the before or the after picture of one rule.
inline constexpr std::size_t clauses = 1000;
/// Rules and expressions are checked and run recursively, so their depth bounds the stack.
inline constexpr int nesting = 300;
/// One level of nesting takes at most three XML elements.
inline constexpr int xmlDepth = 3 * nesting + 20;
/// The searches of one condition, with the `and` and `or` calls round them; backtracking recurses through each.
inline constexpr std::size_t searches = 1000;
/// Every class keeps the layout of all its ancestors' attributes.
inline constexpr std::size_t classes = 1000;
inline constexpr std::size_t attributes = 250;
inline constexpr std::size_t nameLength = 64;
/// A text that doubles every step would otherwise fill memory in seconds.
inline constexpr std::size_t textBytes = 10'000;
inline constexpr int sceneCells = 4096;
/// The side of a cell, in pixels.
inline constexpr int smallestGrid = 8;
inline constexpr int largestGrid = 256;
/// A population that doubles every step stops here, with a message.
inline constexpr std::size_t agents = 2'000'000;
/// Agents times the attributes of the widest class, at eight bytes each. A step may hold two copies.
inline constexpr std::size_t values = 50'000'000;
/// Candidates that one agent may try in one step; nested searches multiply.
inline constexpr std::size_t searchWork = 5'000'000;
/// Rules inside rules, counted through all the methods that are being called; this bounds the stack.
inline constexpr int callDepth = 1500;
inline constexpr int period = 1000;
/// Each scent keeps two bytes for every cell.
inline constexpr std::size_t scents = 16;
inline constexpr int scentReach = 10'000;
inline constexpr std::size_t formulaLength = 1000;
/// Every snapshot of a run holds this many earlier values of a variable that something looks back at.
inline constexpr std::size_t lookBack = 1000;
/// A column of outside data: nearly three centuries of days.
inline constexpr std::size_t dataRows = 100'000;
inline constexpr std::size_t gadgets = 100;
/// The lines of one chart.
inline constexpr std::size_t chartLines = 8;
inline constexpr std::size_t sweepRuns = 1'000'000;
/// In percent. Every size of a picture takes a bitmap of its own.
inline constexpr double largestLook = 400;
/// Of a lifetime, an animated value, a scene that is shot, and the timeline.
inline constexpr int cueSteps = 1'000'000;
/// Acts, courses and tracks together. The timeline is checked at each of its edits.
inline constexpr std::size_t timelineParts = 50'000;
inline constexpr std::size_t keyframes = 200'000;
/// Each can lead to the next, which is followed by recursion.
inline constexpr std::size_t anchors = 2000;
/// Of more, the frontmost are drawn.
inline constexpr std::size_t camerasAtOnce = 16;
/// Their files are numbered with six digits.
inline constexpr int filmFrames = 999'999;
inline constexpr int filmSide = 4096;
inline constexpr int framesASecond = 120;
/// Places, and as many transitions, whose numbers a search keeps in 16 bits.
inline constexpr std::size_t netNodes = 10'000;
inline constexpr std::size_t netArcs = 200'000;
/// On a place at the start, and as the weight of an arc.
inline constexpr int tokens = 1'000'000'000;
/// That a search tries, for one input in one state.
inline constexpr std::size_t outcomesOfStep = 10'000;
/// The combinations of keys and clicks that a search tries in one state: all those of twelve keys.
inline constexpr std::size_t inputsOfStep = 4096;
/// What undo keeps, beside the project itself. The oldest steps go first.
inline constexpr std::size_t undoBytes = std::size_t{64} << 20U;
/// Positions and distances in files, in pixels; doubles hold 1/1024 px exactly well beyond this.
inline constexpr double distance = 1e7;
/// Whole numbers are stored as doubles, which count exactly up to 2^53 - 1.
inline constexpr double wholeNumber = 9'007'199'254'740'991.0;
/// The longer side of a stored bitmap, in pixels.
inline constexpr int pictureSide = 1024;
/// Pictures, and as many sounds. Each is decoded when its file is opened.
inline constexpr std::size_t assets = 2000;
/// Of an SVG picture, counting each as often as it is drawn.
inline constexpr std::size_t svgElements = 100'000;
/// Of all the bitmaps in an SVG picture, which are held at once.
inline constexpr std::size_t svgPixels = 32'000'000;
/// Of a sound, over all its channels: ten minutes of stereo at 48 kHz.
inline constexpr std::size_t soundSamples = 57'600'000;

} // namespace mimica::limits
