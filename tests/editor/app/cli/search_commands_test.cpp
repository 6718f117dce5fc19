#include "asmobj/xml/pnml.h"
#include "tests/editor/support/command_sandbox.h"
#include "tests/editor/support/game.h"
#include "tests/editor/support/outside_data.h"
#include "tests/support/catch.h"

#include <QJsonDocument>
#include <QRegularExpression>

using namespace mimica;
using namespace mimica::test;

namespace {

const QString sokobanFile = MIMICA_SOURCE_DIR "/projects/sokoban.mimica";

QJsonObject answerTo(const Sandbox& box, const QStringList& arguments) {
    const Finished finished = box.mimica(arguments);
    INFO(finished.errors);
    REQUIRE(finished.status == 0);
    return QJsonDocument::fromJson(QByteArray::fromStdString(finished.output)).object();
}

/// Explores, plays the answer with `mimica run`, and returns its length.
qsizetype lengthOfWin(const Sandbox& box, const QStringList& arguments) {
    const QJsonObject answer = answerTo(box, QStringList("explore") + arguments);
    REQUIRE(answer["winnable"].toBool());
    const qsizetype length = answer["keys"].toString().split(' ').size();
    const QJsonObject run =
        box.run(arguments + QStringList{"--keys", answer["keys"].toString(), "--steps", QString::number(length),
                                        "--seed", QString::number(answer["seed"].toInteger(-1))});
    CHECK(run["outcome"].toString().toStdString() == "won");
    return length;
}

} // namespace

TEST_CASE("mimica net gives the same verdicts on a project and on its PNML") {
    const Sandbox box;
    box.write("spheres.pnml", writePnml(sample("two-spheres.mimica").net, "spheres"));
    for (const char* file : {"spheres.pnml", MIMICA_SOURCE_DIR "/projects/two-spheres.mimica"}) {
        CHECK(jsonText(answerTo(box, {"net", file})) ==
              R"({"bounded":true,"deadlock":false,"edges":4,"live":true,"maxTokensInPlace":1,"persistent":false,)"
              R"("reversible":true,"states":3})");
    }
}

TEST_CASE("mimica net reads a project from a pipe") {
    const char* project = MIMICA_SOURCE_DIR "/projects/two-spheres.mimica";
    const Finished piped =
        Sandbox().execute("sh", {"-c", R"(cat "$1" | "$0" net /dev/stdin)", Sandbox::program(), project});
    CHECK(piped.errors.empty());
    CHECK(piped.status == 0);
}

TEST_CASE("mimica net gives null for what is infinite or unknown, and refuses what is no net") {
    const Sandbox box;
    box.write("tap.pnml", R"(<pnml><net><place id="p"/><transition id="t"/><arc source="t" target="p"/></net></pnml>)");
    const QJsonObject endless = answerTo(box, {"net", "tap.pnml"});
    CHECK(endless["bounded"] == false);
    CHECK((endless["states"].isNull() && endless["edges"].isNull() && endless["maxTokensInPlace"].isNull()));
    CHECK(answerTo(box, {"net", MIMICA_SOURCE_DIR "/projects/traffic-lights.mimica", "--max-states", "2"})["live"]
              .isNull());
    CHECK_THAT(box.refusal(1, {"net", "coins.mimica"}), hasText("neither a PNML file nor"));
}

TEST_CASE("mimica explore proves a level unwinnable, and says null at its limit") {
    const Sandbox box;
    box.write("corner.txt", "#####\n#$ @#\n#  .#\n#####\n");
    CHECK(jsonText(answerTo(box, {"explore", sokobanFile, "--level", "corner.txt"})) ==
          R"({"complete":true,"keys":null,"seed":null,"states":5,"winnable":false})");
    CHECK(jsonText(answerTo(box, {"explore", sokobanFile, "--max-states", "10"})) ==
          R"({"complete":false,"keys":null,"seed":null,"states":10,"winnable":null})");
}

TEST_CASE("mimica explore gives a seed under which its keys win, where that takes luck") {
    const Sandbox box;
    box.write("lottery.mimica", R"(<Project version="1" grid="30" speed="10" nextId="9">
        <Class id="1" name="VisibleClass"/>
        <Director><Card id="2" frame="world"><Branch id="3">
          <Before><Key id="4" key="Space"/><Chance id="5" percent="1"/></Before><After><End id="6" outcome="won"/></After>
        </Branch></Card></Director>
        <Scene id="7" name="Hall" columns="2" rows="2"/></Project>)");
    CHECK(lengthOfWin(box, {"lottery.mimica"}) == 1);
}

TEST_CASE("mimica explore solves Microban levels in no more moves than their solutions") {
    const Sandbox box;
    for (const QStringList& row : rowsOf("sokoban/solutions.tsv")) {
        if (row[0].contains(QRegularExpression("microban01_000[1-489]"))) {
            const QString level = QString::fromStdString(dataFolder() / "sokoban" / row[0].toStdString());
            CHECK(lengthOfWin(box, {sokobanFile, "--level", level}) <= row[4].size());
        }
    }
}
