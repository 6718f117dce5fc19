#include "asmobj/formula/formula.h"
#include "asmobj/support/limits.h"
#include "tests/support/catch.h"
#include "tests/support/sandbox.h"

using namespace mimica;
using namespace mimica::sandbox;

namespace {

Result<Expression> parsed(std::string_view formula) {
    return attempt([&] {
        return parseFormula(formula, [](const std::string& name) { return number(static_cast<double>(name.size())); });
    });
}

/// Every name stands for its own length.
std::string valueOf(std::string_view formula) {
    return afterStep(solo(update(own("note"), call("toText", {parsed(formula).value()})))).value(1, "note");
}

} // namespace

TEST_CASE("A formula follows the school's order of operations") {
    CHECK(valueOf("1 + 2 * 3") == "7");
    CHECK(valueOf("(1 + 2) * 3") == "9");
    CHECK(valueOf("8 - 2 - 1") == "5");
    CHECK(valueOf("8 / 2 / 2") == "2");
    CHECK(valueOf("-2 ^ 2") == "-4");
    CHECK(valueOf("2 ^ 3 ^ 2") == "512");
    CHECK(valueOf("max(abc, [a ]]b], .5) * -1.5") == "-6");
    CHECK(valueOf(R"(concat("a ""b"" ", step ()))") == R"(a "b" 0)");
}

TEST_CASE("A bad formula is refused where it goes wrong") {
    CHECK(parsed("2,5").error().arguments == Words{",5"});
    CHECK(parsed("1 + * 2").error().arguments == Words{"* 2"});
    CHECK(parsed("2x + 1").error().arguments == Words{"2x + 1"});
    for (const char* formula : {"", "1 +", "(1", "max(1,", "[a", "\"a"}) {
        CHECK(parsed(formula).error().problem == Problem::UnfinishedFormula);
    }
    CHECK(parsed(std::string(limits::formulaLength - 1, '-') + "1"));
    CHECK(parsed(std::string(limits::formulaLength, '-') + "1").error().problem == Problem::FormulaTooLong);
}

TEST_CASE("Renaming in a formula touches only names") {
    const auto longer = [](const std::string& name) { return name + "]2"; };
    CHECK(renameInFormula(R"(min(a,  "a") + [b c])", longer) == R"(min([a]]2],  "a") + [b c]]2])");
}
