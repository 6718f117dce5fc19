#pragma once

#include "stage/render/stage_frame.h"

#include <QHashFunctions>
#include <QList>
#include <QRect>

#include <functional>
#include <unordered_map>

namespace mimica {

/// The column and the row that hold a point. They may be outside the scene.
[[nodiscard]] QPoint cellOf(Point point, double grid);

/// Some cells of a scene. They are kept as blocks too, so that a large area is quick to draw.
class CellSet {
public:
    CellSet() = default;
    /// Makes an empty set for a scene.
    explicit CellSet(const Space& space);

    /// Cells outside the scene are left out. A block of several cells must not overlap those that the set has.
    void add(QRect block);
    void addLine(QPoint from, QPoint to);
    /// Adds the cells that pass a test and are joined to `start` by their sides.
    void addArea(QPoint start, const std::function<bool(QPoint)>& belongs);

    [[nodiscard]] bool contains(QPoint cell) const { return mScene.contains(cell) && mHas[indexOf(cell)]; }
    [[nodiscard]] std::size_t size() const { return mSize; }
    /// These two are in the stage's coordinates.
    [[nodiscard]] std::vector<Point> centres() const;
    [[nodiscard]] QList<QRectF> areas() const;

private:
    [[nodiscard]] std::size_t indexOf(QPoint cell) const {
        return static_cast<std::size_t>(cell.y() * mScene.width() + cell.x());
    }

    QRect mScene;
    double mGrid = defaultGrid;
    std::vector<bool> mHas;
    std::vector<QRect> mBlocks;
    std::size_t mSize = 0;
};

/// Finds the character that is in front on each cell of a frame. A large character is on several cells.
class FrontCharacters {
public:
    /// Only characters that pass the test count.
    FrontCharacters(const StageFrame& frame, const std::function<bool(const StageFrame::Character&)>& counts);

    /// The index of the class of the character in front, or nothing for an empty cell.
    [[nodiscard]] std::optional<std::uint32_t> classAt(QPoint cell) const;
    [[nodiscard]] std::set<AgentId> agentsOn(const CellSet& cells) const;

private:
    struct Occupant {
        AgentId id;
        std::uint32_t classIndex;
    };
    struct Hash {
        std::size_t operator()(QPoint cell) const { return qHashMulti(0, cell.x(), cell.y()); }
    };

    std::unordered_map<QPoint, Occupant, Hash> mByCell;
};

} // namespace mimica
