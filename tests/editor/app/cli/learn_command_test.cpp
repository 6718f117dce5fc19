#include "asmobj/xml/formats.h"
#include "tests/editor/support/command_sandbox.h"
#include "tests/support/catch.h"
#include "tests/support/learning_world.h"

#include <QFile>

using namespace mimica;
using namespace mimica::test;

namespace {

struct LearningBox : Sandbox {
    LearningBox() { write("bug.mimica", writeXml(LearningWorld().project).value()); }

    [[nodiscard]] QStringList command(const std::string& examples, const QString& project = "bug.mimica") const {
        write("examples.json", examples);
        return {"learn", project, "--class", "Bug", "--examples", "examples.json", "-o", "out.mimica"};
    }
};

const std::string walksAndTurns = R"([
  {"before": ["....", ".>..", "...."], "keys": "-", "after": ["....", "..>.", "...."]},
  {"before": [".#..", ".^..", "...."], "keys": "-", "after": [".#..", ".>..", "...."]},
  {"before": ["....", ".R<.", "...."], "keys": "-", "after": ["....", ".R^.", "...."]}
])";

} // namespace

TEST_CASE("mimica learn writes cards that run as the examples show") {
    const LearningBox box;
    const std::string start = GENERATE("", "\xEF\xBB\xBF");
    const Finished learnt = box.mimica(box.command(start + walksAndTurns));
    CHECK(learnt.errors.empty());
    REQUIRE(learnt.status == 0);
    CHECK(learnt.output == "Bug: If there is an Obstacle ahead, turn right. Otherwise, move forward.\n");
    box.write("level.txt", ">.R\n...\n.#.\n");
    box.run({"out.mimica", "--level", "level.txt", "--steps", "4", "--level-out", "end.txt"});
    CHECK(box.read("end.txt") == "..R\n.<.\n.#.\n");

    const std::string first = box.read("out.mimica");
    CHECK(box.mimica(box.command(walksAndTurns, "out.mimica")).status == 0);
    CHECK(box.read("out.mimica") == first);
}

TEST_CASE("mimica learn names what is wrong with its examples, and writes nothing") {
    const auto [examples, message] = GENERATE(table<std::string, std::string>({
        {R"([{"before": [".>."], "after": ["..>"]}, {"before": [".>#"], "after": [".>#"]}, {"before": [".>."], "after": [".^."]}])",
         "example 1 and example 3 contradict each other"},
        {"[\n{", "examples.json:2: this is not JSON"},
        {"{}", "must be a JSON list"},
        {"[3]", "example 1: it is not an object"},
        {R"([{"before": [">."], "key": "Up", "after": [".>"]}])", "“key” is none of"},
        {R"([{"before": [">."], "keys": "Up Up", "after": [".>"]}])", "one word of keys"},
        {R"([{"before": [">."], "keys": "Jump", "after": [".>"]}])", "Jump"},
        {R"([{"before": ">.", "after": [".>"]}])", "“before” must be a list of rows"},
        {R"([{"before": [">>"], "after": [".>"]}])", "exactly one Bug, and has 2"},
        {R"([{"before": [">."], "after": [".>", ".."]}])", "has 1 rows, but “after” has 2"},
        {R"([{"before": [">."], "after": ["?>"]}])", "“after”, row 1, column 1"},
    }));
    const LearningBox box;
    CHECK_THAT(box.refusal(1, box.command(examples)), Catch::Contains(message));
    CHECK_FALSE(QFile::exists(box.path("out.mimica")));
}
