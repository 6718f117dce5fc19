#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

Expression translate(const Clause& clause, const Translation& translation) {
    const Expression message = build::text(clause.text("message"));
    return translation.isDirector()
               ? build::external("MessageSent", {{"message", message}})
               : build::external("Received", {{"who", build::variable(selfName)}, {"message", message}});
}

} // namespace

const Kind& received() {
    static const Kind kind{.name = "Received", .parameters = {parameter::message()}, .condition = translate};
    return kind;
}

} // namespace mimica::kinds
