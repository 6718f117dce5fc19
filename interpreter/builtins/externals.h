#pragma once

#include "asmobj/model/class_table.h"
#include "asmobj/model/signatures.h"
#include "interpreter/state/input.h"
#include "interpreter/state/state.h"

#include <functional>

namespace mimica {

/// One call of an external function. It holds the arguments, by their index in the signature, and gives access to the
/// whole environment, which the ASM-OBJ paper treats as an implicit argument.
class ExternalCall {
public:
    const ClassTable& classes;
    const State& state;
    const Input& input;
    /// The arguments in their stored form. Read them with the functions below.
    std::span<const double> arguments;

    [[nodiscard]] double number(std::size_t place) const { return arguments[place]; }
    [[nodiscard]] bool flag(std::size_t place) const { return arguments[place] != 0; }
    [[nodiscard]] const std::string& text(std::size_t place) const { return state.texts->text(arguments[place]); }
    [[nodiscard]] AgentRef agent(std::size_t place) const;
    /// The key, class or choice that a constant names; for a variable passed by reference, its class.
    [[nodiscard]] std::uint32_t index(std::size_t place) const { return static_cast<std::uint32_t>(arguments[place]); }
};

/// Whether a search could look at its area. If the area is beyond a blocking edge, both the search and its negation are
/// false.
enum class Sight : std::uint8_t { Clear, BeyondEdge };

/// The external functions that a program may call. They may be called from several threads at once. If a function
/// throws, the step fails with Problem::ExternalFailed. Adding a function with an unsound signature throws
/// std::invalid_argument.
class Externals {
public:
    using Getter = std::function<Value(const ExternalCall&)>;
    /// Appends every agent that the by-reference variable may be bound to; order and repeats do not matter.
    using Search = std::function<Sight(const ExternalCall&, std::vector<AgentRef>& found)>;

    /// The built-in functions, which docs/asm-obj.md lists.
    [[nodiscard]] static Externals standard();

    /// Adds a function with a scalar result, replacing any of the same name.
    void add(ExternalSignature signature, Getter getter);
    /// Adds a Boolean function with exactly one by-reference parameter.
    void addSearch(ExternalSignature signature, Search search);

    [[nodiscard]] std::span<const ExternalSignature> signatures() const { return mSignatures; }
    [[nodiscard]] const Getter& getter(std::uint32_t index) const { return mBodies[index].getter; }
    [[nodiscard]] const Search& search(std::uint32_t index) const { return mBodies[index].search; }
    /// Whether a function is from standard() and has not been replaced. Such searches list each agent only once.
    [[nodiscard]] bool isStandard(std::uint32_t index) const { return mBodies[index].isStandard; }

private:
    struct Implementation {
        Getter getter;
        Search search;
        bool isStandard = false;
    };

    void put(ExternalSignature signature, Implementation body);

    std::vector<ExternalSignature> mSignatures;
    std::vector<Implementation> mBodies;
};

} // namespace mimica
