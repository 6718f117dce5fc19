#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translate(const Clause& clause, const Translation& translation) {
    return {build::command("Spread", {{"who", subjectOf(clause)},
                                      {"scent", build::text(clause.text("scent"))},
                                      {"reach", wholeNumber(clause, "reach")},
                                      {"around", translation.className(clause.reference("around"))}})};
}

} // namespace

const Kind& spread() {
    static const Kind kind{.name = "Spread",
                           .parameters = {parameter::who(),
                                          parameter::scent(),
                                          parameter::number("reach", 20, 1, limits::scentReach),
                                          {"around", Parameter::Type::Class, rootClassId}},
                           .action = translate};
    return kind;
}

} // namespace mimica::kinds
