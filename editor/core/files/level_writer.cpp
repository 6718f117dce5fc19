#include "editor/core/files/level_writer.h"

#include <utf8.h>

#include <algorithm>
#include <map>
#include <set>

namespace mimica {
namespace {

/// The agent that a legend's placement makes, with its values as a table stores them.
struct Model {
    std::uint32_t table = 0;
    std::vector<double> values;
};

Model modelOf(const Program& program, const Placement<std::string>& placement, TextPool& texts) {
    const std::uint32_t table = program.classes.find(placement.type).value();
    const std::vector<Variable>& attributes = program.classes[table].attributes;
    std::vector<double> values = program.code[table].defaults;
    values[slot::rotation] = normalAngle(placement.rotation);
    values[slot::image] = texts.intern(placement.picture);
    for (const auto& setting : placement.settings) {
        const std::uint32_t index = findVariable(attributes, setting.attribute).value();
        values[index] = texts.encode(parseValue(setting.value, typeOf(attributes[index].initial)).value());
    }
    return {table, std::move(values)};
}

/// All that the legend can tell about an agent: its class, and its values in that class's mTellingSlots.
using Look = std::pair<std::uint32_t, std::vector<double>>;

class LegendMatcher {
public:
    LegendMatcher(const Program& program, const State& state) : mState(state), mTellingSlots(state.tables.size()) {
        std::map<std::uint32_t, std::vector<double>> firstOfClass;
        for (const auto& entry : program.environment.legend) {
            for (const auto& placement : entry.placements) {
                const Model model = modelOf(program, placement, *state.texts);
                noteDifferences(model, firstOfClass.try_emplace(model.table, model.values).first->second);
            }
        }
        for (const auto& entry : program.environment.legend) {
            std::multiset<Look> looks;
            for (const auto& placement : entry.placements) {
                const Model model = modelOf(program, placement, *state.texts);
                looks.insert(lookOf(model.table, [&](std::uint32_t index) { return model.values[index]; }));
            }
            mEntries.emplace(entry.placements.size(), Entry{entry.symbol, std::move(looks)});
        }
    }

    [[nodiscard]] char32_t symbolOf(const std::vector<AgentRef>& agents) const {
        std::multiset<Look> present;
        for (const AgentRef agent : agents) {
            present.insert(lookOf(agent.table, [&](std::uint32_t index) { return mState.value(agent, index); }));
        }
        for (const auto& [size, entry] : mEntries) {
            if (size == 0 ? present.empty() : std::ranges::includes(present, entry.looks)) {
                return entry.symbol;
            }
        }
        return U'?';
    }

private:
    struct Entry {
        char32_t symbol;
        std::multiset<Look> looks;
    };

    void noteDifferences(const Model& model, const std::vector<double>& other) {
        for (std::uint32_t index = 0; index < other.size(); ++index) {
            if (model.values[index] != other[index]) {
                mTellingSlots[model.table].insert(index);
            }
        }
    }

    template <typename ValueAt>
    [[nodiscard]] Look lookOf(std::uint32_t table, const ValueAt& valueAt) const {
        Look look{table, {}};
        std::ranges::transform(mTellingSlots[table], std::back_inserter(look.second), valueAt);
        return look;
    }

    const State& mState;
    /// By class index: the slots in which the legend's placements of that class differ.
    std::vector<std::set<std::uint32_t>> mTellingSlots;
    /// The legend's entries by their number of placements, largest first. Equal ones stay in the legend's order.
    std::multimap<std::size_t, Entry, std::greater<>> mEntries;
};

} // namespace

std::string writeLevel(const Program& program, const State& state) {
    const Space& space = state.space;
    std::map<std::pair<std::int64_t, std::int64_t>, std::vector<AgentRef>> occupied;
    for (const AgentRef agent : state.agentsById()) {
        // An open scene lets agents stand beyond its rows and columns.
        if (space.bounds().contains(state.position(agent)) && !program.classes[agent.table].lens) {
            const Space::Cell cell = space.cellOf(state.position(agent));
            occupied[{cell.row, cell.column}].push_back(agent);
        }
    }

    const LegendMatcher legend(program, state);
    const char32_t vacant = legend.symbolOf({});
    std::string text;
    for (std::int64_t row = 0; row < space.rows; ++row) {
        for (std::int64_t column = 0; column < space.columns; ++column) {
            const auto cell = occupied.find({row, column});
            utf8::append(cell == occupied.end() ? vacant : legend.symbolOf(cell->second), text);
        }
        text += '\n';
    }
    return text;
}

} // namespace mimica
