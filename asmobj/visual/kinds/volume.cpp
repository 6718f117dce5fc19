#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translateVolume(const Clause& clause, const BranchContext& context) {
    return {build::command("SetVolume", {{"percent", context.amount(clause, "percent").expression()}})};
}

} // namespace

/// Sets the loudness of the music and all sounds.
const Kind& volume() {
    static const Kind kind{.name = "Volume",
                           .parameters = {parameter::percent(50, 100)},
                           .action = translateVolume,
                           .menu = {{.section = Section::Sounds, .rank = 40, .icon = "slider"}}};
    return kind;
}

} // namespace mimica::kinds
