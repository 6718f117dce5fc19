#pragma once

#include "asmobj/visual/project/project.h"
#include "interpreter/learn/changes.h"
#include "interpreter/resolve/step_options.h"

// Checks examples with the interpreter. Only an example's actor runs, and only for one step.

namespace mimica {

/// An example, with the changes that its actions make.
struct Expectation {
    ExampleRef place;
    Example example;
    StepChanges shown;
    /// Whether it is enough to do nothing that the example forbids.
    bool allowsLess = false;
};

/// A project's cards, ready to be tried in situations.
class Rehearsal {
public:
    /// Throws Failure.
    explicit Rehearsal(Project project);

    [[nodiscard]] const ProgramPtr& program() const { return mProgram; }
    [[nodiscard]] Occasion occasionOf(const Situation& situation) const {
        return mimica::occasionOf(*mProgram, situation);
    }

    /// Takes the step, with the situation's luck. Without any, every chance comes true. Returns std::nullopt if
    /// the step fails.
    [[nodiscard]] std::optional<State> play(const Occasion& occasion, const std::optional<Situation::Luck>& luck,
                                            Trace* trace = nullptr) const;
    /// `occasion` is that of the example's situation.
    [[nodiscard]] bool meets(const Expectation& expectation, const Occasion& occasion) const;
    [[nodiscard]] bool meets(const Expectation& expectation) const {
        return meets(expectation, occasionOf(expectation.example.situation));
    }

private:
    ProgramPtr mProgram;
};

/// A world variable that lets one of many cards run, so that a single program serves to try them all.
class Selector {
public:
    /// Adds the variable to `project`.
    explicit Selector(Project& project);

    /// Makes a card of `project` that has new ids, and runs only while `number`, which is above 0, is selected.
    [[nodiscard]] Card cardFor(Project& project, Branch branch, Frame frame, std::size_t number) const;
    /// An action that always fires, and changes nothing.
    [[nodiscard]] Clause idleAction(Project& project) const;
    [[nodiscard]] Occasion selecting(Occasion occasion, std::size_t number) const;

private:
    Id mVariable;
    std::size_t mIndex;
};

/// One step, for showing.
struct Enactment {
    ProgramPtr program;
    Occasion before;
    State after;
};

// These two take examples that would be sound in the project, and throw Failure.
[[nodiscard]] std::vector<Enactment> enactmentsOf(const Project& project, std::span<const Example> examples);
[[nodiscard]] std::vector<Expectation> expectationsOf(const Project& project);

/// Whether a project's cards do what an example asks for. The project need not hold the example.
[[nodiscard]] bool holdsIn(const Project& project, const Example& example);
[[nodiscard]] std::set<ExampleRef> brokenExamplesOf(const Project& project);

/// Drops the demonstrations whose own card an edit has changed so that it no longer does what was shown. Whoever does
/// that has changed her mind.
void forgetOutdatedDemonstrations(Project& project, const Project& before);

} // namespace mimica
