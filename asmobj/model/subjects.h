#pragma once

#include "asmobj/model/syntax.h"

#include <functional>
#include <span>

namespace mimica {

/// The variables and classes that the ids in a dashboard can name, in a project or in ASM-OBJ. It decides which of them
/// suit which gadget.
struct Subjects {
    std::span<const Variable> variables;
    /// Returns a class's attributes, inherited ones included, or std::nullopt if there is no such class.
    std::function<std::optional<std::vector<Variable>>(Id type)> attributesOf;

    /// Returns the world variable with this id, or null.
    [[nodiscard]] const Variable* variable(Id id) const;
    [[nodiscard]] bool suits(Gadget::Kind kind, Id subject) const;
    /// Whether a histogram can sort the characters of a class by `trait`; see Gadget::trait.
    [[nodiscard]] bool hasTrait(Id type, const std::string& trait) const;
    [[nodiscard]] bool suits(const LookLink& link) const;
    [[nodiscard]] bool canVary(Id subject) const;
    [[nodiscard]] bool canMeasure(Id subject) const { return suits(Gadget::Kind::StripChart, subject); }

    /// Removes every subject, link, range and measure that does not suit. A gadget stays even if it loses all its
    /// subjects.
    void mend(Dashboard& dashboard) const;
    /// Throws Failure where mend() would change something, or a number is out of its range.
    void check(const Dashboard& dashboard) const;
};

/// How many subjects a gadget can have.
[[nodiscard]] std::size_t maxSubjectsOf(Gadget::Kind kind);

} // namespace mimica
