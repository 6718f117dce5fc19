#include "asmobj/visual/kinds/parameters.h"
#include "asmobj/visual/translate_motions.h"

namespace mimica::kinds {
namespace {

Expression messageOf(const Clause& clause) {
    return signalFor(clause.text("signal") == "start", clause.reference("motion"));
}

std::vector<Rule> tellOne(const Clause& clause, const Translation& /*translation*/) {
    return {build::command("Tell", {{"who", subjectOf(clause)}, {"message", messageOf(clause)}})};
}

std::vector<Rule> tellAll(const Clause& clause, const Translation& translation) {
    return {build::command(
        "Broadcast", {{"class", translation.className(clause.reference("class"))}, {"message", messageOf(clause)}})};
}

std::vector<Parameter> parametersFor(const Parameter& receiver) {
    return {parameter::choice("signal", {"start", "stop"}), receiver, {"motion", Parameter::Type::Motion, Id::None}};
}

} // namespace

const Kind& signal() {
    static const Kind kind{.name = "Signal", .parameters = parametersFor(parameter::who()), .action = tellOne};
    return kind;
}

const Kind& signalAll() {
    static const Kind kind{.name = "SignalAll", .parameters = parametersFor(parameter::type()), .action = tellAll};
    return kind;
}

} // namespace mimica::kinds
