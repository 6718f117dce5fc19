#pragma once

#include "asmobj/visual/clauses/kinds.h"
#include "interpreter/learn/learn.h"

namespace mimica::test {

/// A small grid project in which a Bug is taught. Its legend has `>^<v` for the Bug, `#` for a Wall, `R` for a Rock,
/// `*` for Food, `B` for a Box, `A` for an Ant and `.` for nothing. Wall and Rock are kinds of Obstacle, and Bug and
/// Ant are kinds of Animal.
struct LearningWorld {
    using Rows = std::vector<std::string>;

    LearningWorld();

    /// An area on a cell, counted in cells from the actor.
    [[nodiscard]] Clause at(Id type, int x, int y = 0, bool isNegated = false);
    [[nodiscard]] Clause move(int x, int y = 0, Id who = Id::None);
    [[nodiscard]] Clause turn(double angle);
    [[nodiscard]] Clause made(Clause clause);
    /// Gives a class a last card, and returns its id.
    Id addCard(Id owner, std::vector<Branch> branches, Frame frame = Frame::FirstPerson,
               Symmetry symmetry = Symmetry::AsDrawn);
    [[nodiscard]] Branch branch(std::vector<Clause> conditions, std::vector<Clause> actions);

    /// Remembers a correction of the one Bug, or of the one character of `type`.
    Example& correct(const Rows& before, const Rows& after, const std::string& key = {}, Id type = Id::None);
    [[nodiscard]] Findings findings(LearningOptions options = {}) const {
        return learn(project, bug, std::move(options)).finish();
    }
    /// Takes the best proposal, which must exist.
    void accept() { project = findings().proposals.at(0); }
    /// The stage after an ordinary step, in which everybody acts. Where several share a cell, it shows the last class.
    [[nodiscard]] Rows after(const Rows& before, const std::string& key = {}, std::uint64_t seed = 1) const;

    Project project = Project::blank("Yard");
    Id obstacle, wall, rock, food, box, animal, ant, bug;
};

} // namespace mimica::test
