#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translate(const Clause& clause, const Translation& /*translation*/) {
    return {build::command("Tell", {{"who", subjectOf(clause)}, {"message", build::text(clause.text("message"))}})};
}

} // namespace

const Kind& tell() {
    static const Kind kind{.name = "Tell", .parameters = {parameter::who(), parameter::message()}, .action = translate};
    return kind;
}

} // namespace mimica::kinds
