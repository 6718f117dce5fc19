#include "editor/scene/cells.h"

#include <QtMath>

namespace mimica {

namespace {

QRect cellsOfScene(const Space& space) {
    return {0, 0, space.columns, space.rows};
}

} // namespace

QPoint cellOf(Point point, double grid) {
    return {qFloor(point.x / grid), qFloor(point.y / grid)};
}

CellSet::CellSet(const Space& space)
    : mScene(cellsOfScene(space)), mGrid(space.grid), mHas(static_cast<std::size_t>(mScene.width() * mScene.height())) {
}

void CellSet::add(QRect block) {
    block &= mScene;
    if (block.isEmpty() || contains(block.topLeft())) {
        return;
    }
    for (int row = block.top(); row <= block.bottom(); ++row) {
        std::fill_n(mHas.begin() + static_cast<std::ptrdiff_t>(indexOf({block.left(), row})), block.width(), true);
    }
    mBlocks.push_back(block);
    mSize += static_cast<std::size_t>(block.width() * block.height());
}

void CellSet::addLine(QPoint from, QPoint to) {
    const QPoint way = to - from;
    const int steps = std::max({std::abs(way.x()), std::abs(way.y()), 1});
    for (int step = 0; step <= steps; ++step) {
        add({from + way * (1.0 * step / steps), QSize(1, 1)});
    }
}

void CellSet::addArea(QPoint start, const std::function<bool(QPoint)>& belongs) {
    const auto isOpen = [&](QPoint cell) { return mScene.contains(cell) && !mHas[indexOf(cell)] && belongs(cell); };
    // Each seed grows into a whole run of its row, which leaves seeds in the rows above and below.
    for (std::vector<QPoint> seeds{start}; !seeds.empty();) {
        QRect run(seeds.back(), QSize(1, 1));
        seeds.pop_back();
        if (!isOpen(run.topLeft())) {
            continue;
        }
        while (isOpen(run.topLeft() - QPoint(1, 0))) {
            run.adjust(-1, 0, 0, 0);
        }
        while (isOpen(run.topRight() + QPoint(1, 0))) {
            run.adjust(0, 0, 1, 0);
        }
        add(run);
        for (int column = run.left(); column <= run.right(); ++column) {
            seeds.insert(seeds.end(), {{column, run.top() - 1}, {column, run.top() + 1}});
        }
    }
}

std::vector<Point> CellSet::centres() const {
    std::vector<Point> centres;
    centres.reserve(mSize);
    for (const QRect& block : mBlocks) {
        for (int row = block.top(); row <= block.bottom(); ++row) {
            for (int column = block.left(); column <= block.right(); ++column) {
                centres.push_back(Point{column + 0.5, row + 0.5} * mGrid);
            }
        }
    }
    return centres;
}

QList<QRectF> CellSet::areas() const {
    QList<QRectF> areas;
    for (const QRect& block : mBlocks) {
        areas << QRectF(QPointF(block.topLeft()) * mGrid, QSizeF(block.size()) * mGrid);
    }
    return areas;
}

FrontCharacters::FrontCharacters(const StageFrame& frame,
                                 const std::function<bool(const StageFrame::Character&)>& counts) {
    const double grid = frame.space.grid;
    const QRect scene = cellsOfScene(frame.space);
    for (const StageFrame::Character& character : frame.characters()) {
        if (!counts(character)) {
            continue;
        }
        // A body is not on a cell that it only just reaches into.
        const Point size = character.sprite.size;
        const Box core =
            Box::around(character.centre, {std::max(0.0, size.x - grid / 2), std::max(0.0, size.y - grid / 2)});
        const QRect block = QRect(cellOf(core.low, grid), cellOf(core.high, grid)) & scene;
        for (int row = block.top(); row <= block.bottom(); ++row) {
            for (int column = block.left(); column <= block.right(); ++column) {
                mByCell[{column, row}] = {character.id, character.classIndex};
            }
        }
    }
}

std::optional<std::uint32_t> FrontCharacters::classAt(QPoint cell) const {
    const auto found = mByCell.find(cell);
    return found == mByCell.end() ? std::nullopt : std::optional(found->second.classIndex);
}

std::set<AgentId> FrontCharacters::agentsOn(const CellSet& cells) const {
    std::set<AgentId> agents;
    for (const auto& [cell, occupant] : mByCell) {
        if (cells.contains(cell)) {
            agents.insert(occupant.id);
        }
    }
    return agents;
}

} // namespace mimica
