#pragma once

#include "asmobj/model/syntax.h"

#include <functional>
#include <span>

namespace mimica {

/// What the ids in a dashboard can name, in a project or in ASM-OBJ.
struct Subjects {
    std::span<const Variable> variables;
    /// With the inherited ones; none where there is no such class.
    std::function<std::optional<std::vector<Variable>>(Id type)> attributesOf;

    /// Null where there is none.
    [[nodiscard]] const Variable* variable(Id id) const;
    [[nodiscard]] bool suits(Gadget::Kind kind, Id subject) const;
    /// See Gadget::trait.
    [[nodiscard]] bool hasTrait(Id type, const std::string& trait) const;
    [[nodiscard]] bool suits(const LookLink& link) const;
    [[nodiscard]] bool canVary(Id subject) const;
    [[nodiscard]] bool canMeasure(Id subject) const { return suits(Gadget::Kind::StripChart, subject); }

    /// Takes out whatever does not suit. A gadget stays, with nothing picked.
    void mend(Dashboard& dashboard) const;
    /// Throws Failure where mend() would change something, or a number is out of its range.
    void check(const Dashboard& dashboard) const;
};

/// How many subjects a gadget can have.
[[nodiscard]] std::size_t roomIn(Gadget::Kind kind);

} // namespace mimica
