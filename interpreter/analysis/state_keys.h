#pragma once

#include "interpreter/analysis/sensitivity.h"

namespace mimica {

/// Between the states of a run and their keys. States have the same key where they differ only in ids, in speech and
/// sounds, or in what the program is not sensitive to. One thread uses it at a time.
class StateKeys {
public:
    /// Both must outlive it. A class that stands as in `usual` takes one byte of a key.
    StateKeys(const Program& program, const Sensitivity& sensitivity, const State& usual);

    /// It lasts until the next call. It is quickest for a state that has come from the last that was read.
    [[nodiscard]] const std::string& keyOf(const State& state);
    /// A state with that key. It lasts until the next call.
    [[nodiscard]] const State& stateOf(std::string_view key);
    [[nodiscard]] static Outcome outcomeOf(std::string_view key) { return static_cast<Outcome>(key.front()); }

private:
    /// What is known of a table of mState.
    struct Read {
        std::string bytes;
        /// Whether the same columns give the same bytes at any step.
        bool isTimeless = false;
    };

    void putValue(std::string& bytes, const State& state, double value, ValueType type) const;
    [[nodiscard]] double takeValue(std::string_view& bytes, ValueType type);
    void putRow(std::string& bytes, const State& state, const Table& table, AgentRef agent) const;
    /// Into mTable, with the rows in an order that does not depend on their ids.
    void putTable(const State& state, const Table& table, std::uint32_t type);
    /// Returns whether it is timeless.
    bool takeTable(std::string_view bytes, std::uint32_t type, AgentId firstId, Table& table);
    void putWorld(const State& state);
    void takeWorld(std::string_view& key);
    [[nodiscard]] bool isAsRead(const State& state, std::uint32_t type) const;

    const Program& mProgram;
    const Sensitivity& mSensitivity;
    std::size_t mConstantTexts = mProgram.texts->size();
    /// By class.
    std::vector<std::string> mUsual;
    State mState;
    std::vector<Read> mRead;
    // Kept for their memory.
    std::string mKey;
    std::string mTable;
    std::vector<std::string> mRows;
};

} // namespace mimica
