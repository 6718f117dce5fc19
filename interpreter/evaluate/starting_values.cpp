#include "interpreter/evaluate/starting_values.h"

#include "interpreter/evaluate/evaluator.h"
#include "interpreter/state/cells.h"

namespace mimica {

void giveStartingValues(const Program& program, State& state, const Chance& chance, AgentRef first) {
    const std::map<std::uint32_t, std::uint32_t>& starts = program.classes[first.table].starts;
    if (starts.empty()) {
        return;
    }
    Table& table = state.tables[first.table];
    const Input noInput;
    Evaluator evaluator(program, state, noInput, chance);
    std::vector<std::pair<std::uint32_t, const Statement*>> blanks;
    for (AgentRef agent = first; agent.row < table.size(); ++agent.row) {
        // A formula that reads a value whose turn is still to come gets its plain starting value.
        blanks.clear();
        for (const auto& [place, owner] : starts) {
            if (std::isnan(table.value(agent.row, place))) {
                blanks.emplace_back(place, &program.code[owner].starts.at(place));
                table.set(agent.row, place, program.code[first.table].defaults[place]);
            }
        }
        evaluator.begin(agent);
        for (const auto& [place, start] : blanks) {
            evaluator.enter(start->origin);
            table.set(agent.row, place, evaluator.evaluate(start->terms[1]));
        }
    }
}

void startCells(const Program& program, State& state, const Chance& chance) {
    const Environment& environment = program.environment;
    const Space& space = state.space;
    for (std::size_t layer = 0; layer < program.cellLayers.size(); ++layer) {
        const CellLayer& cells = program.cellLayers[layer];
        if (!cells.variable) {
            continue;
        }
        const Variable& variable = environment.variables[*cells.variable];
        const double low = std::get<double>(variable.initial);
        if (const double high = cells.settings.startsUpTo.value_or(low); low != 0 || high != 0) {
            const std::span<double> amounts = editCells(state, layer);
            for (std::size_t cell = 0; cell < amounts.size(); ++cell) {
                amounts[cell] = low == high
                                    ? low
                                    : low + chance.unit({state.step, cell, firstCellValuePlace + layer}) * (high - low);
            }
        }
        if (environment.scenes.empty()) {
            continue;
        }
        for (const PaintedCells& painted : *environment.scenes[state.scene].paint) {
            if (painted.variable == variable.id && space.contains({painted.column, painted.row})) {
                std::fill_n(editCells(state, layer).begin() + painted.row * space.columns + painted.column,
                            std::min(painted.count, space.columns - painted.column), painted.amount);
            }
        }
    }
}

} // namespace mimica
