#include "tests/support/card_game.h"

#include "asmobj/visual/translate/translate.h"

namespace mimica::test {
namespace {

sandbox::Sketch translatedSketch(const Project& project) {
    Result<Environment> environment = translate(project);
    if (!environment) {
        throw std::runtime_error("problem " + std::to_string(static_cast<int>(environment.error().problem)));
    }
    sandbox::Sketch sketch;
    sketch.environment = std::move(*environment);
    return sketch;
}

} // namespace

CardGame::CardGame(double speed) : project(Project::blank("Field")) {
    project.speed = speed;
    score = addValue("score", std::int64_t{0});
}

Id CardGame::addClass(std::string name, Body body, std::optional<Physics> physics, Id parent) {
    project.classes.push_back(
        {.id = project.newId(), .name = std::move(name), .parent = parent, .body = body, .physics = physics});
    return project.classes.back().id;
}

Id CardGame::addValue(std::string name, Value initial) {
    project.variables.push_back({project.newId(), std::move(name), std::move(initial)});
    return project.variables.back().id;
}

Id CardGame::addSound(std::string name) {
    project.sounds.push_back({project.newId(), std::move(name), Shared(std::string("RIFF"))});
    return project.sounds.back().id;
}

Id CardGame::addScene(std::string name) {
    project.scenes.push_back({.name = std::move(name), .id = project.newId()});
    return project.scenes.back().id;
}

AgentId CardGame::place(Id type, Point position, double rotation) {
    std::vector<Placement<Id>>& placements = project.scenes.front().placements.edit();
    placements.push_back({type, position, rotation});
    return placements.size();
}

Card& CardGame::addCard(Id owner, std::vector<Clause> conditions, std::vector<Clause> actions) {
    std::vector<Card>& cards = project.classAt(owner).cards;
    const Branch branch{project.newId(), std::move(conditions), std::move(actions)};
    cards.push_back({.id = project.newId(), .frame = Frame::World, .branches = {branch}});
    return cards.back();
}

void CardGame::addBounce(Id owner, Id off, bool aims) {
    const Clause other = touch(off);
    addCard(owner, {other}, {clause(kinds::bounce(), {{"whom", other.id}, {"aims", aims}})});
}

Clause CardGame::clause(const Kind& kind, Arguments arguments) {
    Clause made = Clause::of(kind);
    made.id = project.newId();
    for (const auto& [name, value] : arguments) {
        made.set(name, value);
    }
    return made;
}

Clause CardGame::scores(int points) {
    return clause(kinds::change(), {{"variable", score}, {"how", "add"}, {"value", std::to_string(points)}});
}

CardRun::CardRun(const Project& project) : Trial(translatedSketch(project)) {}

CardRun& CardRun::give(Input once) {
    input = std::move(once);
    advance();
    input = {};
    return *this;
}

CardRun& CardRun::press(std::string_view key) {
    Input pressing;
    pressing.press(keyNames.find(key).value());
    return give(pressing);
}

CardRun::Scores CardRun::scoresUpTo(int last) {
    Scores scores;
    const auto first = static_cast<int>(state.step) + 1;
    for (int number = first; number <= last; ++number) {
        const std::string before = worldValue();
        number == first ? press() : give({});
        if (worldValue() != before) {
            scores[number] = std::stoi(worldValue());
        }
    }
    return scores;
}

} // namespace mimica::test
