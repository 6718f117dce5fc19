#include "asmobj/visual/clauses/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translateBecome(const Clause& clause, const BranchContext& context) {
    return {build::command("Become",
                           {{"who", subjectOf(clause)}, {"class", context.className(clause.reference("class"))}})};
}

} // namespace

/// `who` turns into a character of another class.
const Kind& become() {
    static const Kind kind{.name = "Become",
                           .parameters = {parameter::who(), parameter::type()},
                           .action = translateBecome,
                           .bringsClass = true,
                           .menu = {{.section = Section::Looks,
                                     .rank = 50,
                                     .icon = "become",
                                     .submenuParameter = "class",
                                     .opensForm = false,
                                     .replaces = true}}};
    return kind;
}

} // namespace mimica::kinds
