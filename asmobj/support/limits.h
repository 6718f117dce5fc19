#pragma once

#include <cstddef>

/// Each limit is far above real use; docs/limits.md lists them for users.
namespace mimica::limits {

/// The size of a file, which is held in memory several times over while it is read.
inline constexpr std::size_t fileBytes = std::size_t{128} << 20U;
/// The XML elements of a file. Each takes up to a kilobyte while the file is read. The characters placed in scenes are
/// stored more compactly, and are counted separately.
inline constexpr std::size_t xmlElements = 1'000'000;
/// The scenes, fills, groups and cards in one file. Checking them takes time quadratic in their number.
inline constexpr std::size_t scenes = 1000;
inline constexpr std::size_t fills = 2000;
inline constexpr std::size_t groups = 5000;
inline constexpr std::size_t cards = 20'000;
/// The clauses in the before picture or the after picture of one branch.
inline constexpr std::size_t clauses = 1000;
/// The examples of one class, and of a project. Every edit checks them all.
inline constexpr std::size_t examplesOfClass = 60;
inline constexpr std::size_t examples = 1000;
/// The characters in one example.
inline constexpr std::size_t exampleCharacters = 200;
/// The depth of rules and expressions. They are checked and run recursively, so this bounds the stack.
inline constexpr int nesting = 300;
/// One level of nesting takes at most three XML elements.
inline constexpr int xmlDepth = 3 * nesting + 20;
/// The searches in one condition, plus the `and` and `or` calls round them. Backtracking recurses through each.
inline constexpr std::size_t searches = 1000;
/// Classes are limited because each one stores the layout of all its ancestors' attributes.
inline constexpr std::size_t classes = 1000;
inline constexpr std::size_t attributes = 250;
inline constexpr std::size_t nameLength = 64;
/// The length of a text value. A text that doubles every step would otherwise fill memory in seconds.
inline constexpr std::size_t textBytes = 10'000;
inline constexpr int sceneCells = 4096;
/// The side of a cell, in pixels.
inline constexpr int smallestGrid = 8;
inline constexpr int largestGrid = 256;
/// The agents of a run. A population that doubles every step stops here, with a message.
inline constexpr std::size_t agents = 2'000'000;
/// The number of agents times the attribute count of the class that has most. Each value takes eight bytes, and a step
/// may hold two copies.
inline constexpr std::size_t values = 50'000'000;
/// The candidates that one agent may try in one step. Nested searches multiply their counts.
inline constexpr std::size_t searchWork = 5'000'000;
/// The nesting depth of rules, summed over all the method calls in progress. This bounds the stack.
inline constexpr int callDepth = 1500;
inline constexpr int period = 1000;
/// Speeds in cells a second, and gravity in cells a second each second.
inline constexpr double speed = 1000;
/// The length of a wait or another time in seconds, which is an hour.
inline constexpr double seconds = 3600;
/// The questions that can wait for an answer at once. Further ones are not asked.
inline constexpr std::size_t questions = 100;
/// The cell values of a program, scents included. Each takes eight bytes for every cell.
inline constexpr std::size_t cellValues = 16;
/// The amount on one cell. With this bound, the total of the largest scene is still a number.
inline constexpr double cellAmount = 1e290;
/// The stretches that pens have drawn. Beyond this, the oldest are rubbed out.
inline constexpr std::size_t trailSegments = 50'000;
inline constexpr int scentReach = 10'000;
inline constexpr std::size_t formulaLength = 1000;
/// How many steps back Earlier() can look. Every snapshot of a run holds this many past values of each variable that is
/// read that way.
inline constexpr std::size_t lookBack = 1000;
/// The rows in a column of imported data. This is enough for nearly three centuries of daily values.
inline constexpr std::size_t dataRows = 100'000;
inline constexpr std::size_t gadgets = 100;
/// The lines of one chart.
inline constexpr std::size_t chartLines = 8;
inline constexpr std::size_t sweepRuns = 1'000'000;
/// The largest size at which a character can be drawn, in percent. Each size of a picture needs its own bitmap.
inline constexpr double largestSizePercent = 400;
/// The length in steps of a lifetime, an animated value, a glide, a timed scene or the timeline.
inline constexpr int durationSteps = 1'000'000;
/// The acts, courses and tracks of a timeline together. The whole timeline is checked after each edit of it.
inline constexpr std::size_t timelineParts = 50'000;
inline constexpr std::size_t keyframes = 200'000;
/// The anchors of a timeline. A chain of anchors is followed recursively, so this bounds the stack.
inline constexpr std::size_t anchors = 2000;
/// The cameras drawn in one picture. If there are more, only the frontmost are drawn.
inline constexpr std::size_t camerasAtOnce = 16;
/// The frames of a film. Frame files are numbered with six digits.
inline constexpr int filmFrames = 999'999;
inline constexpr int filmSide = 4096;
inline constexpr int framesASecond = 120;
/// The places of a Petri net, and separately its transitions. A search stores their numbers in 16 bits.
inline constexpr std::size_t netNodes = 10'000;
inline constexpr std::size_t netArcs = 200'000;
/// The tokens on a place at the start, and the weight of an arc.
inline constexpr int tokens = 1'000'000'000;
/// The random outcomes of a step that a search tries, for one input in one state.
inline constexpr std::size_t outcomesOfStep = 10'000;
/// The combinations of keys and clicks that a search tries in one state. This covers all combinations of twelve keys.
inline constexpr std::size_t inputsOfStep = 4096;
/// The memory that the undo history may take, beside the project itself. The oldest steps are dropped first.
inline constexpr std::size_t undoBytes = std::size_t{64} << 20U;
/// Positions and distances in files, in pixels; doubles hold 1/1024 px exactly well beyond this.
inline constexpr double distance = 1e7;
/// Whole numbers are stored as doubles, which count exactly up to 2^53 - 1.
inline constexpr double wholeNumber = 9'007'199'254'740'991.0;
/// The longer side of a stored bitmap, in pixels.
inline constexpr int pictureSide = 1024;
/// The pictures of a file, and separately its sounds. All are decoded when the file is opened.
inline constexpr std::size_t assets = 2000;
/// The elements of an SVG picture, counting each as often as it is drawn.
inline constexpr std::size_t svgElements = 100'000;
/// The pixels of all the bitmaps inside an SVG picture, which are held in memory at once.
inline constexpr std::size_t svgPixels = 32'000'000;
/// The samples of a sound, over all its channels. This is ten minutes of stereo at 48 kHz.
inline constexpr std::size_t soundSamples = 57'600'000;

} // namespace mimica::limits
