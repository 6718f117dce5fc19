#pragma once

#include "asmobj/model/build.h"
#include "interpreter/step.h"

#include <ostream>

namespace mimica {

std::ostream& operator<<(std::ostream& out, Point point);

} // namespace mimica

/// Small ASM-OBJ worlds, written and run in a few lines. Whatever goes wrong unexpectedly throws.
namespace mimica::sandbox {

using namespace build;
using Words = std::vector<std::string>;
using Verdicts = std::vector<Verdict>;

[[nodiscard]] Point cell(int column, int row);

[[nodiscard]] Expression own(std::string_view attribute);
[[nodiscard]] Expression equals(Expression value, double wanted);
[[nodiscard]] Expression no(Expression condition);
/// A RectangularArea round `this` that binds `found`.
[[nodiscard]] Expression area(std::string_view found, const Box& box, std::string_view match = "centre",
                              bool turns = true);
/// The area of the next cell in front.
[[nodiscard]] Expression ahead(std::string_view found, std::string_view match = "centre");

[[nodiscard]] Rule set(std::string_view who, std::string_view attribute, double value);
/// Adds to the world variable `score`.
[[nodiscard]] Rule score(double amount = 1);
[[nodiscard]] Rule moveBy(std::string_view who, Point offset);
/// A move that adds to other moves.
[[nodiscard]] Rule slideBy(std::string_view who, Point offset);
[[nodiscard]] Rule forward();
[[nodiscard]] Rule createAt(std::string_view className, Point position);
/// Fires `actions` when an agent of the class, `x`, is in the cell in front.
[[nodiscard]] Rule whenAhead(std::string_view className, std::vector<Rule> actions);
[[nodiscard]] Rule labelled(Rule rule, std::string label, Id id = Id::None);

/// A scene of 10 by 10 cells. Every class has an Integer `n`, a Real `r` and a String `note`, and the world has
/// an Integer `score`.
struct Sketch {
    explicit Sketch(Edges edges = Edges::Block);

    /// The reference lasts until the next class is defined.
    ClassDefinition& define(std::string name, Rule rule = {}, std::string_view parent = rootClassName);
    ClassDefinition& defineSolid(std::string name, Rule rule = {});
    AgentId place(std::string className, Point position, double rotation = 0, int n = 0);

    Environment environment;
};

class Trial {
public:
    explicit Trial(const Sketch& sketch, std::uint64_t seed = 1, Externals externals = Externals::standard());

    Trial& advance(int steps = 1);
    /// Takes a step that must fail and leave the state as it was.
    [[nodiscard]] Diagnostic failure();

    [[nodiscard]] bool has(AgentId id) const { return state.find(id).has_value(); }
    [[nodiscard]] AgentRef agent(AgentId id) const { return state.find(id).value(); }
    [[nodiscard]] Point position(AgentId id) const { return state.position(agent(id)); }
    [[nodiscard]] std::string value(AgentId id, std::string_view attribute) const;
    [[nodiscard]] std::string worldValue(std::string_view name = "score") const;
    /// What became of an agent's firings in the last step.
    [[nodiscard]] Verdicts verdicts(AgentId id) const;
    /// The whole state, as text to compare.
    [[nodiscard]] std::string dump() const;

    ProgramPtr program;
    SeededChance chance;
    State state;
    Input input;
    StepOptions options;
    Trace trace;
};

/// A trial after its first step.
[[nodiscard]] Trial afterStep(const Sketch& sketch, std::uint64_t seed = 1);

/// A world of one `Actor`, agent 1, in cell (5, 5).
[[nodiscard]] Sketch solo(Rule rule, Edges edges = Edges::Block);

/// Why the sketch does not compile; nothing where it does.
[[nodiscard]] std::optional<Diagnostic> refusalOf(const Sketch& sketch);

} // namespace mimica::sandbox
