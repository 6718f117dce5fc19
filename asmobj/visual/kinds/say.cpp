#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translate(const Clause& clause, const Translation& /*translation*/) {
    return {build::command("Say", {{"who", subjectOf(clause)},
                                   {"text", build::text(clause.text("text"))},
                                   {"steps", wholeNumber(clause, "steps")}})};
}

} // namespace

const Kind& say() {
    static const Kind kind{.name = "Say",
                           .parameters = {parameter::who(), parameter::words("text", "Hello!"), parameter::steps(10)},
                           .action = translate};
    return kind;
}

} // namespace mimica::kinds
