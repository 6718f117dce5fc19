#pragma once

#include "interpreter/compile/program.h"

#include <QCoreApplication>

namespace mimica {

/// The world variable or class that a gadget refers to by id. The program must outlive this object.
class Quantity {
    Q_DECLARE_TR_FUNCTIONS(mimica::Quantity)

public:
    Quantity(const Program& program, Id id);

    /// Returns null if the quantity is a class.
    [[nodiscard]] const Variable* variable() const;
    /// Returns the index of the class, or std::nullopt if the quantity is a variable.
    [[nodiscard]] std::optional<std::uint32_t> type() const { return mType; }
    [[nodiscard]] QString name() const;
    /// Returns a variable's name, or for a class a text such as "Sheep count".
    [[nodiscard]] QString caption() const;
    /// Returns the variable's value, or the number of agents of the class and its subclasses.
    [[nodiscard]] std::optional<Value> valueIn(const State& state) const;

    /// Returns the slot that holds a trait; see Gadget::trait. The quantity must be a class.
    [[nodiscard]] std::uint32_t slotOf(const std::string& trait) const;
    [[nodiscard]] QString nameOf(const std::string& trait) const;

    /// Returns the gadget's own title, or else a description of what it shows.
    [[nodiscard]] static QString titleOf(const Program& program, const Gadget& gadget);
    [[nodiscard]] static QString nameOf(Gadget::Kind kind);

private:
    const Program& mProgram;
    std::optional<std::size_t> mVariable;
    std::optional<std::uint32_t> mType;
};

} // namespace mimica
