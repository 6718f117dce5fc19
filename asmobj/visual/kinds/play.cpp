#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translatePlay(const Clause& clause, const BranchContext& context) {
    return {build::command(clause.flag("loops") ? "PlayMusic" : "PlaySound",
                           {{"sound", build::text(context.project.findSound(clause.reference("sound"))->name)}})};
}

} // namespace

/// Plays a sound once, or loops it in place of the music.
const Kind& play() {
    static const Kind kind{
        .name = "Play",
        .parameters = {{"sound", Parameter::Type::Sound, Id::None},
                       parameter::omittedIfInitial(parameter::flag("loops"))},
        .action = translatePlay,
        .menu = {
            {.section = Section::Sounds, .rank = 10, .icon = "sound", .submenuParameter = "sound", .opensForm = false},
            {.section = Section::Sounds,
             .rank = 20,
             .icon = "music",
             .submenuParameter = "sound",
             .opensForm = false,
             .label = "music",
             .presets = {{"loops", true}}}}};
    return kind;
}

} // namespace mimica::kinds
