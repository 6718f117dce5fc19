#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

Expression translate(const Clause& clause, const Translation& translation) {
    const std::string who = Translation::nameOf(clause.who());
    const Id picture = clause.reference("picture");
    Expression shown =
        picture == Id::None ? build::location(who, "image") : build::call("pictureOf", {build::variable(who)});
    return build::call("equal", {std::move(shown), translation.pictureName(picture)});
}

} // namespace

const Kind& shows() {
    static const Kind kind{
        .name = "Shows", .parameters = {parameter::who(), parameter::picture()}, .condition = translate};
    return kind;
}

} // namespace mimica::kinds
