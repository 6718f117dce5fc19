#include "editor/core/files/files.h"
#include "editor/core/files/key_script.h"
#include "interpreter/analysis/exploration.h"
#include "interpreter/start.h"
#include "interpreter/step.h"
#include "tests/editor/support/command_sandbox.h"
#include "tests/support/catch.h"
#include "tests/support/faults.h"

#include <QJsonDocument>

#include <random>

using namespace mimica;
using namespace mimica::test;

namespace {

/// A game that the Director wins on these conditions. An A and a B overlap by a third, and another B stands apart.
ProgramPtr gameWonBy(const std::string& conditions, const std::string& dashboard = {}) {
    return loadBytes(R"(<Project version="2"><Variable id="9" name="go" type="Boolean" value="false"/>
        <Class id="1" name="VisibleClass"/><Class id="2" name="A" parent="1"/><Class id="3" name="B" parent="1"/>
        <Director><Card id="4"><Branch id="5"><Before>)" +
                     conditions + R"(</Before><After><End id="6" outcome="won"/></After></Branch></Card></Director>)" +
                     dashboard +
                     R"(<Scene name="S" columns="5" rows="1"><Place class="2" x="15" y="15"/>
        <Place class="3" x="35" y="15"/><Place class="3" x="105" y="15"/></Scene></Project>)")
        .value()
        .program;
}

std::string answerTo(const ExplorationQuery& query) {
    const ExplorationResult discovery = explore(query, {}).finish().value();
    return !discovery.answer   ? "unknown"
           : *discovery.answer ? cli::writeKeyScript(discovery.witness->inputs).toStdString()
                               : "no";
}

std::string key(int id, const std::string& name, const std::string& when, bool negated = false) {
    return "<Key id='" + std::to_string(id) + "' key='" + name + "' when='" + when + "' negated='" + toText(negated) +
           "'/>";
}

std::string clicked(int id, int type, bool negated = false) {
    return "<Area id='" + std::to_string(id) + "' class='" + std::to_string(type) +
           "' x='0' y='0' width='30' height='30' range='anywhere' negated='" + toText(negated) + "'/><Clicked id='" +
           std::to_string(id + 1) + "' who='" + std::to_string(id) + "'/>";
}

} // namespace

TEST_CASE("mimica explore wins by two keys at once, and by a click") {
    const Sandbox box;
    for (const auto& [name, keys] : {std::pair("diagonal", "Right+Up -"), std::pair("click", "@15,15")}) {
        const QString path = QString::fromStdString(faultPath(std::string("projects/explore-") + name + ".mimica"));
        const QJsonObject answer = QJsonDocument::fromJson(box.mimica({"explore", path}).output.c_str()).object();
        CHECK(answer["keys"].toString().toStdString() == keys);
        CHECK(answer["shortest"] == true);
        CHECK(box.run({path, "--keys", keys})["outcome"] == "won");
    }
}

TEST_CASE("Explore tries every input that rules can tell apart") {
    CHECK(answerTo({gameWonBy(key(20, "A", "held") + key(21, "B", "pressed") + key(22, "Space", "held"))}) ==
          "A+B+Space");
    CHECK(answerTo({gameWonBy(key(20, "A", "held") + key(21, "A", "pressed", true))}) == "A_");
    CHECK(answerTo({gameWonBy(key(20, "A", "pressed") + key(21, "A", "held", true))}) == "no");
    CHECK(answerTo({gameWonBy(clicked(20, 2) + clicked(22, 3))}) == "@25,15");
    CHECK(answerTo({gameWonBy(clicked(20, 3) + clicked(22, 3))}) == "@35,15+@105,15");
    CHECK(answerTo({gameWonBy(clicked(20, 2) + clicked(22, 2))}) == "no");
    CHECK(answerTo({gameWonBy(clicked(20, 3) + key(22, "Up", "held"))}) == "Up+@35,15");
    CHECK(answerTo({gameWonBy("<Clicked id='19'/>" + clicked(20, 1, true))}) == "@65,15");
}

TEST_CASE("Where Explore leaves an input out, it does not say no") {
    std::string chord;
    for (char letter = 'A'; letter <= 'N'; ++letter) {
        chord += key(letter, {letter}, "held");
    }
    CHECK(answerTo({gameWonBy(chord)}) == "unknown");

    ExplorationQuery query{
        gameWonBy("<Compare id='20' variable='9' relation='equal' value='true'/>",
                  "<Dashboard><Gadget id='21' kind='button'><Shows subject='9'/></Gadget></Dashboard>")};
    CHECK(answerTo(query) == "unknown");
    query.usesDashboard = false;
    CHECK(answerTo(query) == "no");
}

TEST_CASE("Explore never says no to a random game that some random input wins") {
    std::mt19937 random(14);
    const std::array<std::string, 3> names{"A", "B", "Up"};
    int won = 0;
    for (int round = 0; round < 60; ++round) {
        std::string conditions;
        for (int id = 20; id < 28; id += 2) {
            const bool negated = random() % 3 == 0;
            conditions += random() % 2 == 0
                              ? key(id, names.at(random() % 3), random() % 2 == 0 ? "held" : "pressed", negated)
                              : clicked(id, 1 + static_cast<int>(random() % 3), negated);
        }
        const ProgramPtr program = gameWonBy(conditions);
        State state = start(*program, SeededChance(1)).value();
        for (int tried = 0; tried < 500 && state.outcome == Outcome::Running; ++tried) {
            Input input;
            for (const std::string& name : names) {
                input.held.set(keyNames.find(name).value(), random() % 2 == 0);
            }
            input.pressed = input.held & std::bitset<keyCount>(random());
            input.clicks.resize(random() % 4);
            std::ranges::generate(input.clicks, [&] { return Point{static_cast<double>(random() % 150), 15}; });
            REQUIRE(step(*program, state, input, SeededChance(1)));
        }
        INFO(conditions);
        won += state.outcome == Outcome::Won ? 1 : 0;
        CHECK((state.outcome != Outcome::Won || explore({program}, {}).finish().value().answer == true));
    }
    CHECK(won > 20);
}
