#include "asmobj/visual/levels/level_text.h"
#include "tests/editor/support/game.h"
#include "tests/editor/support/outside_data.h"
#include "tests/support/catch.h"
#include "tests/support/file_bytes.h"

#include <QString>
#include <QStringList>

using namespace mimica;
using namespace mimica::test;

namespace {

/// A pattern with room round it for a glider, which goes one cell in four generations.
Game paddedPattern(const std::string& name, std::size_t generations) {
    const std::size_t margin = generations / 4 + 60;
    std::string text(margin, '\n');
    std::size_t width = 0;
    const std::vector<LevelText> levels = splitLevels(fileBytes(dataFolder() / "automata" / (name + ".cells")), U"O.");
    for (const LevelText::Row& row : levels.at(0).rows) {
        text += std::string(margin, '.') + QString::fromStdU32String(row.cells).toStdString() + '\n';
        width = std::max(width, row.cells.size());
    }
    return level("life.mimica", text + std::string(margin, '\n') + std::string(width + 2 * margin, '.'));
}

void checkLife(std::size_t fewest, std::size_t most) {
    for (const QStringList& row : rowsOf("automata/life.tsv")) {
        if (const std::size_t generation = row[1].toULong(); generation >= fewest && generation <= most) {
            INFO(row.join(' ').toStdString());
            Game game = paddedPattern(row[0].toStdString(), generation);
            game.wait(generation);
            CHECK(game.count("Cell") == row[2].toULong());
        }
    }
}

} // namespace

TEST_CASE("Every Sokoban solution wins with its last move and not before") {
    const Project sokoban = sample("sokoban.mimica");
    const std::map<QChar, std::string_view> keys{{'l', "Left"}, {'u', "Up"}, {'r', "Right"}, {'d', "Down"}};
    for (const QStringList& row : rowsOf("sokoban/solutions.tsv")) {
        INFO(row[0].toStdString());
        Game game = level(sokoban, fileBytes(dataFolder() / "sokoban" / row[0].toStdString()));
        for (const QChar move : row[4].toLower()) {
            REQUIRE(game.state.outcome == Outcome::Running);
            game.play({keys.at(move)});
        }
        CHECK(game.state.outcome == Outcome::Won);
    }
}

TEST_CASE("Life gives the published populations") {
    checkLife(0, 300);
}

TEST_CASE("Life gives the published populations in long runs", "[.][soak]") {
    checkLife(301, 1200);
}

TEST_CASE("Langton's ant gives the published counts") {
    std::string text;
    for (int row = 0; row < 41; ++row) {
        text += std::string(20, '.') + (row == 20 ? "^" : ".") + std::string(20, '.') + '\n';
    }
    Game game = level("langton.mimica", text);
    for (const QStringList& row : rowsOf("automata/langton-A255938.tsv")) {
        game.wait(row[0].toULong() - game.state.step);
        CHECK(game.count("Black") == row[1].toULong());
    }
}
