#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/edit/edits.h"
#include "editor/core/document/document.h"
#include "tests/editor/support/game.h"
#include "tests/support/catch.h"

#include <random>

using namespace mimica;
using namespace mimica::test;

namespace {

constexpr int side = 12;

/// Makes first-person projects of three classes, whose rules change only the character that runs them.
class Author {
public:
    Author(unsigned seed, bool withSolids) : mRandom(seed), mProject(Project::blank("Scene")) {
        Scene& scene = mProject.scenes[0];
        scene.columns = scene.rows = side;
        scene.edges = below(2) == 0 ? Edges::Wrap : Edges::Block;
        for (const char* name : {"A", "B", "C"}) {
            mTypes.push_back(edits::addClass(mProject, name, rootClassId));
        }
        if (withSolids) {
            mProject.classAt(mTypes[0]).body = Body{.solid = true};
            mProject.classAt(mTypes[1]).body = Body{.size = {50, 40}, .solid = true};
            scene.scheduler = static_cast<Scheduler>(below(3));
        }
        for (const Id type : mTypes) {
            for (int cards = 0; cards < 3; ++cards) {
                Card card{.id = mProject.newId(), .branches = {branch(withSolids), branch(withSolids)}};
                card.symmetry = below(4) == 0 ? Symmetry::EveryDirection : Symmetry::AsDrawn;
                mProject.classAt(type).cards.push_back(card);
            }
        }
        for (int cell = 0; cell < side * side / 4; ++cell) {
            const auto [row, column] = std::div(cell, side / 2);
            if (below(2) == 0) {
                scene.placements.edit().push_back(
                    {anyType(), Point{2 * column + 0.5, 2 * row + 0.5} * 30, 90.0 * below(4)});
            }
        }
    }

    [[nodiscard]] const Project& project() const { return mProject; }

private:
    int below(int count) { return static_cast<int>(mRandom() % static_cast<unsigned>(count)); }
    Id anyType() { return mTypes.at(static_cast<std::size_t>(below(3))); }
    Point nearby() { return Point{below(5) - 2.0, below(5) - 2.0} * 30; }

    Clause make(const Kind& kind) {
        Clause clause = Clause::of(kind);
        clause.id = mProject.newId();
        return clause;
    }

    Clause condition() {
        Clause area = make(kinds::area()).set("class", anyType()).setOffset(nearby());
        area.negated = below(2) == 0;
        switch (below(6)) {
        case 0:
            return area.set("width", 90.0).set("amount", std::string("greater")).set("number", 1.0 * below(2));
        case 1:
            return area.set("range", std::string("within")).set("distance", 60.0);
        case 2:
            return area.set("range", std::string("met"));
        case 3:
            return make(kinds::edge()).set("side", std::string("ahead"));
        default:
            return area;
        }
    }

    Branch branch(bool withSolids) {
        Branch made{mProject.newId(), {condition()}};
        if (const Clause first = made.conditions[0]; first.is(kinds::area()) && below(3) == 0) {
            made.conditions.push_back(
                make(kinds::area()).set("who", first.id).set("class", anyType()).setOffset(nearby()));
        }
        const Point way = withSolids ? nearby() * (below(2) == 0 ? 1 : 0.37) : nearby();
        made.actions.push_back(make(kinds::move()).setOffset(way).set("adds", below(3) == 0));
        if (const int extra = below(withSolids ? 12 : 8); extra < 3) {
            made.actions.push_back(make(kinds::turn()).set("angle", 90.0 * (1 + extra)));
        } else if (extra < 5) {
            made.actions.push_back(make(kinds::become()).set("class", anyType()));
        } else if (extra == 5) {
            made.actions = {make(kinds::goHome())};
        } else if (extra == 8) {
            made.actions.push_back(make(kinds::create()).set("class", mTypes[0]).setOffset(nearby()));
            made.conditions.push_back(make(kinds::every()));
        } else if (extra == 9) {
            made.actions = {make(kinds::jump())};
        }
        return made;
    }

    std::mt19937 mRandom;
    Project mProject;
    std::vector<Id> mTypes;
};

/// A quarter turn counterclockwise about the middle of the scene.
template <typename Character>
void turn(Character& character) {
    character.position = {character.position.y, side * 30 - character.position.x};
    character.rotation = normalAngle(character.rotation + 90);
}

void checkSolids(unsigned seeds) {
    for (unsigned seed = 1; seed <= seeds; ++seed) {
        Game game{programOf(Author(seed, true).project()).value(), seed};
        for (int steps = 0; steps < 20; ++steps) {
            game.wait(1);
            std::vector<AgentRef> solids = game.state.agentsById();
            const auto bodyOf = [&](AgentRef agent) { return game.program->classes[agent.table].body; };
            std::erase_if(solids, [&](AgentRef agent) { return !bodyOf(agent).solid; });
            std::size_t overlaps = 0;
            for (const AgentRef one : solids) {
                overlaps += static_cast<std::size_t>(std::ranges::count_if(solids, [&](AgentRef other) {
                    const Point gap = game.state.space.offset(game.state.position(one), game.state.position(other));
                    const Point room = (bodyOf(one).size + bodyOf(other).size) * 0.5;
                    return one != other && std::abs(gap.x) < room.x - 1e-6 && std::abs(gap.y) < room.y - 1e-6;
                }));
            }
            CAPTURE(seed, steps);
            REQUIRE(overlaps == 0);
        }
    }
}

} // namespace

TEST_CASE("Solid characters never come to overlap in random projects") {
    checkSolids(300);
}

TEST_CASE("Solid characters never come to overlap in many more random projects", "[.][soak]") {
    checkSolids(3000);
}

TEST_CASE("Turning a scene by a quarter turns the run of a first-person project") {
    unsigned lively = 0;
    for (unsigned seed = 1; seed <= 300; ++seed) {
        const Project project = Author(seed, false).project();
        Project turned = project;
        std::ranges::for_each(turned.scenes[0].placements.edit(), turn<Placement<Id>>);
        Game one{programOf(project).value(), seed};
        // Another seed, since nothing here may depend on chance.
        Game other{programOf(turned).value(), seed + 1000};
        const std::vector<Standing> first = one.all({});
        for (int steps = 0; steps < 15; ++steps) {
            one.wait(1);
            other.wait(1);
            std::vector<Standing> expected = one.all({});
            std::ranges::for_each(expected, turn<Standing>);
            CAPTURE(seed, steps);
            REQUIRE(other.all({}) == expected);
        }
        lively += one.all({}) != first ? 1 : 0;
    }
    CHECK(lively > 250);
}
