#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

Expression translate(const Clause& clause, const Translation& translation) {
    const std::string& place = translation.project.net.findPlace(clause.reference("place"))->name;
    return build::call("greater", {build::worldVariable(place), build::number(0)});
}

} // namespace

const Kind& marked() {
    static const Kind kind{
        .name = "Marked", .parameters = {{"place", Parameter::Type::Place, Id::None}}, .condition = translate};
    return kind;
}

} // namespace mimica::kinds
