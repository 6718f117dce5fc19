#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translate(const Clause& clause, const Translation& translation) {
    return {build::command("PlaySound",
                           {{"sound", build::text(translation.project.findSound(clause.reference("sound"))->name)}})};
}

} // namespace

const Kind& play() {
    static const Kind kind{
        .name = "Play", .parameters = {{"sound", Parameter::Type::Sound, Id::None}}, .action = translate};
    return kind;
}

} // namespace mimica::kinds
