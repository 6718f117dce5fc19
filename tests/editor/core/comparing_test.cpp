#include "asmobj/visual/check/warnings.h"
#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/edit/edits.h"
#include "asmobj/visual/edit/sketch.h"
#include "editor/core/document/document.h"
#include "editor/core/text/formula_words.h"
#include "tests/editor/support/game.h"
#include "tests/support/catch.h"

using namespace mimica;
using namespace mimica::test;

TEST_CASE("A condition compares two pictured characters, whichever of them is found first") {
    const double ahead = GENERATE(1, 5);
    const bool testsAhead = GENERATE(true, false);
    Project project = Project::blank("Nest");
    const Id ant = edits::addClass(project, "Ant", rootClassId);
    const Id patch = edits::addClass(project, "Patch", rootClassId);
    const Id smell = project.newId();
    project.classAt(patch).attributes.push_back({smell, "smell", 3.0});
    project.scenes[0].placements.edit() = {{.type = ant, .position = {45, 45}},
                                           {.type = patch, .position = {75, 45}, .settings = {{smell, toText(ahead)}}},
                                           {.type = patch, .position = {15, 45}}};

    Sketch sketch(std::make_shared<const Project>(project), ant, 0, Id::None);
    const Id front = sketch.require(patch, {30, 0});
    const Id back = sketch.require(patch, {-30, 0});
    sketch.remove(Id::None);
    Clause test = Clause::of(kinds::compare())
                      .set("who", testsAhead ? front : back)
                      .set("variable", smell)
                      .set("relation", std::string("greater"));
    test.id = sketch.put(test);
    const FormulaWords words(sketch.context(), test.set("formula", true));
    CHECK_FALSE(words.stored("Patch.smell"));
    const auto keptWith = [&](bool namesAhead) {
        sketch.put(
            test.set("value", words.stored(namesAhead ? "[Patch ahead.smell]" : "[Patch behind.smell]").value()));
        Project kept = project;
        sketch.keepAsNewCard(kept);
        return kept;
    };

    const Project comparing = keptWith(!testsAhead);
    CHECK(warningsOf(comparing).empty());
    Game game{programOf(comparing).value()};
    game.wait(1);
    CHECK((game.count("Ant") == 0) == (testsAhead ? ahead > 3 : ahead < 3));
    CHECK(warningsOf(keptWith(testsAhead)).at(0).kind == Warning::Kind::WithItself);
}
