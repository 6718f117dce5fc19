#include "asmobj/xml/formats.h"
#include "asmobj/xml/schemas.h"
#include "editor/core/files/files.h"
#include "tests/editor/support/command_sandbox.h"
#include "tests/support/catch.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QXmlStreamReader>

using namespace mimica;
using namespace mimica::test;

namespace {

std::map<std::string, int> elementsOf(const std::string& bytes) {
    std::map<std::string, int> counts;
    QXmlStreamReader reader(QByteArray::fromStdString(bytes));
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement) {
            ++counts[reader.name().toString().toStdString()];
        }
    }
    return counts;
}

} // namespace

// The files in tests/data/released never change. A new format version needs a folder of its own.
TEST_CASE("A file of each format version opens whole, and runs as it did") {
    const Sandbox box;
    for (int version = 1; version <= xml::formatVersion; ++version) {
        const QDir folder(QString(MIMICA_SOURCE_DIR "/tests/data/released/%1").arg(version));
        REQUIRE_FALSE(folder.entryList({"*.mimica"}).isEmpty());
        REQUIRE_FALSE(folder.entryList({"*.asmobj.xml"}).isEmpty());
        for (const QFileInfo& file : folder.entryInfoList({"*.mimica", "*.asmobj.xml"})) {
            INFO(file.filePath().toStdString());
            const std::string bytes = readBytes(file.filePath()).value();
            const std::string saved =
                std::visit([](const auto& root) { return writeXml(root).value(); }, readXml(bytes).value());
            CHECK(elementsOf(saved) == elementsOf(bytes));
            box.write("saved.xml", saved);

            const std::string json = readBytes(folder.filePath(file.baseName() + ".json")).value();
            const QJsonObject expected = QJsonDocument::fromJson(QByteArray::fromStdString(json)).object();
            REQUIRE(expected.contains("agents"));
            for (const QString& path : {file.filePath(), box.path("saved.xml")}) {
                const QJsonObject actual = box.run({path, "--keys-file", folder.filePath("keys.txt"), "--agents"});
                for (const QString& key : expected.keys()) {
                    CHECK(jsonText(actual[key]) == jsonText(expected[key]));
                }
            }
        }
    }
}

TEST_CASE("The scents of format 1 become cell values, and lead the ghosts where they did") {
    const Sandbox box;
    const QString original = MIMICA_SOURCE_DIR "/tests/data/upgraded/scents.mimica";
    const Project project = loadFile(original).value().project.value();
    CHECK(project.variables.back().cells == CellValue::ofScent());
    REQUIRE(saveProject(project, box.path("saved.mimica")));
    for (const QString& path : {original, box.path("saved.mimica")}) {
        const QString keys = MIMICA_SOURCE_DIR "/tests/data/released/1/keys.txt";
        const QJsonObject last = box.run({path, "--scene", "Second maze", "--keys-file", keys, "--agents"});
        QString ghosts;
        for (const auto& entry : last["agents"].toArray()) {
            if (const QJsonObject agent = entry.toObject(); agent["class"].toString().endsWith("Ghost")) {
                ghosts += QString("%1,%2 ").arg(agent["x"].toDouble()).arg(agent["y"].toDouble());
            }
        }
        // These are from the release that saved the file.
        CHECK(ghosts.toStdString() == "285,165 285,165 315,165 285,135 ");
    }
}
