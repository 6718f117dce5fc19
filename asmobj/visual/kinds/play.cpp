#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translatePlay(const Clause& clause, const BranchContext& context) {
    return {build::command("PlaySound",
                           {{"sound", build::text(context.project.findSound(clause.reference("sound"))->name)}})};
}

} // namespace

/// Plays a sound.
const Kind& play() {
    static const Kind kind{
        .name = "Play",
        .parameters = {{"sound", Parameter::Type::Sound, Id::None}},
        .action = translatePlay,
        .menu = {
            {.section = Section::Game, .rank = 10, .icon = "sound", .submenuParameter = "sound", .opensForm = false}}};
    return kind;
}

} // namespace mimica::kinds
