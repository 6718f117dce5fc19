#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/edit/class_transfer.h"
#include "asmobj/visual/edit/edits.h"
#include "asmobj/visual/edit/mend.h"
#include "asmobj/visual/translate/translate.h"
#include "interpreter/compile/program.h"
#include "tests/support/catch.h"
#include "tests/support/lab_project.h"

using namespace mimica;

namespace {

std::optional<Problem> problemOf(const Project& project) {
    const auto program = translate(project).and_then([](Environment made) { return compile(std::move(made)); });
    return program ? std::nullopt : std::optional(program.error().problem);
}

Variable& named(Project& project, const std::string& name) {
    return *std::ranges::find(project.variables, name, &Variable::name);
}

} // namespace

TEST_CASE("A class is only named inside a summary") {
    const auto problemWith = [](std::string formula) {
        Project project = test::labProject();
        named(project, "worth").formula = std::move(formula);
        return problemOf(project);
    };
    CHECK(problemWith("min([3.7]) + max([3.x], 1)") == Problem::NeedsSummary);
    CHECK(problemWith("[3] + 1") == Problem::NeedsSummary);
    CHECK(problemWith("count([3.7])") == Problem::NeedsSummary);
    CHECK(problemWith("sum([5.7])") == Problem::UnknownName);
    CHECK(problemWith("random()") == Problem::UnsuitedToFormula);
    CHECK_FALSE(problemWith("min([3.7]) + max(sum([3.facing]), step(), earlier([6], [6]))"));
}

TEST_CASE("Deleting any class or variable leaves a sound project, with all its gadgets") {
    const Project whole = test::labProject();
    REQUIRE_FALSE(problemOf(whole));
    const auto checkMended = [&](Project project) {
        CHECK(project != whole);
        mend(project, whole);
        CHECK_FALSE(problemOf(project));
        CHECK(project.dashboard.gadgets.size() == whole.dashboard.gadgets.size());
    };
    for (const Variable& variable : whole.variables) {
        Project project = whole;
        std::erase(project.variables, variable);
        checkMended(project);
    }
    for (const CharacterClass& type : std::span(whole.classes).subspan(1)) {
        Project project = whole;
        edits::deleteClass(project, type.id);
        checkMended(project);
    }
}

TEST_CASE("A dashboard that does not fit its project is refused") {
    const auto problemWith = [](const std::function<void(Dashboard&)>& change) {
        Project project = test::labProject();
        change(project.dashboard);
        return problemOf(project);
    };
    CHECK(problemWith([](Dashboard& it) { it.gadgets[0].subjects = it.gadgets[1].subjects; }) ==
          Problem::BrokenReference);
    CHECK(problemWith([](Dashboard& it) { it.gadgets[0].subjects = {it.gadgets[5].subjects[0]}; }) ==
          Problem::BrokenReference);
    CHECK(problemWith([](Dashboard& it) { it.gadgets[0].high = 1; }) == Problem::BadRange);
    CHECK(problemWith([](Dashboard& it) { it.gadgets[0].step = 0; }) == Problem::BadRange);
    CHECK(problemWith([](Dashboard& it) { it.gadgets[6].trait = "6"; }) == Problem::BadArgument);
    CHECK(problemWith([](Dashboard& it) { it.gadgets[7].subjects.push_back(Id{3}); }) == Problem::ValueTooLarge);
    CHECK(problemWith([](Dashboard& it) { it.links[1].to = 401; }) == Problem::ValueTooLarge);
    CHECK(problemWith([](Dashboard& it) { it.links[0].type = Id{5}; }) == Problem::BrokenReference);
}

TEST_CASE("A copied class brings the formulas that its cards read") {
    Project from = test::labProject();
    from.classAt(Id{5}).cards[0].branches[0].conditions[0].setFormula(
        "percent", "[" + std::to_string(numberOf(named(from, "worth").id)) + "]");
    Project into = Project::blank("Other");
    into.nextId = 500;
    importClass(from, Id{5}, into);
    CHECK_FALSE(problemOf(into));
    CHECK(into.variables.size() == 2);
    CHECK(translate(into).value().variables.at(0).expression == translate(from).value().variables.at(3).expression);
}
