#include "interpreter/analysis/state_keys.h"

#include "interpreter/analysis/varint.h"
#include "interpreter/start.h"

#include <bit>

namespace mimica {
namespace {

/// Each table's ids start at a multiple of this, and those of newborns above them all.
constexpr AgentId idsOfTable = AgentId{1} << 24U;
/// More steps than any search gets to.
constexpr std::uint64_t longAgo = std::uint64_t{1} << 30U;

/// Encodes a number. A small whole number takes a byte or two, and a fraction or a huge number ten or eleven.
void putNumber(std::string& bytes, double number) {
    const bool isSmall = std::abs(number) < 1e15 && number == std::floor(number);
    varint::put(bytes, isSmall ? 2 * static_cast<std::uint64_t>(std::abs(number)) + (number < 0 ? 0 : 1) : 0);
    if (!isSmall) {
        varint::put(bytes, std::bit_cast<std::uint64_t>(number));
    }
}

double takeNumber(std::string_view& bytes) {
    const std::uint64_t code = varint::take(bytes);
    return code == 0 ? std::bit_cast<double>(varint::take(bytes))
                     : static_cast<double>(code >> 1U) * (code % 2 == 0 ? -1 : 1);
}

void putText(std::string& bytes, std::string_view text) {
    varint::put(bytes, text.size());
    bytes.append(text);
}

std::string_view takeText(std::string_view& bytes) {
    const std::size_t length = varint::take(bytes);
    const std::string_view text = bytes.substr(0, length);
    bytes.remove_prefix(length);
    return text;
}

void putPoint(std::string& bytes, Point point, const Space& space) {
    const CentredCell centredCell = space.centredCellOf(point);
    varint::put(bytes,
                centredCell == CentredCell::None
                    ? 0
                    : 1 + rowOf(centredCell) * static_cast<std::uint64_t>(space.columns) + columnOf(centredCell));
    if (centredCell == CentredCell::None) {
        putNumber(bytes, point.x);
        putNumber(bytes, point.y);
    }
}

Point takePoint(std::string_view& bytes, const Space& space) {
    if (const std::uint64_t code = varint::take(bytes); code != 0) {
        const auto [row, column] = std::div(static_cast<int>(code - 1), space.columns);
        return Point{column + 0.5, row + 0.5} * space.grid;
    }
    return {takeNumber(bytes), takeNumber(bytes)};
}

bool hasJustMoved(const Past& past, std::uint64_t step) {
    return past.moved >= step && past.moved > 0;
}

Space spaceOf(const Program& program, std::size_t scene) {
    const NamedScene open{.edges = Edges::Open};
    const NamedScene& setting = program.environment.scenes.empty() ? open : program.environment.scenes[scene];
    return {1.0 * program.environment.grid, setting.columns, setting.rows, setting.edges};
}

} // namespace

StateKeys::StateKeys(const Program& program, const Sensitivity& sensitivity, const State& usual)
    : mProgram(program), mSensitivity(sensitivity), mState(emptyState(program, usual.space)),
      mRead(program.classes.size()) {
    mState.scene = usual.scene;
    mState.earlier = usual.earlier;
    for (std::uint32_t type = 0; type < program.classes.size(); ++type) {
        putTable(usual, usual.tables[type], type);
        mUsual.push_back(mTable);
    }
}

void StateKeys::putValue(std::string& bytes, const State& state, double value, ValueType type) const {
    // Only the program's own texts have the same number in every run.
    const bool isMade = type == ValueType::String && value > 0 && value >= static_cast<double>(mConstantTexts);
    putNumber(bytes, isMade ? -1 : value);
    if (isMade) {
        putText(bytes, state.texts->text(value));
    }
}

double StateKeys::takeValue(std::string_view& bytes, ValueType type) {
    const double value = takeNumber(bytes);
    return type == ValueType::String && value < 0 ? mState.texts->intern(takeText(bytes)) : value;
}

void StateKeys::putRow(std::string& bytes, const State& state, const Table& table, AgentRef agent) const {
    const std::vector<Variable>& attributes = mProgram.classes[agent.table].attributes;
    putPoint(bytes, table.position(agent.row), state.space);
    for (std::uint32_t index = slot::rotation; index < attributes.size(); ++index) {
        if (mSensitivity.reads(index)) {
            putValue(bytes, state, table.value(agent.row, index), typeOf(attributes[index].initial));
        }
    }
    if (const Past* past = table.past(agent.row)) {
        varint::put(bytes, mSensitivity.ages[agent.table].reduced(state.step - past->born));
        if (mSensitivity.readsStarts) {
            putPoint(bytes, past->start, state.space);
            putNumber(bytes, mSensitivity.readsRotations ? past->startRotation : 0);
        }
        if (mSensitivity.readsMeetings) {
            putPoint(bytes, hasJustMoved(*past, state.step) ? past->last : table.position(agent.row), state.space);
        }
    }
    for (const Message& message : state.messages) {
        if (message.agent == table.id(agent.row)) {
            bytes.push_back(1);
            putText(bytes, message.text);
        }
    }
    bytes.push_back(0);
}

void StateKeys::putTable(const State& state, const Table& table, std::uint32_t type) {
    mRows.resize(std::max<std::size_t>(mRows.size(), table.size()));
    const std::span rows = std::span(mRows).first(table.size());
    for (AgentRef agent{type, 0}; agent.row < table.size(); ++agent.row) {
        rows[agent.row].clear();
        putRow(rows[agent.row], state, table, agent);
    }
    std::ranges::sort(rows);
    mTable.clear();
    std::ranges::for_each(rows, [this](const std::string& row) { mTable += row; });
}

bool StateKeys::takeTable(std::string_view bytes, std::uint32_t type, AgentId firstId, Table& table) {
    const std::vector<Variable>& attributes = mProgram.classes[type].attributes;
    const ClassCode& code = mProgram.code[type];
    table = Table(attributes.size(), mState.space, code.needsPast, code.isSummed);
    bool isTimeless = mSensitivity.ages[type].isBlind() && !(code.needsPast && mSensitivity.readsMeetings);
    std::vector<double> values(attributes.size());
    for (AgentId id = firstId; !bytes.empty(); ++id) {
        const Point position = takePoint(bytes, mState.space);
        values[slot::posX] = position.x;
        values[slot::posY] = position.y;
        for (std::uint32_t index = slot::rotation; index < attributes.size(); ++index) {
            values[index] = mSensitivity.reads(index) ? takeValue(bytes, typeOf(attributes[index].initial)) : 0;
        }
        table.append(id, values, code.needsPast ? mState.step - varint::take(bytes) : 0);
        Past* past = table.past(table.size() - 1);
        if (past != nullptr && mSensitivity.readsStarts) {
            past->start = takePoint(bytes, mState.space);
            past->startRotation = takeNumber(bytes);
        }
        if (past != nullptr && mSensitivity.readsMeetings) {
            past->last = takePoint(bytes, mState.space);
            past->moved = past->last == position ? 0 : mState.step;
        }
        while (varint::take(bytes) != 0) {
            mState.messages.insert({std::string(takeText(bytes)), id});
            isTimeless = false;
        }
    }
    return isTimeless;
}

bool StateKeys::isAsRead(const State& state, std::uint32_t type) const {
    const Table& now = state.tables[type];
    const Table& read = mState.tables[type];
    bool isSame = mRead[type].isTimeless && state.messages.empty() && state.scene == mState.scene &&
                  now.ids().data() == read.ids().data();
    for (std::uint32_t index = 0; isSame && index < mProgram.classes[type].attributes.size(); ++index) {
        isSame = now.column(index).data() == read.column(index).data();
    }
    return isSame;
}

void StateKeys::putWorld(const State& state) {
    const bool isAnyWaiting = std::ranges::any_of(state.offstage, [&](const Table& table) {
        const auto type = static_cast<std::uint32_t>(&table - state.offstage.data());
        return table.size() > 0 && mProgram.classes[type].lifetime.appears.when != Cue::When::Signal;
    });
    const std::uint64_t sceneAge = state.step - state.sceneStart;
    mKey.assign(1, static_cast<char>(state.outcome));
    varint::put(mKey, state.scene);
    varint::put(mKey, mSensitivity.step.reduced(state.step));
    varint::put(mKey, isAnyWaiting ? sceneAge : mSensitivity.sceneAge.reduced(sceneAge));
    for (std::uint32_t index = 0; index < state.worldValues.size(); ++index) {
        if (mSensitivity.variables[index]) {
            putValue(mKey, state, state.worldValues[index], typeOf(mProgram.environment.variables[index].initial));
        }
        if (mSensitivity.looksBack && state.earlier.contains(index)) {
            varint::put(mKey, state.earlier.at(index).size());
            std::ranges::for_each(state.earlier.at(index), [this](double value) { putNumber(mKey, value); });
        }
    }
    // The Director hears a message whoever it is for, so messages to single agents are listed here too, with the code
    // 0. A message to a class has the class index plus 1.
    std::set<std::pair<std::uint32_t, std::string_view>> messages;
    for (const Message& message : state.messages) {
        messages.emplace(message.agent == 0 ? message.classIndex + 1 : 0, message.text);
    }
    varint::put(mKey, messages.size());
    for (const auto& [type, text] : messages) {
        varint::put(mKey, type);
        putText(mKey, text);
    }
    for (const Column<double>& layer : state.cells) {
        const bool isThere = std::ranges::any_of(layer.values(), [](double amount) { return amount != 0; });
        const std::span<const double> amounts = isThere ? layer.values() : std::span<const double>();
        varint::put(mKey, amounts.size());
        std::ranges::for_each(amounts, [this](double amount) { putNumber(mKey, amount); });
    }
}

void StateKeys::takeWorld(std::string_view& key) {
    mState.outcome = static_cast<Outcome>(varint::take(key));
    if (const std::size_t scene = varint::take(key); std::exchange(mState.scene, scene) != scene) {
        mState.space = spaceOf(mProgram, scene);
        mRead.assign(mRead.size(), {});
    }
    // Beyond the horizon, pick an equivalent step count so large that any agent's age can be subtracted from it.
    const CounterResolution& clock = mSensitivity.step;
    mState.step = varint::take(key);
    mState.step += mState.step < clock.horizon ? 0 : (longAgo / clock.period + 1) * clock.period;
    mState.sceneStart = mState.step - varint::take(key);
    for (std::uint32_t index = 0; index < mState.worldValues.size(); ++index) {
        if (mSensitivity.variables[index]) {
            mState.worldValues[index] = takeValue(key, typeOf(mProgram.environment.variables[index].initial));
        }
        if (mSensitivity.looksBack && mState.earlier.contains(index)) {
            mState.earlier[index].resize(varint::take(key));
            std::ranges::generate(mState.earlier[index], [&key] { return takeNumber(key); });
        }
    }
    mState.messages.clear();
    for (std::uint64_t count = varint::take(key); count > 0; --count) {
        const auto type = static_cast<std::uint32_t>(varint::take(key));
        // No decoded agent has the id 1, so a message to that id is sent but reaches nobody.
        mState.messages.insert({std::string(takeText(key)), type == 0 ? 1U : 0U, type == 0 ? 0 : type - 1});
    }
    for (Column<double>& layer : mState.cells) {
        layer.edit().resize(varint::take(key));
        std::ranges::generate(layer.edit(), [&key] { return takeNumber(key); });
    }
}

const std::string& StateKeys::keyOf(const State& state) {
    putWorld(state);
    for (std::uint32_t type = 0; type < state.tables.size(); ++type) {
        const bool isKnown = isAsRead(state, type);
        if (!isKnown) {
            putTable(state, state.tables[type], type);
        }
        const std::string& bytes = isKnown ? mRead[type].bytes : mTable;
        const bool isUsual = bytes == mUsual[type];
        varint::put(mKey, isUsual ? 0 : bytes.size() + 1);
        mKey.append(isUsual ? std::string_view() : bytes);
    }
    for (std::uint32_t type = 0; type < state.offstage.size(); ++type) {
        putTable(state, state.offstage[type], type);
        putText(mKey, mTable);
    }
    return mKey;
}

const State& StateKeys::stateOf(std::string_view key) {
    takeWorld(key);
    const std::uint32_t count = mProgram.classes.size();
    for (std::uint32_t type = 0; type < count; ++type) {
        const std::size_t code = varint::take(key);
        const std::string_view bytes = code == 0 ? mUsual[type] : key.substr(0, code - 1);
        key.remove_prefix(code == 0 ? 0 : code - 1);
        if (Read& read = mRead[type]; !read.isTimeless || read.bytes != bytes) {
            read.isTimeless = takeTable(bytes, type, (type + 1) * idsOfTable, mState.tables[type]);
            read.bytes = bytes;
        }
    }
    mState.offstage.resize(mProgram.hasLifetimes ? count : 0, Table(0, mState.space));
    for (std::uint32_t type = 0; type < mState.offstage.size(); ++type) {
        takeTable(takeText(key), type, (count + type + 1) * idsOfTable, mState.offstage[type]);
    }
    mState.nextId = (2 * count + 1) * idsOfTable;
    return mState;
}

} // namespace mimica
