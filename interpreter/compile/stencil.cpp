#include "interpreter/compile/stencil.h"

#include <algorithm>

namespace mimica {
namespace {

constexpr int farthestCell = 32;

bool isFixedArea(const Program& program, const Term& search) {
    if (search.op != Term::Op::Search || !program.externals.isStandard(search.index) ||
        program.externals.signatures()[search.index].name != "RectangularArea") {
        return false;
    }
    const Term& base = search.arguments[PlacedArea::Base];
    return base.op == Term::Op::Variable && base.variable == 0 &&
           std::all_of(search.arguments.begin() + 1, search.arguments.end(),
                       [](const Term& argument) { return argument.op == Term::Op::Constant; });
}

bool isOfOneSize(const ClassTable& classes, std::uint32_t type) {
    return std::ranges::all_of(classes[type].family, [&](std::uint32_t member) {
        return classes[member].body.size == classes[type].body.size;
    });
}

/// Adds the cells for the next quarter turn. Returns false if the area is empty, too far away or too large.
bool add(Stencil& stencil, const PlacedArea& area, Point size, double grid) {
    const Box reach = area.reach(size);
    const Box near = Box::around({}, Point{2, 2} * (farthestCell * grid));
    if (area.isEmpty() || !near.contains(reach.low) || !near.contains(reach.high)) {
        return false;
    }
    const auto cellsTo = [grid](double pixels) { return static_cast<int>(std::ceil(pixels / grid)); };
    std::vector<Stencil::Offset>& cells = stencil.cells.at(stencil.areas.size());
    for (int row = cellsTo(reach.low.y); row * grid <= reach.high.y; ++row) {
        for (int column = cellsTo(reach.low.x); column * grid <= reach.high.x; ++column) {
            if (area.matches(Point{1.0 * column, 1.0 * row} * grid, size)) {
                cells.push_back({column, row});
                stencil.margin = std::max({stencil.margin, std::abs(column), std::abs(row)});
            }
        }
    }
    stencil.margin = std::max({stencil.margin, cellsTo(std::abs(area.centre().x)), cellsTo(std::abs(area.centre().y))});
    stencil.areas.push_back(area);
    return cells.size() <= Stencil::mostCells;
}

} // namespace

std::shared_ptr<const Stencil> Stencil::of(const Program& program, const Term& search, std::uint32_t owner) {
    if (!isFixedArea(program, search)) {
        return nullptr;
    }
    std::vector<double> arguments;
    std::ranges::transform(search.arguments, std::back_inserter(arguments), &Term::constant);
    const ClassTable& classes = program.classes;
    const auto matching = static_cast<int>(arguments[PlacedArea::Match]);
    if ((matching != PlacedArea::Centre && !isOfOneSize(classes, search.classIndex)) ||
        (matching == PlacedArea::OwnBody && !isOfOneSize(classes, owner))) {
        return nullptr;
    }
    Stencil stencil{.turns = arguments[PlacedArea::Turns] != 0};
    for (const double rotation : {0, 90, 180, 270}) {
        const PlacedArea area(arguments, {}, rotation, classes[owner].body.size, program.environment.grid);
        if (!add(stencil, area, classes[search.classIndex].body.size, program.environment.grid)) {
            return nullptr;
        }
    }
    const auto coversBase = [](const std::vector<Offset>& cells) {
        return std::ranges::count(cells, Offset{0, 0}) > 0;
    };
    stencil.coversBase = coversBase(stencil.cells[0]);
    const bool turnsAreAlike = std::ranges::all_of(stencil.cells, [&](const std::vector<Offset>& cells) {
        return cells.size() == stencil.cells[0].size() && coversBase(cells) == stencil.coversBase;
    });
    stencil.isBlockOfNine = std::ranges::all_of(stencil.cells, [](const std::vector<Offset>& cells) {
        int place = 0;
        return cells.size() == 9 && std::ranges::all_of(cells, [&](Offset cell) {
                   const auto [row, column] = std::div(place++, 3);
                   return cell == Offset{cells[0].column + column, cells[0].row + row};
               });
    });
    return turnsAreAlike ? std::make_shared<const Stencil>(std::move(stencil)) : nullptr;
}

} // namespace mimica
