#include "asmobj/model/keys.h"
#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

Expression translateKey(const Clause& clause, const BranchContext& /*context*/) {
    return build::external(clause.text("when") == "held" ? "KeyHeld" : "KeyPressed",
                           {{"key", build::text(clause.text("key"))}});
}

void transformKey(Clause& clause, const Transform& transform) {
    transform.screenDirection(clause, "key", arrowKeys);
    transform.screenDirection(clause, "key", letterKeys);
}

} // namespace

/// A key has been pressed since the last step, or is being held.
const Kind& key() {
    static const Kind kind{.name = "Key",
                           .parameters = {{"key", Parameter::Type::Key, std::string("Space")},
                                          parameter::choice("when", {"pressed", "held"})},
                           .condition = translateKey,
                           .transform = transformKey,
                           .menu = {{.section = Section::Player, .rank = 10, .icon = "key"}}};
    return kind;
}

} // namespace mimica::kinds
