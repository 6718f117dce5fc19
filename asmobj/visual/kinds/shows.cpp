#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

Expression translateShows(const Clause& clause, const BranchContext& context) {
    const std::string who = BranchContext::nameOf(clause.who());
    const Id picture = clause.reference("picture");
    Expression shown =
        picture == Id::None ? build::location(who, "image") : build::call("pictureOf", {build::variable(who)});
    return build::call("equal", {std::move(shown), context.pictureName(picture)});
}

} // namespace

/// `who` is showing a picture.
const Kind& shows() {
    static const Kind kind{.name = "Shows",
                           .parameters = {parameter::who(), parameter::picture()},
                           .condition = translateShows,
                           .menu = {{.section = Section::Tests, .rank = 20, .icon = "picture"}}};
    return kind;
}

} // namespace mimica::kinds
