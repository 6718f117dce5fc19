#pragma once

#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/project/project.h"
#include "tests/support/sandbox.h"

#include <map>

namespace mimica::test {

/// A project whose cards are written in a few lines. It starts as an empty scene of 600 by 450 pixels, with an Integer
/// `score`. At 30 steps a second, a cell a second is a pixel a step.
struct CardGame {
    using Arguments = std::initializer_list<std::pair<std::string_view, Argument>>;

    explicit CardGame(double speed = 30);

    Id addClass(std::string name, Body body = {}, std::optional<Physics> physics = {}, Id parent = rootClassId);
    Id addValue(std::string name, Value initial);
    Id addSound(std::string name);
    Id addScene(std::string name);
    /// Returns the id that the character has when the first scene starts.
    AgentId place(Id type, Point position, double rotation = 0);
    /// The card goes by the directions of the screen. The reference lasts until the next card is added.
    Card& addCard(Id owner, std::vector<Clause> conditions, std::vector<Clause> actions);
    /// Adds a card by which one class bounces off another.
    void addBounce(Id owner, Id off, bool aims = false);

    [[nodiscard]] Clause clause(const Kind& kind, Arguments arguments = {});
    [[nodiscard]] Clause key(const std::string& name = "Space") { return clause(kinds::key(), {{"key", name}}); }
    [[nodiscard]] Clause touch(Id type) { return clause(kinds::area(), {{"class", type}, {"range", "touch"}}); }
    [[nodiscard]] Clause wait(double seconds) { return clause(kinds::wait(), {{"seconds", seconds}}); }
    [[nodiscard]] Clause scores(int points = 1);

    Project project;
    Id score = Id::None;
};

/// A run of a project. Whatever goes wrong unexpectedly throws.
class CardRun : public sandbox::Trial {
public:
    /// The score after each step that changed it, by the number of that step.
    using Scores = std::map<int, int>;

    explicit CardRun(const Project& project);

    /// These take one step, with an input that does not last into the next.
    CardRun& give(Input once);
    CardRun& press(std::string_view key = "Space");
    CardRun& pointAt(Point place) { return give({.pointer = place}); }

    /// Runs up to a step. The first of its steps has a press of Space.
    [[nodiscard]] Scores scoresUpTo(int last);
    [[nodiscard]] double rotation(AgentId id) const { return state.value(agent(id), slot::rotation); }
};

} // namespace mimica::test
