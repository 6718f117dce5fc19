#include "asmobj/model/subjects.h"

#include "asmobj/model/class_table.h"
#include "asmobj/support/find_by_id.h"
#include "asmobj/support/limits.h"

#include <algorithm>

namespace mimica {
namespace {

bool isPlottable(const Variable& variable) {
    return typeOf(variable.initial) != ValueType::String && !variable.holdsCharacter;
}

bool hasPlottable(const std::vector<Variable>& variables, const std::string& id) {
    return std::ranges::any_of(variables, [&](const Variable& one) {
        return one.id != Id::None && std::to_string(numberOf(one.id)) == id && isPlottable(one);
    });
}

void require(bool isSound, Id reference, SourcePosition position) {
    if (!isSound) {
        fail(Problem::BrokenReference, {std::to_string(numberOf(reference))}, position);
    }
}

void requireRising(double low, double high, double step, SourcePosition position) {
    if (!(low < high && step > 0 && isStorable(high - low) && isStorable(step))) {
        fail(Problem::BadRange, {toText(low), toText(high), toText(step)}, position);
    }
}

void checkGadget(const Subjects& subjects, const Gadget& gadget) {
    if (!gadget.title.empty()) {
        requireGoodName(gadget.title, gadget.source, gadget.id);
    }
    if (gadget.subjects.size() > maxSubjectsOf(gadget.kind)) {
        fail(Problem::ValueTooLarge,
             {"Shows", std::to_string(gadget.subjects.size()), std::to_string(maxSubjectsOf(gadget.kind))},
             gadget.source);
    }
    for (const Id subject : gadget.subjects) {
        require(subjects.suits(gadget.kind, subject), subject, gadget.source);
        if (gadget.kind == Gadget::Kind::Histogram && subjects.variable(subject) == nullptr &&
            !subjects.hasTrait(subject, gadget.trait)) {
            fail(Problem::BadArgument, {"trait", gadget.trait}, gadget.source);
        }
    }
    requireRising(gadget.low, gadget.high, gadget.step, gadget.source);
    requireStorable(gadget.amount, gadget.source, gadget.id);
}

void checkLink(const Subjects& subjects, const LookLink& link) {
    require(subjects.suits(link), link.variable, link.source);
    requireRising(link.low, link.high, 1, link.source);
    const bool turns = link.aspect == LookLink::Aspect::Rotation;
    const double most = turns ? 360 : link.aspect == LookLink::Aspect::Size ? limits::largestSizePercent : 100;
    requireWithin("from", link.from, turns ? -most : 0, most, link.source);
    requireWithin("to", link.to, turns ? -most : 0, most, link.source);
}

} // namespace

std::size_t maxSubjectsOf(Gadget::Kind kind) {
    return kind == Gadget::Kind::StripChart ? limits::chartLines : kind == Gadget::Kind::XyPlot ? 2 : 1;
}

const Variable* Subjects::variable(Id id) const {
    const auto found = std::ranges::find(variables, id, &Variable::id);
    return found == variables.end() || id == Id::None ? nullptr : &*found;
}

bool Subjects::suits(Gadget::Kind kind, Id subject) const {
    const Variable* found = variable(subject);
    if (found == nullptr) {
        return !Gadget{.kind = kind}.isControl() && subject != Id::None && attributesOf(subject);
    }
    const ValueType type = typeOf(found->initial);
    switch (kind) {
        using enum Gadget::Kind;
    case Slider:
    case Sensor:
        return found->isInput() && isNumeric(type) && !found->holdsCharacter;
    case Switch:
        return found->isInput() && type == ValueType::Boolean;
    case Button:
        return found->isInput() && isPlottable(*found);
    case Readout:
        return true;
    default:
        return isPlottable(*found);
    }
}

bool Subjects::hasTrait(Id type, const std::string& trait) const {
    const std::optional<std::vector<Variable>> attributes = attributesOf(type);
    return attributes && (trait == "x" || trait == "y" || trait == "facing" || hasPlottable(*attributes, trait));
}

bool Subjects::suits(const LookLink& link) const {
    const std::optional<std::vector<Variable>> attributes = attributesOf(link.type);
    const Variable* found = variable(link.variable);
    if (link.aspect == LookLink::Aspect::Line && attributes) {
        found = found != nullptr ? found : findById(*attributes, link.variable);
        return link.type != Id::None && link.variable != Id::None && found != nullptr && found->holdsCharacter;
    }
    return attributes && link.type != Id::None &&
           (found != nullptr ? isPlottable(*found)
                             : hasPlottable(*attributes, std::to_string(numberOf(link.variable))));
}

bool Subjects::canVary(Id subject) const {
    return suits(Gadget::Kind::Button, subject);
}

void Subjects::mend(Dashboard& dashboard) const {
    for (Gadget& gadget : dashboard.gadgets) {
        std::erase_if(gadget.subjects, [&](Id subject) {
            return !suits(gadget.kind, subject) || (gadget.kind == Gadget::Kind::Histogram &&
                                                    variable(subject) == nullptr && !hasTrait(subject, gadget.trait));
        });
    }
    std::erase_if(dashboard.links, [this](const LookLink& link) { return !suits(link); });
    std::erase_if(dashboard.experiment.ranges, [this](const Experiment::Range& one) { return !canVary(one.variable); });
    std::erase_if(dashboard.experiment.measures, [this](Id subject) { return !canMeasure(subject); });
    if (!canMeasure(dashboard.experiment.stop.subject)) {
        dashboard.experiment.stop = {};
    }
}

void Subjects::check(const Dashboard& dashboard) const {
    if (std::max(dashboard.gadgets.size(), dashboard.links.size()) > limits::gadgets) {
        fail(Problem::TooManyGadgets, {std::to_string(limits::gadgets)});
    }
    for (const Gadget& gadget : dashboard.gadgets) {
        checkGadget(*this, gadget);
    }
    for (const LookLink& link : dashboard.links) {
        checkLink(*this, link);
    }
    const Experiment& experiment = dashboard.experiment;
    for (const Experiment::Range& range : experiment.ranges) {
        require(canVary(range.variable), range.variable, experiment.source);
    }
    for (const Id subject : experiment.measures) {
        require(canMeasure(subject), subject, experiment.source);
    }
    const Id watched = experiment.stop.subject;
    require(watched == Id::None || canMeasure(watched), watched, experiment.source);
}

} // namespace mimica
