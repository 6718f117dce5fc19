#pragma once

#include "tests/editor/support/robot.h"

namespace mimica::test {

/// A studio on a project without rules, with an empty card on one class.
///
/// Its legend has `>` and `^` Frog, `T` Toad (a kind of Frog), `#` Rock, `f` Fly (with a `worth` of 1, or as `F` of
/// 5), `B` a Rock on a Fly, and `.` for nobody. The world has a `score`.
class Pond : public Robot {
public:
    explicit Pond(std::string_view level, const QString& owner = "Frog");

    // Each goes through the menus of the card at `index`, from the top.
    void when(const QStringList& entries, int index = 0) { pickOnCard("+ Condition", entries, index); }
    void then(const QStringList& entries, int index = 0) { pickOnCard("+ Action", entries, index); }
    void thenMove() { then({"Move", "One cell forward"}); }
    /// Opens the menu of the chip whose phrase starts so.
    void chip(const QString& phrase, const QStringList& entries = {});
    void ok() { press("OK"); }

    /// Presses Step, and returns the stage with "/" between its rows.
    std::string after(int steps);
    [[nodiscard]] std::string sentence(std::size_t index = 0) { return sentences().at(index); }
    [[nodiscard]] double score() { return run().state().worldValues.at(0); }
};

} // namespace mimica::test
