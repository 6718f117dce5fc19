#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translate(const Clause& clause, const Translation& translation) {
    return {build::update(build::location(Translation::nameOf(clause.who()), "image"),
                          translation.pictureName(clause.reference("picture")))};
}

} // namespace

const Kind& show() {
    static const Kind kind{.name = "Show", .parameters = {parameter::who(), parameter::picture()}, .action = translate};
    return kind;
}

} // namespace mimica::kinds
