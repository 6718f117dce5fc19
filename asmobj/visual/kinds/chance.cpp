#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

Expression translate(const Clause& clause, const Translation& /*translation*/) {
    return build::call("chance", {build::number(clause.number("percent") / 100)});
}

} // namespace

const Kind& chance() {
    static const Kind kind{
        .name = "Chance", .parameters = {{"percent", Parameter::Type::Number, 50.0, 0, 100}}, .condition = translate};
    return kind;
}

} // namespace mimica::kinds
