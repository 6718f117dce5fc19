#include "asmobj/xml/formats.h"
#include "editor/core/files/files.h"
#include "tests/editor/support/command_sandbox.h"
#include "tests/support/catch.h"
#include "tests/support/file_bytes.h"
#include "tests/support/full_project.h"

#include <QFileInfo>

using namespace mimica;
using test::jsonText;
using test::Sandbox;

namespace {

void requireSchemaAccepts(const Sandbox& box, const QString& schema, const QString& path) {
    const auto finished = box.execute("xmllint", {"--noout", "--schema", MIMICA_SOURCE_DIR "/schemas/" + schema, path});
    INFO(finished.errors);
    CHECK(finished.status == 0);
}

void requireSoundProject(const Sandbox& box, const QString& path) {
    INFO(path.toStdString());
    const test::Finished compiled = box.mimica({"compile", path, "-o", "out.asmobj.xml"});
    REQUIRE(compiled.output + compiled.errors == "");
    REQUIRE(compiled.status == 0);
    CHECK(box.mimica({"validate", path, "out.asmobj.xml"}).status == 0);
    requireSchemaAccepts(box, "project.xsd", path);
    requireSchemaAccepts(box, "asmobj.xsd", "out.asmobj.xml");

    const Project project = loadFile(path).value().project.value();
    REQUIRE(saveProject(project, box.path("saved.mimica")));
    CHECK(box.read("saved.mimica") == test::fileBytes(path.toStdString()));
    const std::string translation = box.read("out.asmobj.xml");
    CHECK(writeXml(std::get<Environment>(readXml(translation).value())).value() == translation);

    const QString keys = QString("Right Right Right Up - - Left Left Down - Space ").repeated(5) + "~45,45";
    for (const Scene& scene : project.scenes) {
        const QStringList options{"--scene", QString::fromStdString(scene.name), "--agents", "--seed", "7"};
        const QStringList playing = options + QStringList{"--keys", keys, "--level-out"};
        const QJsonObject last = box.run(QStringList(path) + playing + QStringList("one.txt"));
        CHECK(jsonText(box.run(QStringList("out.asmobj.xml") + playing + QStringList("two.txt"))) == jsonText(last));
        CHECK(box.read("two.txt") == box.read("one.txt"));
        const QJsonObject first = box.run(QStringList(path) + options);
        // Heat spreads over the cells, and moves nobody.
        const QString changing = path.endsWith("heat.mimica") ? "variables" : "agents";
        CHECK((first[changing] != last[changing]));
    }
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

/// "LINE:COLUMN" of the first `part` of an ASCII line.
std::string placeOf(const std::string& text, std::string_view part) {
    const std::string before = text.substr(0, text.find(part));
    return std::to_string(std::ranges::count(before, '\n') + 1) + ":" +
           std::to_string(before.size() - before.rfind('\n'));
}

} // namespace

TEST_CASE("A project that uses the whole format compiles and runs like its ASM-OBJ") {
    const Sandbox box;
    requireSoundProject(box, box.path("coins.mimica"));
}

TEST_CASE("Each sample compiles and runs like its ASM-OBJ") {
    const std::vector<std::string> samples = test::samplePaths();
    REQUIRE_FALSE(samples.empty());
    for (const std::string& sample : samples) {
        requireSoundProject(Sandbox(), QString::fromStdString(sample));
    }
}

TEST_CASE("Every command gives one message with line and column for a bad file") {
    const Sandbox box;
    const std::string good = box.read("coins.mimica");
    const std::string misspelt = replaced(good, "<Move ", "<Mvoe ");
    const std::string twins = replaced(good, R"(name="Coin")", R"(name="Wall")");
    Project blotted = test::fullProject();
    blotted.pictures.front().bytes = Shared<std::string>("<html/>");
    const std::string blot = writeXml(blotted).value();

    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "1:1: The file is empty."},
        {"\x89PNG\r\n", "1:1: This is not a Mimica project or an ASM-OBJ file: it does not begin as XML."},
        {"\n<svg/>", "2:7: This is not a Mimica project or an ASM-OBJ file: it begins with <svg>."},
        {good.substr(0, good.find("<Scene ")),
         placeOf(good, "<Scene ") + ": The file ends too soon; it may have been only partly copied or saved."},
        {misspelt, placeOf(misspelt, "<Mvoe ") + ": <Mvoe> does not belong at this place in <After>."},
        {twins, placeOf(twins, R"(<Class id="3")") + ": The name “Wall” is already in use."},
        {blot, placeOf(blot, "<Picture ") + ": The picture “red” is damaged, or is of a kind that Mimica cannot show."},
    };
    for (const auto& [bytes, message] : cases) {
        box.write("bad é.mimica", bytes);
        for (const QStringList& command : {QStringList{"validate"}, {"run"}, {"play"}, {"compile", "-o", "out.xml"}}) {
            CHECK(box.refusal(1, command + QStringList("bad é.mimica")) == "bad é.mimica:" + message + "\n");
        }
    }
    CHECK_FALSE(QFileInfo::exists(box.path("out.xml")));
}

TEST_CASE("validate goes on after a bad file") {
    const Sandbox box;
    box.write("typo.xml", "<Environment><ClassDefinitionSet>\n"
                          "<ClassDefinition><Name>Cat</Name><Parent>Pet</Parent></ClassDefinition>\n"
                          "</ClassDefinitionSet></Environment>");
    box.write("empty.xml", "");
    const test::Finished finished = box.mimica({"validate", "typo.xml", "empty.xml", "coins.mimica"});
    CHECK(finished.status == 1);
    CHECK(finished.errors ==
          "typo.xml:2:1: There is no kind of character called “Pet”.\nempty.xml:1:1: The file is empty.\n");
    CHECK(finished.output == "coins.mimica: valid\n");
}

TEST_CASE("compile needs a project and a place to write") {
    const Sandbox box;
    box.write("plain.xml", "<Environment><ClassDefinitionSet/></Environment>");
    CHECK(box.refusal(1, {"compile", "plain.xml", "-o", "out"}).starts_with("plain.xml:1:1: This is an ASM-OBJ file"));
    CHECK(box.refusal(1, {"compile", "coins.mimica", "-o", "nowhere/out"})
              .starts_with("nowhere/out:1:1: The file could not be saved"));
}
