#include "tests/editor/support/command_sandbox.h"
#include "tests/support/catch.h"
#include "tests/support/faults.h"

#include <QJsonArray>

using namespace mimica::test;

namespace {

const QString life = MIMICA_SOURCE_DIR "/projects/life.mimica";
const QString sokobanSample = MIMICA_SOURCE_DIR "/projects/sokoban.mimica";

QString fault(const std::string& name) {
    return QString::fromStdString(faultPath("levels/" + name));
}

std::string boardOf(const Sandbox& box, const QString& level, int number = 1) {
    box.run({sokobanSample, "--level", level, "--level-index", QString::number(number), "--level-out", "out.txt"});
    return box.read("out.txt");
}

} // namespace

TEST_CASE("A Life pattern lands in the middle of the scene, in any of its spellings") {
    const Sandbox box;
    box.write("wrapped.txt", "#N Glider\r\nx=3,y=3,rule=b3/s23\r\nbo$2\r\nbo$3o\r\n! the end\r\n");
    box.write("bare.rle", "bo$2bo$3o!");
    const auto after = [&](const QString& level, const char* steps) {
        return box.run({life, "--level", level, "--steps", steps, "--agents"})["agents"].toArray();
    };
    const QJsonArray start = after(fault("glider.cells"), "0");
    CHECK(start.first()["x"] == 22.5 * 30);
    CHECK(start.first()["y"] == 16.5 * 30);
    CHECK(after(fault("glider.cells"), "4").size() == 5);
    for (const QString& other :
         {fault("glider.rle"), fault("star.cells"), box.path("wrapped.txt"), box.path("bare.rle")}) {
        CHECK(jsonText(after(other, "0")) == jsonText(start));
    }
}

TEST_CASE("A large pattern makes room for itself, and a bad one is refused") {
    const Sandbox box;
    box.write("line.rle", "x = 100, y = 1\n100o!");
    box.run({life, "--level", "line.rle", "--level-out", "out.txt"});
    CHECK_THAT(box.read("out.txt"),
               hasText("\n" + std::string(16, '.') + std::string(100, 'O') + std::string(16, '.') + "\n"));
    for (const auto& [bytes, cause] :
         {std::pair("x = 3, y = 3\nbo$2b", "ends too soon"), std::pair("x = 1, y = 1\n99999999999o!", "at most 4096"),
          std::pair("x = 2, y = 1\nAB!", "“A” is not in the legend")}) {
        box.write("bad.rle", bytes);
        CHECK_THAT(box.refusal(1, {"run", life, "--level", "bad.rle"}), hasText(cause));
    }
    box.write("high.rle", "x = 1, y = 1, rule = B36/S23\no!");
    CHECK_THAT(box.mimica({"run", life, "--level", "high.rle"}).errors,
               hasText("warning: This pattern is made for the rule"));
}

TEST_CASE("XSB files give their boards, however they are spelt") {
    const Sandbox box;
    const std::string first = "#####\n#@$.#\n#####\n";
    for (const char* name : {"underline.xsb", "numbered.xsb"}) {
        CHECK(boardOf(box, fault(name)) == first);
        CHECK(boardOf(box, fault(name), 2) == "######\n#@ $.#\n######\n");
    }
    CHECK(boardOf(box, fault("latin1.xsb")) == first);
    CHECK(boardOf(box, fault("rle2.xsb")) == "############\n#@$.       #\n############\n");
    for (const char* bytes :
         {"5#|#pb.#|5#\n", "#1\n2(2#)#\n#@$.#\n5#|\n", "Easy\n=====\n#####\n#@$.#\n#####\n\n-----\n"}) {
        box.write("other.xsb", bytes);
        CHECK(boardOf(box, "other.xsb") == first);
    }
    box.write("huge.xsb", "4000(4000(4000#))\n");
    CHECK_THAT(box.refusal(1, {"run", sokobanSample, "--level", "huge.xsb"}), hasText("at most 4096"));
}

TEST_CASE("A line that might be a row is not taken for a title without a word") {
    const Sandbox box;
    box.write("odd.xsb", "XXXXX\n#@$.#\n#####\n");
    CHECK_THAT(box.mimica({"run", sokobanSample, "--level", "odd.xsb"}).errors,
               hasText("odd.xsb:1:1: warning: “XXXXX” was taken for a title"));
    box.write("odd.xsb", "#####\n#@$.#\nww#www\n");
    CHECK_THAT(box.mimica({"run", sokobanSample, "--level", "odd.xsb"}).errors, hasText("odd.xsb:3:1: warning:"));
}
