#include "asmobj/visual/levels/level.h"
#include "asmobj/visual/translate/translate.h"
#include "asmobj/xml/formats.h"
#include "editor/core/files/files.h"
#include "editor/core/files/key_script.h"
#include "editor/core/files/level_writer.h"
#include "editor/core/text/problems.h"
#include "interpreter/start.h"
#include "interpreter/step.h"
#include "stage/render/screenshot.h"
#include "tests/editor/support/command_sandbox.h"
#include "tests/fuzz/mutator.h"
#include "tests/support/catch.h"
#include "tests/support/file_bytes.h"
#include "tests/support/full_project.h"
#include "tests/support/lab_project.h"

using namespace mimica;

namespace {

void requireClearMessage(const Diagnostic& diagnostic, const std::string& bytes) {
    const std::string message = describe(diagnostic).toStdString();
    INFO(message);
    const auto lines = std::ranges::count(bytes, '\n') + std::ranges::count(bytes, '\r') + 1;
    REQUIRE(diagnostic.position.line >= 1);
    REQUIRE(diagnostic.position.line <= lines);
    REQUIRE(diagnostic.position.column >= 1);
    REQUIRE(message.find('\n') == std::string::npos);
}

/// The stage after a few steps, or the message that stopped the run.
std::string ending(const Program& program) {
    const SeededChance chance(1);
    const std::vector<Input> keys = cli::readKeyScript("Right Up Left").value();
    const Result<std::string> stage = attempt([&] {
        State state = orFail(start(program, chance));
        for (const Input& input : keys) {
            orFail(step(program, state, input, chance));
        }
        REQUIRE_FALSE(screenshot(program, state, Viewpoint::First).isNull());
        return writeLevel(program, state);
    });
    return stage ? *stage : describe(stage.error()).toStdString();
}

std::vector<std::string> originals() {
    std::vector<std::string> files{test::fileBytes(MIMICA_SOURCE_DIR "/tests/data/paper-figures.asmobj.xml")};
    std::vector<Project> projects{test::fullProject(), test::labProject()};
    for (const std::string& path : test::samplePaths()) {
        projects.push_back(loadFile(QString::fromStdString(path)).value().project.value());
    }
    for (const Project& project : projects) {
        files.push_back(writeXml(project).value());
        files.push_back(writeXml(translate(project).value()).value());
    }
    return files;
}

} // namespace

TEST_CASE("A mutated file is refused clearly or runs the same once saved again", "[.][soak]") {
    const test::Sandbox box;
    const std::vector<std::string> files = originals();
    for (std::size_t index = 0; index < files.size(); ++index) {
        int accepted = 0;
        for (unsigned seed = 1; seed <= 500; ++seed) {
            CAPTURE(index, seed);
            const std::string bytes = test::Mutator(seed).damaged(files[index]);
            box.write("mutant", bytes);
            const Result<LoadedFile> file = loadFile(box.path("mutant"));
            if (!file) {
                requireClearMessage(file.error(), bytes);
                continue;
            }
            ++accepted;
            const auto rewrite = [](const auto& root) { return writeXml(root).value(); };
            box.write("mutant", std::visit(rewrite, readXml(bytes).value()));
            REQUIRE(ending(*loadFile(box.path("mutant")).value().program) == ending(*file->program));
        }
        CHECK(accepted > 0);
    }
}

TEST_CASE("A mutated level or key script is refused clearly or is usable", "[.][soak]") {
    const Project original = test::fullProject();
    for (unsigned seed = 1; seed <= 5000; ++seed) {
        CAPTURE(seed);
        const std::string level = test::Mutator(seed).damaged("#####\r\n#>$£.\r\n\r\n B.v\r\n##\r\n");
        if (const Result<Scene> scene = readLevel(level, original.legend, original.grid, original.scenes.front())) {
            Project project = original;
            project.scenes.front() = *scene;
            REQUIRE(compile(translate(project).value()));
        } else {
            requireClearMessage(scene.error(), level);
        }
        const std::string script = test::Mutator(seed).damaged("Up Up -\nLeft+Space\n7 a\n");
        if (const auto keys = cli::readKeyScript(script); !keys) {
            requireClearMessage(keys.error(), script);
        }
    }
}
