#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translate(const Clause& clause, const Translation& translation) {
    return {build::command("Become",
                           {{"who", subjectOf(clause)}, {"class", translation.className(clause.reference("class"))}})};
}

} // namespace

const Kind& become() {
    static const Kind kind{.name = "Become", .parameters = {parameter::who(), parameter::type()}, .action = translate};
    return kind;
}

} // namespace mimica::kinds
