#include "tests/fuzz/readers.h"

#include "asmobj/formula/formula.h"
#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/levels/level.h"
#include "asmobj/visual/translate/translate.h"
#include "asmobj/xml/formats.h"
#include "asmobj/xml/pnml.h"
#include "interpreter/analysis/net_analysis.h"
#include "interpreter/start.h"
#include "interpreter/step.h"
#include "tests/fuzz/seeds.h"

#include <array>
#include <stdexcept>

namespace mimica::test {
namespace {

void promise(bool holds, const char* what) {
    if (!holds) {
        throw std::logic_error(what);
    }
}

/// A run may fail with a message. One that is merely large is left out, since it only takes time.
bool runs(Environment environment) {
    const Result<ProgramPtr> program = compile(std::move(environment));
    if (!program) {
        return false;
    }
    constexpr int mostCells = 10'000;
    constexpr std::size_t mostAgents = 500;
    if (std::ranges::any_of((*program)->environment.scenes,
                            [](const NamedScene& scene) { return scene.columns * scene.rows > mostCells; })) {
        return true;
    }
    const SeededChance chance(1);
    Result<State> state = start(**program, chance);
    for (std::size_t key = 0; state && key < 4 && state->agentCount() <= mostAgents; ++key) {
        Input input;
        input.pressed.set(key);
        input.held.set(key);
        if (!step(**program, *state, input, chance, {.threads = 1})) {
            break;
        }
    }
    return true;
}

template <typename Root>
void requireRoundTrip(const Root& root) {
    const Result<std::string> saved = writeXml(root);
    promise(saved.has_value(), "What was opened cannot be saved");
    promise(writeXml(std::get<Root>(readXml(*saved).value())).value() == *saved, "Saving twice gives other bytes");
}

bool readDocument(std::string_view bytes) {
    const Result<Content> content = readXml(bytes);
    if (!content) {
        return false;
    }
    const auto* project = std::get_if<Project>(&*content);
    const Result<Environment> environment = project == nullptr ? std::get<Environment>(*content) : translate(*project);
    if (!environment || !runs(*environment)) {
        return false;
    }
    if (project != nullptr) {
        requireRoundTrip(*project);
    }
    requireRoundTrip(*environment);
    return true;
}

bool readLevels(std::string_view bytes) {
    static const std::array projects{smallSample("sokoban"), smallSample("life")};
    bool isAccepted = false;
    for (Project project : projects) {
        if (const Result<LevelCells> cells = readPatternCells(bytes, project.legend, 20, 15)) {
            project.scenes[0] = withLevel(project.scenes[0], *cells, project.legend, project.grid);
            promise(compile(translate(project).value()).has_value(), "A pattern that was read cannot be run");
            isAccepted = true;
        }
        for (const std::size_t number : {1U, 2U}) {
            if (const Result<Scene> scene = readLevel(bytes, project.legend, project.grid, project.scenes[0], number)) {
                project.scenes[0] = *scene;
                promise(compile(translate(project).value()).has_value(), "A level that was read cannot be run");
                isAccepted = true;
            }
        }
    }
    return isAccepted;
}

/// As a world value's, and in an action of a Box, whose id is 4. The other names are [90], [91] and the Box's own [92].
bool readFormula(std::string_view bytes) {
    static const Project sample = smallSample("sokoban");
    bool isAccepted = false;
    for (const bool isWorlds : {true, false}) {
        Project project = sample;
        project.nextId = 100;
        project.variables = {
            {.id = Id{90}, .name = "a", .initial = std::int64_t{7}},
            {.id = Id{91}, .name = "b", .initial = -0.5, .formula = isWorlds ? std::string(bytes) : ""}};
        CharacterClass& box = project.classes.at(3);
        box.attributes = {{.id = Id{92}, .name = "c", .initial = 0.0}};
        Clause change = Clause::of(kinds::change());
        change.id = Id{95};
        change.set("variable", Id{92}).set("formula", true).set("value", isWorlds ? "[91]" : std::string(bytes));
        box.cards = {{.id = Id{93}, .branches = {{.id = Id{94}, .actions = {change}}}}};
        const Result<Environment> environment = translate(project);
        isAccepted = (environment && runs(*environment)) || isAccepted;
    }
    const Result<std::string> respelt = attempt([&] { return renameInFormula(bytes, std::identity()); });
    promise(!isAccepted || (respelt && renameInFormula(*respelt, std::identity()) == *respelt),
            "Renaming nothing keeps changing a formula");
    return isAccepted;
}

bool readNet(std::string_view bytes) {
    const Result<Net> net = readPnml(bytes);
    if (!net) {
        return false;
    }
    const SearchLimits limits{.states = 200, .threads = 1};
    const Result<Net> again = readPnml(writePnml(*net, "net"));
    promise(again && again->arcs.size() == net->arcs.size(), "A net that was exported cannot be imported");
    promise(NetAnalysis::of(*again, limits).finish().facts().states ==
                NetAnalysis::of(*net, limits).finish().facts().states,
            "Exporting a net changes it");
    return true;
}

} // namespace

std::span<const FuzzedReader> fuzzedReaders() {
    static constexpr std::array<FuzzedReader, 5> readers{{{"project", readDocument, projectSeeds},
                                                          {"asmobj", readDocument, asmObjSeeds},
                                                          {"level", readLevels, levelSeeds},
                                                          {"formula", readFormula, formulaSeeds},
                                                          {"pnml", readNet, pnmlSeeds}}};
    return readers;
}

} // namespace mimica::test
