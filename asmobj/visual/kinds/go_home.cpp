#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translate(const Clause& clause, const Translation& /*translation*/) {
    const auto restore = [&](std::string_view attribute, std::string_view function) {
        return build::update(build::location(Translation::nameOf(clause.who()), attribute),
                             build::external(function, {{"who", subjectOf(clause)}}));
    };
    return {restore("posX", "StartX"), restore("posY", "StartY"), restore("rotation", "StartRotation")};
}

} // namespace

const Kind& goHome() {
    static const Kind kind{.name = "GoHome", .parameters = {parameter::who()}, .action = translate};
    return kind;
}

} // namespace mimica::kinds
