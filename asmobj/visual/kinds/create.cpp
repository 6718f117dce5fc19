#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translate(const Clause& clause, const Translation& translation) {
    const std::string name = Translation::nameOf(clause.id);
    const auto beside = [&](std::string_view axis, Expression distance) {
        return build::update(build::location(name, axis),
                             build::call("add", {build::location(selfName, axis), std::move(distance)}));
    };
    std::vector<Rule> updates{
        beside("posX", translation.screenX(clause.offset())), beside("posY", translation.screenY(clause.offset())),
        build::update(build::location(name, "rotation"), translation.screenAngle(clause.number("angle")))};
    if (const Id picture = clause.reference("picture"); picture != Id::None) {
        updates.push_back(build::update(build::location(name, "image"), translation.pictureName(picture)));
    }
    return {build::create(name, translation.project.classAt(clause.reference("class")).name,
                          build::block(std::move(updates)))};
}

} // namespace

const Kind& create() {
    static const Kind kind{.name = "Create",
                           .parameters = {parameter::type(), parameter::distance("x"), parameter::distance("y"),
                                          parameter::angle(), parameter::picture()},
                           .action = translate};
    return kind;
}

} // namespace mimica::kinds
