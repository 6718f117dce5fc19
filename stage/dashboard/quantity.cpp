#include "stage/dashboard/quantity.h"

#include "interpreter/builtins/summaries.h"
#include "interpreter/evaluate/world_values.h"

#include <QStringList>

namespace mimica {

Quantity::Quantity(const Program& program, Id id) : mProgram(program) {
    for (std::size_t index = 0; index < program.environment.variables.size(); ++index) {
        mVariable = program.environment.variables[index].id == id ? index : mVariable;
    }
    for (std::uint32_t index = 0; !mVariable && index < program.classes.size(); ++index) {
        mType = program.classes[index].id == id ? index : mType;
    }
}

const Variable* Quantity::variable() const {
    return mVariable ? &mProgram.environment.variables[*mVariable] : nullptr;
}

QString Quantity::name() const {
    if (mType) {
        return *mType == 0 ? tr("Everyone") : QString::fromStdString(mProgram.classes[*mType].name);
    }
    return mVariable ? QString::fromStdString(variable()->name) : QString();
}

QString Quantity::caption() const {
    return mType ? tr("%1 count").arg(name()) : name();
}

std::optional<Value> Quantity::valueIn(const State& state) const {
    // A run that could not start has no tables.
    if (mType && !state.tables.empty()) {
        return static_cast<std::int64_t>(populationOf(mProgram.classes, state, *mType));
    }
    return mVariable ? worldValue(mProgram, state, *mVariable) : std::nullopt;
}

std::uint32_t Quantity::slotOf(const std::string& trait) const {
    const std::vector<Variable>& attributes = mProgram.classes[mType.value()].attributes;
    for (std::uint32_t index = slot::firstOwn; index < attributes.size(); ++index) {
        if (std::to_string(numberOf(attributes[index].id)) == trait) {
            return index;
        }
    }
    return trait == "x" ? slot::posX : trait == "y" ? slot::posY : slot::rotation;
}

QString Quantity::nameOf(const std::string& trait) const {
    const std::uint32_t index = slotOf(trait);
    return index >= slot::firstOwn ? QString::fromStdString(mProgram.classes[*mType].attributes[index].name)
                                   : std::array{QString("x"), QString("y"), tr("facing")}.at(index);
}

QString Quantity::titleOf(const Program& program, const Gadget& gadget) {
    if (!gadget.title.empty() || gadget.subjects.empty()) {
        return gadget.title.empty() ? nameOf(gadget.kind) : QString::fromStdString(gadget.title);
    }
    const Quantity first(program, gadget.subjects.front());
    if (gadget.kind == Gadget::Kind::Histogram && first.type()) {
        return tr("%1, by %2").arg(first.name(), first.nameOf(gadget.trait));
    }
    QStringList names;
    for (const Id id : gadget.subjects) {
        names << Quantity(program, id).name();
    }
    if (gadget.kind == Gadget::Kind::XyPlot && names.size() == 2) {
        return tr("%1 against %2").arg(names[1], names[0]);
    }
    return names.size() == 1 ? first.caption() : names.join(", ");
}

QString Quantity::nameOf(Gadget::Kind kind) {
    return std::array{tr("Slider"),   tr("Switch"), tr("Button"),    tr("Sensor"),
                      tr("Read-out"), tr("Chart"),  tr("Histogram"), tr("X-Y plot")}
        .at(static_cast<std::size_t>(kind));
}

} // namespace mimica
