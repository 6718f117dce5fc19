#pragma once

#include "asmobj/model/syntax.h"

#include <map>
#include <optional>
#include <vector>

namespace mimica {

/// The slots of the attributes that give a character its own look, where its class has them; see looks.h.
struct LookSlots {
    std::optional<std::uint32_t> size;
    std::optional<std::uint32_t> opacity;
    std::optional<std::uint32_t> hidden;
    std::optional<std::uint32_t> pen;
    std::optional<std::uint32_t> ink;
};

/// A class with its inheritance worked out.
struct ClassInfo {
    Id id = Id::None;
    std::string name;
    /// The class itself, then its ancestors up to VisibleClass.
    std::vector<std::uint32_t> ancestry;
    /// The indexes of the class and all its descendants, in ascending order. VisibleClass's family leaves out the
    /// cameras, so that a camera on the stage gets in nobody's way.
    std::vector<std::uint32_t> family;
    /// All its attributes, indexed by slot. Inherited attributes come first.
    std::vector<Variable> attributes;
    Body body;
    /// The class that supplies its picture: the nearest in `ancestry` that has a picture, an image rule, a label or a
    /// flip-book, or else VisibleClass.
    std::uint32_t looksLike = 0;
    Lifetime lifetime;
    /// Set only if the class is a camera.
    std::optional<Lens> lens;
    /// These two are those of the class `looksLike`.
    std::optional<Label> label;
    std::optional<FlipBook> flipBook;
    LookSlots looks;
    /// For each slot whose starting value is worked out, the class that has the formula. A constant starting value is
    /// in `attributes`.
    std::map<std::uint32_t, std::uint32_t> starts;
    /// The slots that hold a character.
    std::vector<std::uint32_t> links;
};

/// The classes of an environment, at the indexes of their definitions.
class ClassTable {
public:
    /// The first definition must be that of VisibleClass.
    [[nodiscard]] static Result<ClassTable> from(const std::vector<ClassDefinition>& definitions, int grid);

    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(mClasses.size()); }
    [[nodiscard]] const ClassInfo& operator[](std::uint32_t index) const { return mClasses[index]; }
    [[nodiscard]] std::optional<std::uint32_t> find(std::string_view name) const;

private:
    void linkAncestry(const std::vector<ClassDefinition>& definitions, std::uint32_t index);
    void inherit(const std::vector<ClassDefinition>& definitions, std::uint32_t index, int grid);

    std::vector<ClassInfo> mClasses;
    std::map<std::string, std::uint32_t, std::less<>> mByName;
};

[[nodiscard]] std::optional<std::uint32_t> findVariable(const std::vector<Variable>& variables, std::string_view name);

/// Fails unless `name` is short, not empty, and free of control characters and of stray spaces.
void requireGoodName(const std::string& name, SourcePosition position, Id subject);

/// Fails unless `value` is between `lowest` and `highest`, inclusive. The schemas hold a file to the same bounds, but a
/// tree made in memory has passed no schema.
void requireWithin(const std::string& name, double value, double lowest, double highest, SourcePosition position);

void requireStorable(const Value& value, SourcePosition position, Id subject);

/// Appends a variable, failing on a bad value, a bad or repeated name, or a repeated id.
void declare(std::vector<Variable>& variables, const Variable& variable);

} // namespace mimica
