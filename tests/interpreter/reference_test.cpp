#include "asmobj/visual/translate/translate.h"
#include "asmobj/xml/formats.h"
#include "interpreter/start.h"
#include "tests/bench/workloads.h"
#include "tests/reference/comparison.h"
#include "tests/reference/random_program.h"
#include "tests/support/catch.h"
#include "tests/support/file_bytes.h"
#include "tests/support/playful_project.h"
#include "tests/support/sandbox.h"

#include <random>

using namespace mimica;

namespace {

std::vector<Input> randomInputs(std::uint32_t seed, std::size_t count, Point reach = {600, 450}) {
    std::mt19937 engine(seed);
    const auto oneIn = [&](unsigned ways) { return engine() % ways == 0; };
    const auto anywhere = [&] {
        return Point{reach.x * (engine() % 1000) / 900 - 10, reach.y * (engine() % 1000) / 900 - 10};
    };
    std::vector<Input> inputs(count);
    for (Input& input : inputs) {
        input.press(keyNames.find(std::array{"Up", "Down", "Left", "Right", "Space"}[engine() % 5]).value());
        while (oneIn(2)) {
            input.clicks.push_back(anywhere());
        }
        input.staysDown = !oneIn(4);
        input.pointer = oneIn(3) ? std::nullopt : std::optional(anywhere());
        input.letsGo = oneIn(3);
        if (!oneIn(3)) {
            input.answer = std::array{"3", " 2,5 ", "-1.25", " ÉVA×\t", "", "true"}[engine() % 6];
        }
    }
    return inputs;
}

void compareRandomPrograms(std::uint32_t first, std::uint32_t count) {
    reference::Comparison comparison{.mostAgents = 90};
    for (std::uint32_t seed = first; seed < first + count; ++seed) {
        comparison.seed = seed;
        comparison.strict = seed % 16 == 0;
        comparison.inputs = randomInputs(seed, 6, {150, 120});
        comparison.inputs[seed % 6].adjustments = {{"level", seed % 5 * 0.5},
                                                   {"score", std::int64_t{2}, Adjustment::How::Add}};
        INFO("seed " << seed);
        REQUIRE(comparison.differenceIn(reference::randomProgram(seed)) == "");
    }
    // Agreement would mean little if the programs failed at once, or never clashed.
    CHECK(comparison.stepsCompared > 4 * count);
    CHECK(comparison.verdicts.taken > 50 * count);
    CHECK(comparison.verdicts.clashed > 5 * count);
    CHECK(comparison.verdicts.hitSolid > 5 * count);
    CHECK(comparison.verdicts.hitEdge > count);
    for (const std::string word :
         {"pointer", "held", "question", "ending", "music", "volume", "silence", "cell", "drawn"}) {
        INFO(word);
        CHECK(comparison.linesCompared[word] > count / 50);
    }
}

void compareSamples(std::size_t steps) {
    std::size_t scenes = 0;
    for (const auto& file : std::filesystem::recursive_directory_iterator(MIMICA_SOURCE_DIR "/projects")) {
        if (file.is_regular_file()) {
            const Environment environment =
                translate(std::get<Project>(readXml(test::fileBytes(file)).value())).value();
            for (std::size_t scene = 0; scene < environment.scenes.size(); ++scene, ++scenes) {
                reference::Comparison comparison{
                    .seed = 7, .scene = scene, .inputs = randomInputs(3, steps), .mostAgents = 10'000};
                INFO(file.path() << " scene " << scene);
                CHECK(comparison.differenceIn(environment) == "");
                CHECK(comparison.stepsCompared > 0);
            }
        }
    }
    CHECK(scenes >= 26);
}

} // namespace

TEST_CASE("The interpreter agrees with the plain evaluator on random programs", "[threads]") {
    compareRandomPrograms(1, 2000);
}

TEST_CASE("The interpreter agrees with the plain evaluator on every sample", "[threads]") {
    compareSamples(12);
}

TEST_CASE("The interpreter agrees with the plain evaluator on cards that bounce, wait and follow the player",
          "[threads]") {
    const Environment environment = translate(test::playfulProject()).value();
    for (std::uint32_t seed = 1; seed <= 10; ++seed) {
        reference::Comparison comparison{.seed = seed, .inputs = randomInputs(seed, 100, {150, 60})};
        INFO("seed " << seed);
        CHECK(comparison.differenceIn(environment) == "");
        CHECK(comparison.stepsCompared > 10);
    }
}

TEST_CASE("The interpreter agrees with the plain evaluator on many more programs and steps", "[.][soak]") {
    compareRandomPrograms(10'000, 10'000);
    compareSamples(60);
}

TEST_CASE("Large scenes run the same in full batches on any threads as agent by agent", "[threads]") {
    struct OneByOne : SeededChance {
        using SeededChance::SeededChance;
    };
    const std::vector<std::pair<std::string, bench::Layout>> scenes{
        {"life", bench::lifeLayout(128)},
        {"walkers", bench::walkersLayout(100, 6000)},
        {"crowd", bench::walkersLayout(120, 6000)},
        {"wolves-sheep-grass", bench::meadowLayout(80, 3000)}};
    for (const auto& [sample, layout] : scenes) {
        const ProgramPtr program = bench::programOf(bench::projectOf(sample, layout));
        const auto after = [&](const Chance& chance, unsigned threads) {
            State state = start(*program, chance).value();
            for (int count = 0; count < 8; ++count) {
                REQUIRE(step(*program, state, {}, chance, {.threads = threads}).value() > 2000);
            }
            return reference::describe(*program, state);
        };
        const std::vector<std::string> wanted = after(OneByOne(5), 1);
        for (const unsigned threads : {1U, 2U, 8U}) {
            INFO(sample << " on " << threads);
            CHECK((after(SeededChance(5), threads) == wanted));
        }
    }
}
