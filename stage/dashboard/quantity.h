#pragma once

#include "interpreter/compile/program.h"

#include <QCoreApplication>

namespace mimica {

/// A world variable or a class of a program, as a gadget refers to it. The program must outlive it.
class Quantity {
    Q_DECLARE_TR_FUNCTIONS(mimica::Quantity)

public:
    Quantity(const Program& program, Id id);

    /// Null for a class.
    [[nodiscard]] const Variable* variable() const;
    /// None for a variable.
    [[nodiscard]] std::optional<std::uint32_t> type() const { return mType; }
    [[nodiscard]] QString name() const;
    /// "Sheep count" for a class.
    [[nodiscard]] QString caption() const;
    /// That of the variable, or the count of the class with its subclasses.
    [[nodiscard]] std::optional<Value> valueIn(const State& state) const;

    /// For a class. See Gadget::trait.
    [[nodiscard]] std::uint32_t slotOf(const std::string& trait) const;
    [[nodiscard]] QString nameOf(const std::string& trait) const;

    /// What a gadget is called: its title, or else what it shows.
    [[nodiscard]] static QString titleOf(const Program& program, const Gadget& gadget);
    [[nodiscard]] static QString nameOf(Gadget::Kind kind);

private:
    const Program& mProgram;
    std::optional<std::size_t> mVariable;
    std::optional<std::uint32_t> mType;
};

} // namespace mimica
