#include "asmobj/visual/kinds/parameters.h"

namespace mimica::kinds {
namespace {

std::vector<Rule> translate(const Clause& clause, const Translation& translation) {
    return {build::command("Broadcast", {{"class", translation.className(clause.reference("class"))},
                                         {"message", build::text(clause.text("message"))}})};
}

} // namespace

const Kind& broadcast() {
    static const Kind kind{
        .name = "Broadcast", .parameters = {parameter::type(), parameter::message()}, .action = translate};
    return kind;
}

} // namespace mimica::kinds
