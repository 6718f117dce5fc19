#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

Expression translate(const Clause& clause, const Translation& /*translation*/) {
    return build::external(clause.text("when") == "held" ? "KeyHeld" : "KeyPressed",
                           {{"key", build::text(clause.text("key"))}});
}

} // namespace

const Kind& key() {
    static const Kind kind{.name = "Key",
                           .parameters = {{"key", Parameter::Type::Key, std::string("Space")},
                                          parameter::choice("when", {"pressed", "held"})},
                           .condition = translate};
    return kind;
}

} // namespace mimica::kinds
