#include "tests/editor/support/command_sandbox.h"
#include "tests/support/catch.h"

#include <QFileInfo>
#include <QImage>
#include <QJsonArray>

using namespace mimica;
using test::jsonText;
using test::Sandbox;

namespace {

/// One agent copies `given` into `seen` as it is created; each step it sets `seen` to both 1 and 2.
constexpr std::string_view quarrel = R"(<Environment>
<WorldVariableSet>
<WorldVariableDefinition><Name>given</Name><TypeName>Real</TypeName></WorldVariableDefinition>
<WorldVariableDefinition><Name>seen</Name><TypeName>Real</TypeName></WorldVariableDefinition>
<WorldVariableDefinition><Name>lit</Name><TypeName>Boolean</TypeName></WorldVariableDefinition>
</WorldVariableSet>
<ClassDefinitionSet><ClassDefinition><Name>Imp</Name><Parent>VisibleClass</Parent><Rule><BlockRule>
<FiringRule label="one"><UpdateRule><LeftSide><WorldVariableRef>seen</WorldVariableRef></LeftSide>
<RightSide><RealConst>1</RealConst></RightSide></UpdateRule></FiringRule>
<FiringRule label="two"><UpdateRule><LeftSide><WorldVariableRef>seen</WorldVariableRef></LeftSide>
<RightSide><RealConst>2</RealConst></RightSide></UpdateRule></FiringRule>
</BlockRule></Rule></ClassDefinition></ClassDefinitionSet>
<InitialState><CreateRule>
<VariableDefinition><VariableName>imp</VariableName><TypeName>Imp</TypeName></VariableDefinition>
<UpdateRule><LeftSide><WorldVariableRef>seen</WorldVariableRef></LeftSide>
<RightSide><WorldVariableRef>given</WorldVariableRef></RightSide></UpdateRule>
</CreateRule></InitialState>
<LegendEntry symbol="i"><Place class="Imp"/></LegendEntry>
</Environment>
)";

std::string hero(const QJsonObject& json) {
    const QJsonObject agent = json["agents"].toArray().first().toObject();
    return jsonText(QJsonArray{agent["x"], agent["y"], agent["rotation"]});
}

} // namespace

TEST_CASE("run prints the starting state by default") {
    CHECK(
        jsonText(Sandbox().run({"coins.mimica"})) ==
        R"({"counts":{"Bee":1,"Coin":2,"Hero":1,"VisibleClass":0,"Wall":1},"outcome":"running","scene":"Yard","seed":1,"step":0,)"
        R"("variables":{"motto":"go","score":0}})");
}

TEST_CASE("run --agents lists a level's agents in reading order") {
    const Sandbox box;
    box.write("level.txt", "£\n#^\n");
    CHECK(jsonText(box.run({"coins.mimica", "--level", "level.txt", "--agents"})["agents"]) ==
          R"([{"attributes":{"worth":5},"class":"Coin","id":1,"rotation":0,"x":15,"y":15},)"
          R"({"attributes":{},"class":"Wall","id":2,"rotation":0,"x":15,"y":45},)"
          R"({"attributes":{},"class":"Hero","id":3,"rotation":90,"x":45,"y":45}])");
}

TEST_CASE("run --keys gives one word to each step") {
    const Sandbox box;
    const auto play = [&](const QStringList& more) { return box.run(QStringList{"coins.mimica", "--agents"} + more); };
    const QJsonObject json = play({"--keys", "- Right Space+Right - Up"});
    CHECK(json["step"].toInt() == 5);
    CHECK(json["variables"]["score"].toInt() == 2);
    CHECK(hero(json) == "[75,15,90]");
    CHECK(hero(play({"--keys", "Right Right", "--steps", "1"})) == "[45,15,0]");
    CHECK(hero(play({"--keys", "Right", "--steps", "3"})) == "[45,15,0]");
    CHECK(play({"--keys", "-"})["step"].toInt() == 1);
    CHECK(jsonText(play({"--keys", ""})) == jsonText(play({})));

    box.write("keys.txt", "- Right\nSpace+Right\n\n-\tUp\n");
    CHECK(jsonText(play({"--keys-file", "keys.txt"})) == jsonText(json));
}

TEST_CASE("run stops at the end of the game") {
    const QJsonObject json = Sandbox().run({"coins.mimica", "--set", "score=99", "--keys", "Right", "--steps", "50"});
    CHECK(jsonText(json["outcome"]) == R"("won")");
    CHECK(json["step"].toInt() == 2);
}

TEST_CASE("run --seed repeats a run and --scene chooses one") {
    const Sandbox box;
    const auto fly = [&](const QString& seed) {
        return box.run({"coins.mimica", "--scene", "Meadow", "--steps", "30", "--agents", "--seed", seed});
    };
    CHECK(jsonText(fly("10")["counts"]) == R"({"Bee":2,"Coin":0,"Hero":0,"VisibleClass":0,"Wall":0})");
    CHECK(jsonText(fly("010")) == jsonText(fly("10")));
    CHECK(jsonText(fly("11")["agents"]) != jsonText(fly("10")["agents"]));
    CHECK(jsonText(fly("9223372036854775807")["seed"]) == "9223372036854775807");
}

TEST_CASE("run --threads changes nothing and --stats counts agent steps") {
    const Sandbox box;
    std::string swarm;
    for (int row = 0; row < 50; ++row) {
        swarm += std::string(50, 'B') + "#\n";
    }
    box.write("swarm.txt", swarm);
    const QStringList common{"coins.mimica", "--level", "swarm.txt", "--steps", "4", "--agents"};
    const QJsonObject alone = box.run(common + QStringList{"--threads", "1"});
    QJsonObject together = box.run(common + QStringList{"--threads", "3", "--stats"});
    const QJsonObject stats = together.take("stats").toObject();
    CHECK((alone == together));
    CHECK(stats["agentSteps"].toInt() == 4 * 50 * 50);
    CHECK(stats["stepSeconds"].isDouble());
}

TEST_CASE("run --set comes before the initial-state rule") {
    const Sandbox box;
    box.write("quarrel.xml", quarrel);
    CHECK(jsonText(box.run({"--set", "given=-2.5", "quarrel.xml", "--set", "lit=true"})["variables"]) ==
          R"({"given":-2.5,"lit":true,"seen":-2.5})");
    CHECK(jsonText(box.run({"coins.mimica", "--set", "motto=a=\"é\", b"}).value("variables")["motto"]) ==
          R"("a=\"é\", b")");
}

TEST_CASE("run --strict fails on two values for one location") {
    const Sandbox box;
    box.write("quarrel.xml", quarrel);
    CHECK(jsonText(box.run({"quarrel.xml", "--steps", "1"}).value("variables")["seen"]) == "1");
    const std::string errors = box.refusal(1, {"run", "quarrel.xml", "--steps", "1", "--strict", "--level-out", "out"});
    CHECK(errors == "quarrel.xml:10:1: In step 1, seen is set to both 1 (by Imp 1, rule one) and 2 (by Imp 1, rule "
                    "two).\n");
    CHECK_FALSE(QFileInfo::exists(box.path("out")));
}

TEST_CASE("run --level serves a file without scenes") {
    const Sandbox box;
    box.write("quarrel.xml", quarrel);
    box.write("level.txt", "ii\n");
    CHECK(box.run({"quarrel.xml", "--level", "level.txt"}).value("counts")["Imp"].toInt() == 3);
}

TEST_CASE("run --level-out writes the final stage") {
    const Sandbox box;
    box.write("level.txt", ">$£.#\n$\n");
    box.run({"coins.mimica", "--level", "level.txt", "--keys", "Right Up", "--level-out", "level.txt"});
    CHECK(box.read("level.txt") == ".^£.#\n$....\n");
}

TEST_CASE("run --level-out can print the level before the JSON") {
    const Sandbox box;
    const char* target = GENERATE("-", "/dev/stdout");
    const QString script = R"("$0" run coins.mimica --level-out "$1" >both.txt)";
    CHECK(box.execute("sh", {"-c", script, Sandbox::program(), target}).status == 0);
    CHECK(box.read("both.txt") == ">$£.#\nB....\n" + jsonText(box.run({"coins.mimica"})) + "\n");
}

TEST_CASE("run --screenshot draws either view without a display") {
    const Sandbox box;
    box.write("level.txt", "#..\n^..\n");
    const auto shoot = [&](const QStringList& view) {
        box.run(QStringList{"coins.mimica", "--level", "level.txt", "--screenshot", "shot.png"} + view);
        return QImage(box.path("shot.png"), "png");
    };
    const QImage third = shoot({});
    REQUIRE((third.size() == QSize(90, 60)));
    CHECK((third.pixelColor(15, 15) == Qt::blue && third.pixelColor(15, 45) == Qt::red));
    CHECK((shoot({"--view", "third"}) == third));

    // The hero is in the middle, and the wall ahead of him is to the right.
    const QImage first = shoot({"--view", "first"});
    CHECK((first.pixelColor(first.rect().center()) == Qt::red));
    CHECK((first.pixelColor(first.rect().center() + QPoint(30, 0)) == Qt::blue));
}

TEST_CASE("run blames the file that is at fault") {
    const Sandbox box;
    const auto refusal = [&](const QStringList& more) {
        return box.refusal(1, QStringList{"run", "coins.mimica"} + more);
    };
    box.write("level.txt", "##\n£x\n");
    box.write("keys.txt", "Up\nUp Left+Jump\n");
    CHECK(refusal({"--level", "level.txt"}) ==
          "level.txt:2:2: “x” is not in the legend, whose symbols are “.#$£B>^<v”.\n");
    CHECK(refusal({"--keys-file", "keys.txt"}).starts_with("keys.txt:2:9: “Jump” is not a key"));
    CHECK(refusal({"--scene", "Moon"}) == "coins.mimica:1:1: There is no scene called “Moon”.\n");
    CHECK(refusal({"--set", "lives=3"}) == "coins.mimica:1:1: There is no world variable called “lives”.\n");
    CHECK(refusal({"--set", "score=1.5"}) == "coins.mimica:20:3: “1.5” is not a whole number, or is too large.\n");
    for (const char* option : {"--level", "--keys-file", "--level-out", "--screenshot"}) {
        CHECK(refusal({option, "nowhere/file"}).starts_with("nowhere/file:1:1: The file c"));
    }
}

TEST_CASE("run fails where its JSON cannot be written") {
    const auto finished = Sandbox().execute("sh", {"-c", R"("$0" run coins.mimica >/dev/full)", Sandbox::program()});
    CHECK(finished.status == 1);
    CHECK(finished.errors == "mimica: standard output cannot be written.\n");
}

TEST_CASE("run --level-index picks a level of a collection") {
    const test::Sandbox sandbox;
    const QString sokoban = MIMICA_SOURCE_DIR "/projects/sokoban.mimica";
    sandbox.write("set.xsb", "; 1\n\n#@ $.#\n\n; 2\n\n#@$.#\n");
    CHECK(sandbox.run({sokoban, "--level", "set.xsb", "--keys", "Right"})["outcome"] == "running");
    CHECK(sandbox.run({sokoban, "--level", "set.xsb", "--level-index", "2", "--keys", "Right"})["outcome"] == "won");
    CHECK_THAT(sandbox.refusal(1, {"run", sokoban, "--level", "set.xsb", "--level-index", "3"}), hasText("no level 3"));
    CHECK_THAT(sandbox.refusal(2, {"run", sokoban, "--level", "set.xsb", "--level-index", "0"}), hasText("from 1"));
}
