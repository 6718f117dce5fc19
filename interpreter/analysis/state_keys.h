#pragma once

#include "interpreter/analysis/sensitivity.h"

namespace mimica {

/// Converts between the states of a run and their keys. Two states have the same key if they differ only in ids, in
/// speech and sounds, or in what the program is not sensitive to. It is not thread-safe.
class StateKeys {
public:
    /// `program` and `sensitivity` must outlive this object. A class whose agents are as in the state `usual` takes
    /// only one byte of a key.
    StateKeys(const Program& program, const Sensitivity& sensitivity, const State& usual);

    /// Encodes a state. The result is valid until the next call. It is quickest for a successor of the last stateOf().
    [[nodiscard]] const std::string& keyOf(const State& state);
    /// Decodes a key into a state that has this key. The result is valid until the next call.
    [[nodiscard]] const State& stateOf(std::string_view key);
    [[nodiscard]] static Outcome outcomeOf(std::string_view key) { return static_cast<Outcome>(key.front()); }

private:
    /// The bytes from which a table of mState was decoded.
    struct Read {
        std::string bytes;
        /// Whether the same columns give the same bytes at any step.
        bool isTimeless = false;
    };

    void putValue(std::string& bytes, const State& state, double value, ValueType type) const;
    [[nodiscard]] double takeValue(std::string_view& bytes, ValueType type);
    void putRow(std::string& bytes, const State& state, const Table& table, AgentRef agent) const;
    /// Encodes a table into mTable, with the rows in an order that does not depend on their ids.
    void putTable(const State& state, const Table& table, std::uint32_t type);
    /// Decodes a table, and returns the value for Read::isTimeless.
    bool takeTable(std::string_view bytes, std::uint32_t type, AgentId firstId, Table& table);
    void putWorld(const State& state);
    void takeWorld(std::string_view& key);
    [[nodiscard]] bool isAsRead(const State& state, std::uint32_t type) const;

    const Program& mProgram;
    const Sensitivity& mSensitivity;
    std::size_t mConstantTexts = mProgram.texts->size();
    /// The encoded table of each class in the usual state.
    std::vector<std::string> mUsual;
    State mState;
    std::vector<Read> mRead;
    // Scratch buffers, reused to avoid allocation.
    std::string mKey;
    std::string mTable;
    std::vector<std::string> mRows;
};

} // namespace mimica
