#include "asmobj/xml/formats.h"
#include "tests/editor/support/command_sandbox.h"
#include "tests/support/catch.h"
#include "tests/support/lab_project.h"

#include <QFileInfo>
#include <QTest>

using namespace mimica;
using namespace mimica::test;

namespace {

const QString forest = MIMICA_SOURCE_DIR "/projects/forest-fire.mimica";

QStringList linesOf(const std::string& bytes) {
    return QString::fromStdString(bytes).split("\r\n", Qt::SkipEmptyParts);
}

std::string outputOf(const Sandbox& box, const QStringList& arguments) {
    const Finished finished = box.mimica(arguments);
    CHECK(finished.errors.empty());
    REQUIRE(finished.status == 0);
    return finished.output;
}

} // namespace

TEST_CASE("The forest fire jumps near the threshold of site percolation") {
    const Sandbox box;
    outputOf(box, {"sweep", forest, "--vary", "density=0.4:0.8:0.05", "--repeat", "30", "--steps", "500", "--measure",
                   "burned", "-o", "out.csv"});
    QStringList lines = linesOf(box.read("out.csv"));
    CHECK(lines.takeFirst() == "run,seed,density,steps,burned");
    REQUIRE(lines.size() == 270);
    std::map<std::string, double> means;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QStringList cells = lines[index].split(',');
        CHECK(cells[0].toInt() == index + 1);
        means[cells[2].toStdString()] += cells[4].toDouble() / 30;
    }
    REQUIRE(means.size() == 9);
    CHECK(means["0.4"] < 0.05);
    CHECK(means["0.55"] < 0.25);
    CHECK(means["0.6"] == Approx(0.55).margin(0.2));
    CHECK(means["0.65"] > 0.85);
    CHECK(means["0.8"] > 0.99);

    const QStringList row = lines[130].split(',');
    const QJsonObject again = box.run({forest, "--seed", row[1], "--set", "density=" + row[2], "--steps", "500"});
    CHECK(again["step"].toInt() == row[3].toInt());
    CHECK(again["variables"]["burned"].toDouble() == row[4].toDouble());
}

TEST_CASE("Fire does not cross a corner") {
    const Sandbox box;
    box.write("level.txt", "FT.\n..T\nTTT\n");
    CHECK(box.run({forest, "--level", "level.txt", "--steps", "9"})["counts"].toObject()["Tree"] == 4);
}

TEST_CASE("The shards of a sweep make up the whole") {
    const Sandbox box;
    box.write("lab.mimica", writeXml(labProject()).value());
    const QStringList sweep{"sweep",    "lab.mimica", "--vary",  "bees=0:4:2", "--vary",    "on=true,false",
                            "--repeat", "2",          "--steps", "3",          "--measure", "Bee,worth"};
    const QStringList whole = linesOf(outputOf(box, sweep));
    REQUIRE(whole.size() == 13);
    CHECK(whole[0] == "run,seed,bees,on,steps,Bee,worth");
    CHECK(whole[7] == "7,7,2,false,3,3,3");
    for (int first = 1; first <= 5; ++first) {
        QStringList wanted{whole[0]};
        for (int run = first; run <= 12; run += 5) {
            wanted << whole[run];
        }
        CHECK(linesOf(outputOf(box, sweep + QStringList{"--shard", QString("%1/5").arg(first)})) == wanted);
    }
}

TEST_CASE("A sweep that is killed keeps its finished rows") {
    const Sandbox box;
    QProcess sweep;
    sweep.start(Sandbox::program(),
                {"sweep", forest, "--repeat", "1000000", "--steps", "500", "-o", box.path("out.csv")});
    REQUIRE(QTest::qWaitFor([&] { return QFileInfo(box.path("out.csv")).size() > 300; }, 60'000));
    sweep.kill();
    sweep.waitForFinished();
    const std::string kept = box.read("out.csv");
    CHECK(kept.ends_with("\r\n"));
    CHECK(linesOf(kept).size() > 5);
    CHECK(std::ranges::all_of(linesOf(kept), [](const QString& line) { return line.count(',') == 4; }));
}

TEST_CASE("A sweep that cannot start says why, and leaves its output as it was") {
    const Sandbox box;
    box.write("out.csv", "mine");
    const auto refusal = [&](int status, const QStringList& more) {
        return box.refusal(status, QStringList{"sweep", forest, "--steps", "1", "-o", "out.csv"} + more);
    };
    CHECK_THAT(refusal(1, {"--vary", "dens=0:1:1"}), hasText("no world variable called “dens”"));
    CHECK_THAT(refusal(1, {"--vary", "burned=0:1:1"}), hasText("“burned” follows a formula"));
    CHECK_THAT(refusal(1, {"--vary", "density=0.4:0.8"}), hasText("“0.4:0.8” is not a number"));
    CHECK_THAT(refusal(1, {"--measure", "burnt"}), hasText("“burnt” to measure"));
    CHECK_THAT(refusal(1, {"--repeat", "1000001"}), hasText("at most 1000000 runs"));
    CHECK_THAT(refusal(2, {"--vary", "density=0.8:0.4:0.1"}), hasText("no way from 0.8 to 0.4"));
    CHECK_THAT(refusal(2, {"--vary", "density"}), hasText("NAME=FROM:TO:STEP"));
    CHECK_THAT(refusal(2, {"--repeat", "0"}), hasText("at least one run"));
    for (const char* shard : {"0/2", "3/2", "1", "1/x", "-1/2"}) {
        CHECK_THAT(refusal(2, {QString("--shard=") + shard}), hasText("K/N"));
    }
    CHECK(box.read("out.csv") == "mine");
    CHECK_THAT(box.refusal(2, {"sweep", "coins.mimica", "--steps", "1", "-o", "coins.mimica"}), hasText("overwrite"));
    CHECK_THAT(box.refusal(1, {"sweep", forest, "--steps", "1", "-o", "/dev/full"}), hasText("could not be saved"));
}

TEST_CASE("A run's CSV has every variable at every step, and no text in it is a formula") {
    const Sandbox box;
    Project project = labProject();
    project.variables[0].name = "=cmd|x";
    project.variables[1].initial = std::string("@SUM(1,2)");
    project.variables[3].formula = "-1 / step()";
    box.write("lab.mimica", writeXml(project).value());
    box.write("heat.csv", "Garden\n\nday;heat\n1;2,5\n2;-4\n");
    CHECK(box.run({"lab.mimica"})["variables"].toObject()["worth"].isNull());
    box.run({"lab.mimica", "--steps", "2", "--data", "heat=heat.csv", "--csv", "out.csv"});
    const QStringList wanted{"step,'=cmd|x,motto,bees,worth,heat,on", "0,0,\"'@SUM(1,2)\",2,,2.5,true",
                             "1,0,\"'@SUM(1,2)\",2,-1,-4,true", "2,0,\"'@SUM(1,2)\",2,-0.5,2.5,true"};
    CHECK(linesOf(box.read("out.csv")) == wanted);
    CHECK_THAT(box.refusal(1, {"run", "lab.mimica", "--set", "worth=1"}), hasText("nothing else can set it"));
}

TEST_CASE("A sweep measures over time, and stops on a condition") {
    const Sandbox box;
    const QStringList sweep{"sweep", forest, "--set", "density=0.8", "--steps", "500", "--measure", "burned"};
    const QStringList lines = linesOf(outputOf(box, sweep + QStringList{"--every", "5", "--until", "burned>=0.5"}));
    REQUIRE(lines.size() > 4);
    for (qsizetype row = 1; row < lines.size(); ++row) {
        const QStringList cells = lines[row].split(',');
        const bool isLast = row + 1 == lines.size();
        CHECK((isLast || cells[2].toInt() == 5 * (row - 1)));
        CHECK((cells[3].toDouble() >= 0.5) == isLast);
    }
    const QStringList last = lines.last().split(',');
    const auto burnedAfter = [&](int steps) {
        return box.run({forest, "--set", "density=0.8", "--steps", QString::number(steps)})
            .value("variables")["burned"]
            .toDouble();
    };
    CHECK(burnedAfter(last[2].toInt()) == Approx(last[3].toDouble()));
    CHECK(burnedAfter(last[2].toInt() - 1) < 0.5);
}
