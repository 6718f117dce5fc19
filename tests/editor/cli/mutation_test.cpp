#include "asmobj/visual/level.h"
#include "asmobj/visual/translate.h"
#include "asmobj/xml/formats.h"
#include "editor/cli/key_script.h"
#include "editor/document/files.h"
#include "editor/document/level_writer.h"
#include "editor/text/problems.h"
#include "interpreter/start.h"
#include "interpreter/step.h"
#include "stage/screenshot.h"
#include "tests/editor/cli/sandbox.h"
#include "tests/support/catch.h"
#include "tests/support/file_bytes.h"
#include "tests/support/full_project.h"
#include "tests/support/lab_project.h"

#include <random>

using namespace mimica;

namespace {

/// Damages a file as a bad disk, a careless edit or a merge would.
class Mutator {
public:
    explicit Mutator(unsigned seed) : mRandom(seed) {}

    [[nodiscard]] std::string damaged(std::string bytes) {
        for (std::size_t edits = 1 + below(2); edits > 0 && !bytes.empty(); --edits) {
            edit(bytes);
        }
        return bytes;
    }

private:
    struct Span {
        std::size_t start;
        std::size_t size;
    };

    std::size_t below(std::size_t count) { return mRandom() % count; }

    /// What lies between an `open` and the next `close`, somewhere. Every one is as likely, however long it is.
    Span between(const std::string& bytes, std::string_view open, char close) {
        std::vector<std::size_t> starts{0};
        for (std::size_t at = bytes.find(open); at != std::string::npos; at = bytes.find(open, at + 1)) {
            starts.push_back(at + open.size());
        }
        const std::size_t start = starts[below(starts.size())];
        return {start, std::min(bytes.find(close, start), bytes.size()) - start};
    }

    /// Puts an awkward value, or another of the file's own, in the place of one.
    void swapPart(std::string& bytes, std::string_view open, char close) {
        static const std::vector<std::string> awkward{"",      "0",   "-1",   "1",      "2147483647",   "9999999", "é",
                                                      "1e308", "NaN", "this", "1e-320", "VisibleClass", "360"};
        const Span target = between(bytes, open, close);
        const Span source = between(bytes, open, close);
        bytes.replace(target.start, target.size,
                      below(2) == 0 ? awkward[below(awkward.size())] : bytes.substr(source.start, source.size));
    }

    void edit(std::string& bytes) {
        const Span line = between(bytes, "\n", '\n');
        switch (below(8)) {
        case 0:
            bytes.resize(below(bytes.size()));
            break;
        case 1: {
            const std::size_t at = below(bytes.size());
            bytes[at] = static_cast<char>(below(256));
            break;
        }
        case 2:
            bytes.erase(line.start, line.size);
            break;
        case 3:
            bytes.insert(between(bytes, "\n", '\n').start, bytes.substr(line.start, line.size));
            break;
        case 4:
            swapPart(bytes, "Name>", '<');
            break;
        case 5:
            swapPart(bytes, "Const>", '<');
            break;
        default:
            swapPart(bytes, "=\"", '"');
        }
    }

    std::mt19937 mRandom;
};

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
            const std::string bytes = Mutator(seed).damaged(files[index]);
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
        const std::string level = Mutator(seed).damaged("#####\r\n#>$£.\r\n\r\n B.v\r\n##\r\n");
        if (const Result<Scene> scene = readLevel(level, original.legend, original.grid, original.scenes.front())) {
            Project project = original;
            project.scenes.front() = *scene;
            REQUIRE(compile(translate(project).value()));
        } else {
            requireClearMessage(scene.error(), level);
        }
        const std::string script = Mutator(seed).damaged("Up Up -\nLeft+Space\n7 a\n");
        if (const auto keys = cli::readKeyScript(script); !keys) {
            requireClearMessage(keys.error(), script);
        }
    }
}
