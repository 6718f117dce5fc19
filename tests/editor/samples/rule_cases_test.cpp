#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/levels/level.h"
#include "editor/core/document/document.h"
#include "editor/core/files/files.h"
#include "editor/core/files/key_script.h"
#include "editor/core/files/level_writer.h"
#include "editor/core/text/problems.h"
#include "interpreter/start.h"
#include "interpreter/step.h"
#include "tests/reference/comparison.h"
#include "tests/support/catch.h"

#include <QDir>
#include <QRegularExpression>

// Runs every case in tests/data/rules. The README there describes their format.

using namespace mimica;

namespace {

constexpr auto casesFolder = MIMICA_SOURCE_DIR "/tests/data/rules";

/// The text under each "== heading" of a case.
std::map<QString, QString> sectionsOf(const QString& text) {
    std::map<QString, QString> sections;
    for (const QString& part : text.split("\n== ").sliced(1)) {
        sections[part.section('\n', 0, 0)] = part.section('\n', 1).trimmed() + '\n';
    }
    return sections;
}

/// The project of the cast, with the cards of a case in their classes.
Project castWith(const std::map<QString, QString>& cardsByClass) {
    QString xml = QString::fromStdString(readBytes(QDir(casesFolder).filePath("cast.mimica")).value());
    for (const auto& [owner, cards] : cardsByClass) {
        INFO("The section " << owner.toStdString());
        REQUIRE(xml.contains("<!-- " + owner + " -->"));
        xml.replace("<!-- " + owner + " -->", cards);
    }
    for (const auto& named : QRegularExpression(R"re(id="(\d+)" name="(\w+)")re").globalMatch(QString(xml))) {
        xml.replace(QRegularExpression("\\b(class|around|avoiding|variable)=\"" + named.captured(2) + '"'),
                    "\\1=\"" + named.captured(1) + '"');
    }
    QStringList numbered{"Card", "Branch"};
    for (const Kind* kind : kinds::all()) {
        numbered << QString::fromStdString(std::string(kind->name));
    }
    const QRegularExpression withoutId("<(" + numbered.join('|') + ")(?=[ />])(?! id=)");
    for (int id = 100; xml.contains(withoutId); ++id) {
        xml.insert(withoutId.match(xml).capturedEnd(), QString(" id=\"%1\"").arg(id));
    }
    const Result<LoadedFile> file = loadBytes(xml.toStdString());
    INFO((file ? QString() : describe(file.error())).toStdString());
    REQUIRE(file);
    return file->project.value();
}

} // namespace

TEST_CASE("Each rule case ends with the stage that it shows, in the fast and in the plain interpreter") {
    const QFileInfoList files = QDir(casesFolder).entryInfoList({"*.txt"}, QDir::Files, QDir::Name);
    REQUIRE_FALSE(files.isEmpty());
    for (const QFileInfo& file : files) {
        DYNAMIC_SECTION(file.fileName().toStdString()) {
            std::map<QString, QString> sections =
                sectionsOf(QString::fromStdString(readBytes(file.filePath()).value()));
            const auto take = [&](const QString& heading) {
                REQUIRE(sections.contains(heading));
                return sections.extract(heading).mapped().toStdString();
            };
            const std::string before = take("before");
            const std::vector<Input> keys = cli::readKeyScript(take("keys")).value();
            const std::string after = take("after");
            Project project = castWith(sections);
            project.scenes[0] = readLevel(before, project.legend, project.grid, project.scenes[0]).value();
            const ProgramPtr program = programOf(project).value();

            const SeededChance chance(1);
            State state = start(*program, chance).value();
            for (const Input& input : keys) {
                REQUIRE(step(*program, state, input, chance));
            }
            CHECK(writeLevel(*program, state) == after);

            reference::Comparison comparison{.inputs = keys};
            CHECK(comparison.differenceIn(program->environment).empty());
            // The step that ends a run is compared too, but not counted.
            CHECK(comparison.stepsCompared + (state.outcome == Outcome::Running ? 0 : 1) == state.step);
        }
    }
}
