#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translateStopSounds(const Clause& /*clause*/, const BranchContext& /*context*/) {
    return {build::command("StopSounds", {})};
}

} // namespace

/// Stops the music and all sounds.
const Kind& stopSounds() {
    static const Kind kind{.name = "StopSounds",
                           .action = translateStopSounds,
                           .menu = {{.section = Section::Sounds, .rank = 30, .icon = "silence", .opensForm = false}}};
    return kind;
}

} // namespace mimica::kinds
