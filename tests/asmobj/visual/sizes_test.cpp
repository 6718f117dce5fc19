#include "asmobj/support/limits.h"
#include "asmobj/visual/check/references.h"
#include "asmobj/visual/clauses/kinds.h"
#include "tests/support/catch.h"

using namespace mimica;

TEST_CASE("A project is refused as soon as it has more of a part than a file can hold") {
    Project project = Project::blank("One");
    CharacterClass& root = project.classes.front();
    const auto addCard = [&] { root.cards.push_back({.id = project.newId(), .branches = {{.id = project.newId()}}}); };
    const auto fillUp = [&](std::size_t room, const std::string& element, const auto& addOne) {
        for (std::size_t count = 0; count < room; ++count) {
            addOne();
        }
        REQUIRE(checkReferences(project));
        addOne();
        const Result<void> checked = checkReferences(project);
        REQUIRE_FALSE(checked);
        CHECK(checked.error().problem == Problem::TooManyElements);
        CHECK(checked.error().arguments.at(1) == element);
    };
    SECTION("scenes") {
        fillUp(limits::scenes - 1, "Scene", [&] { project.scenes.emplace_back(); });
    }
    SECTION("fills") {
        fillUp(limits::fills, "Fill", [&] { project.scenes.front().fills.push_back({.type = rootClassId}); });
    }
    SECTION("groups") {
        fillUp(limits::groups, "Group", [&] { root.groups.push_back({.id = project.newId()}); });
    }
    SECTION("cards") {
        fillUp(limits::cards, "Card", addCard);
    }
    SECTION("actions") {
        addCard();
        std::vector<Clause>& actions = root.cards.front().branches.front().actions;
        fillUp(limits::clauses, "After/*",
               [&] { actions.emplace_back(Clause::of(kinds::turn())).id = project.newId(); });
    }
}

TEST_CASE("The characters of all scenes count together") {
    Project project = Project::blank("One");
    project.scenes.front().placements.edit().resize(limits::agents / 100, {.type = rootClassId});
    project.scenes.resize(100, project.scenes.front());
    for (Scene& scene : project.scenes) {
        scene.id = project.newId();
    }
    CHECK(checkReferences(project));
    project.scenes.back().placements.edit().push_back({.type = rootClassId});
    const Result<void> checked = checkReferences(project);
    REQUIRE_FALSE(checked);
    CHECK(checked.error().problem == Problem::TooManyPlacements);
}
