#include "tests/support/full_project.h"

#include "asmobj/visual/clauses/kinds.h"

namespace mimica::test {
namespace {

constexpr Id wall{2};
constexpr Id coin{3};
constexpr Id hero{4};
constexpr Id bee{5};
constexpr Id score{6};
constexpr Id worth{7};
constexpr Id red{8};
constexpr Id blue{9};
constexpr Id motto{10};

Picture square(Id id, const std::string& colour) {
    return {
        id, colour, PictureFormat::Svg,
        Shared(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 30"><rect width="30" height="30" fill=")" +
               colour + "\"/></svg>")};
}

class Author {
public:
    explicit Author(Project& project) : mProject(project) {}

    [[nodiscard]] std::vector<Card> heroCards() const {
        Clause noWall = clause(kinds::area()).set("class", wall).set("x", 30.0);
        noWall.negated = true;
        const Clause coinAhead = clause(kinds::area()).set("class", coin).set("x", 30.0);
        Card unused = card({branch({}, {clause(kinds::show()).set("picture", blue)})});
        unused.enabled = false;
        unused.frame = Frame::World;
        return {card({branch({key("Right"), noWall}, {clause(kinds::move()).set("x", 30.0)}),
                      branch({key("Up")}, {clause(kinds::turn()).set("angle", 90.0)})}),
                card({branch({key("Right"), coinAhead},
                             {clause(kinds::remove()).set("who", coinAhead.id),
                              clause(kinds::change()).set("variable", score).set("how", std::string("add"))})}),
                card({branch({clause(kinds::compare())
                                  .set("variable", score)
                                  .set("relation", std::string("greaterOrEqual"))
                                  .set("value", std::string("100"))},
                             {clause(kinds::end())})}),
                unused};
    }

    [[nodiscard]] std::vector<Card> beeCards() const {
        return {card({branch({clause(kinds::chance())}, {clause(kinds::move()).set("x", 30.0)}),
                      branch({}, {clause(kinds::turn()).set("angle", 90.0)})})};
    }

    [[nodiscard]] std::vector<Goal> goals() const {
        return {{.steps = 3,
                 .scene = mProject.scenes.front().id,
                 .keys = "Right Right",
                 .branch = branch({clause(kinds::count()).set("class", coin)}, {})},
                {.when = Goal::When::Throughout,
                 .branch = branch({clause(kinds::count()).set("class", hero).set("number", 1.0)}, {})}};
    }

private:
    [[nodiscard]] Clause clause(const Kind& kind) const {
        Clause result = Clause::of(kind);
        result.id = mProject.newId();
        return result;
    }

    [[nodiscard]] Clause key(std::string name) const { return clause(kinds::key()).set("key", std::move(name)); }

    [[nodiscard]] Branch branch(std::vector<Clause> conditions, std::vector<Clause> actions) const {
        return {mProject.newId(), std::move(conditions), std::move(actions)};
    }

    [[nodiscard]] Card card(std::vector<Branch> branches) const {
        return {.id = mProject.newId(), .branches = std::move(branches)};
    }

    Project& mProject;
};

} // namespace

Project fullProject() {
    Project project = Project::blank("Yard");
    project.title = "Coins";
    project.note = "Press Right.";
    project.speed = 7.5;
    project.nextId = numberOf(motto) + 1;
    project.scenes.front().id = project.newId();
    project.pictures = {square(red, "red"), square(blue, "blue")};
    project.variables = {{score, "score", std::int64_t{0}, true}, {motto, "motto", std::string("go")}};

    const Author author(project);
    project.classes.push_back({wall, "Wall", rootClassId, blue, Body{{30, 28.5}, true, -1, Turning::Upright}});
    project.classes.push_back({coin, "Coin", rootClassId, blue, {}, {{worth, "worth", std::int64_t{1}}}});
    project.classes.push_back({hero, "Hero", rootClassId, red, {}, {}, {{135, blue}, {225}}, author.heroCards()});
    project.classes.push_back({bee, "Bee", rootClassId, blue, {}, {}, {}, author.beeCards()});

    Scene& yard = project.scenes.front();
    yard.columns = 5;
    yard.rows = 2;
    yard.placements.edit() = {{hero, {15, 15}},
                              {coin, {45, 15}},
                              {coin, {75, 15}, 0, red, {{worth, "5"}}},
                              {wall, {135, 15}},
                              {bee, {15, 45}}};
    project.scenes.push_back({"Meadow", 9, 9, Edges::Wrap, "#a0e080"});
    project.scenes.back().backdrop = blue;
    project.scenes.back().tiled = true;
    project.scenes.back().placements.edit() = {{bee, {135, 135}, 45}, {bee, {15.25, 15}}};

    project.legend = {{U'.'},
                      {U'#', {{wall}}},
                      {U'$', {{coin}}},
                      {U'£', {{.type = coin, .settings = {{worth, "5"}}}}},
                      {U'B', {{bee}}},
                      {U'>', {{hero}}},
                      {U'^', {{hero, {}, 90}}},
                      {U'<', {{hero, {}, 180}}},
                      {U'v', {{hero, {}, 270}}}};
    project.challenge = Challenge{"Collect both coins.", {wall, coin}, author.goals(), "Pupil A"};
    return project;
}

} // namespace mimica::test
