#include "tests/reference/ground.h"

#include "asmobj/support/decimals.h"
#include "asmobj/support/limits.h"
#include "tests/reference/expressions.h"

#include <algorithm>

namespace mimica::reference {
namespace {

double rateIn(const World& world, const CellValue::Rate& rate, double most) {
    const std::vector<Variable>& variables = world.program->environment.variables;
    for (std::size_t index = 0; index < variables.size(); ++index) {
        if (rate.variable != Id::None && variables[index].id == rate.variable) {
            return std::clamp(numberIn(world.variables[index]), 0.0, most);
        }
    }
    return rate.fixed;
}

/// The amount on a cell after it has exchanged `share` with each of its neighbours.
double afterDiffusion(const World& world, const std::string& name, int cell, double share) {
    const auto [row, column] = std::div(cell, world.scene().columns);
    double block = 0;
    int count = 0;
    for (const int across : {-1, 0, 1}) {
        double stack = 0;
        for (const int down : {-1, 0, 1}) {
            const int other = world.cellAt(Point{column + across + 0.5, row + down + 0.5} * world.grid());
            stack += world.amountOn(name, other);
            count += other >= 0 ? 1 : 0;
        }
        block += stack;
    }
    return world.amountOn(name, cell) + share * (block - count * world.amountOn(name, cell));
}

} // namespace

void startCells(World& world) {
    world.cells.clear();
    std::uint64_t place = std::uint64_t{1} << 41U;
    const NamedScene& scene = world.scene();
    for (const Variable& variable : world.program->environment.variables) {
        for (int cell = 0; variable.cells && cell < scene.columns * scene.rows; ++cell) {
            const double low = numberIn(variable.initial);
            double amount =
                low + draw(world.seed, world.step, cell, place, 0) * (variable.cells->startsUpTo.value_or(low) - low);
            const auto [row, column] = std::div(cell, scene.columns);
            for (const PaintedCells& painted : *scene.paint) {
                const bool covers =
                    painted.row == row && column >= painted.column && column < painted.column + painted.count;
                amount = painted.variable == variable.id && covers ? painted.amount : amount;
            }
            world.cells[{variable.name, cell}] = amount;
        }
        place += variable.cells ? 1 : 0;
    }
}

void changeCells(World& world, std::span<const Signal> signals) {
    std::set<std::pair<std::string, int>> set;
    for (const std::string name : {"SetCell", "AddToCell"}) {
        for (const Signal& signal : signals) {
            const Rule& rule = *signal.effect.rule;
            if (rule.kind != Rule::Kind::Command || rule.expressions[0].name != name ||
                world.cellAt(signal.position) < 0) {
                continue;
            }
            const std::pair where(toText(signal.effect.values[1]), world.cellAt(signal.position));
            const double amount = numberIn(signal.effect.values[2]);
            if (name == "AddToCell") {
                world.cells[where] = decimalSum(world.cells[where], amount);
            } else if (set.insert(where).second) {
                world.cells[where] = amount;
            }
        }
    }
}

void diffuseCells(World& world) {
    const World before = world;
    const std::vector<Variable>& variables = world.program->environment.variables;
    for (auto& [where, amount] : world.cells) {
        const auto declared = findVariable(variables, where.first);
        const CellValue cells =
            declared && variables[*declared].cells ? *variables[*declared].cells : CellValue::ofScent();
        const double share = rateIn(world, cells.diffusion, 100) / 800;
        const double loss = rateIn(world, cells.evaporation, cells.evaporatesEvenly ? limits::cellAmount : 100);
        amount = share > 0 ? afterDiffusion(before, where.first, where.second, share) : amount;
        if (cells.evaporatesEvenly) {
            amount = amount > loss ? amount - loss : amount < -loss ? amount + loss : 0;
        } else {
            amount *= 1 - loss / 100;
        }
        amount = (share > 0 || loss > 0) && std::abs(amount) < 1e-30 ? 0 : amount;
    }
}

void spread(World& world, const std::string& name, Point source, int reach, std::uint32_t around) {
    for (std::deque<std::pair<Point, int>> open{{cellCentre(source, world.grid()), reach}}; !open.empty();
         open.pop_front()) {
        const auto [point, strength] = open.front();
        const int cell = world.cellAt(point);
        if (cell >= 0 && strength > 0 && world.cells[{name, cell}] < strength &&
            (strength == reach || !world.isCellTaken(cell, around))) {
            world.cells[{name, cell}] = strength;
            for (const Point way : {Point{1, 0}, Point{0, 1}, Point{-1, 0}, Point{0, -1}}) {
                open.emplace_back(point + way * world.grid(), strength - 1);
            }
        }
    }
}

void drawWithPens(World& world) {
    for (const auto& [who, agent] : world.agents) {
        const std::vector<Variable>& attributes = world.program->classes[agent.type].attributes;
        const auto pen = findVariable(attributes, "#pen");
        const auto ink = findVariable(attributes, "#ink");
        const Point from = agent.positionBefore(world.step);
        const Point way = world.lastMoveOf(agent);
        if (pen && numberIn(agent.values[*pen]) > 0 && way != Point()) {
            world.trails.push_back(
                {from.x, from.y, way.x, way.y, numberIn(agent.values[*pen]), ink ? numberIn(agent.values[*ink]) : -1});
        }
    }
}

void giveStarts(World& world, AgentNumber who, const std::set<std::uint32_t>& given) {
    Agent& agent = world.agents.at(who);
    const Input noInput;
    for (std::uint32_t slot = 0; slot < agent.values.size(); ++slot) {
        const Expression* formula = nullptr;
        for (const std::uint32_t owner : world.program->classes[agent.type].ancestry) {
            for (const Rule& start : world.program->environment.classes[owner].starts) {
                formula =
                    formula == nullptr && start.expressions[0].meaning.index == slot ? &start.expressions[1] : formula;
            }
        }
        if (formula != nullptr && !given.contains(slot)) {
            const Value value = ExpressionEvaluator(world, noInput, who).valueOf(*formula);
            agent.values[slot] = typeOf(agent.values[slot]) == ValueType::Real ? numberIn(value) : value;
        }
    }
}

} // namespace mimica::reference
