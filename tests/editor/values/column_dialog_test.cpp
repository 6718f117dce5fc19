#include "editor/core/files/csv.h"
#include "editor/core/files/files.h"
#include "tests/editor/support/command_sandbox.h"
#include "tests/editor/support/pond.h"
#include "tests/support/catch.h"
#include "tests/support/faults.h"

#include <QComboBox>
#include <QSpinBox>
#include <QTableView>

using namespace mimica;
using namespace mimica::test;

namespace {

void import(Pond& pond, const std::string& bytes) {
    REQUIRE(saveBytes(bytes, pond.path("table.csv")));
    pond.press("Values");
    pond.pick("Where its value comes from", {"Numbers from a CSV file…"});
    pond.giveFileName(pond.path("table.csv"));
}

std::vector<double> use(Pond& pond) {
    pond.press("Use this column");
    return *pond.project().variables.at(0).data.value().rows;
}

} // namespace

TEST_CASE("The import dialog shows the table, preselects its numbers, and lets all of that be changed") {
    Pond pond(">.\n");
    SECTION("Totals are left out, and can be taken in") {
        import(pond, faultBytes("csv/total4.csv"));
        CHECK(pond.the<QTableView>().model()->index(4, 0).data() == "Total");
        CHECK(pond.the<QSpinBox>("Last row").value() == 4);
        CHECK(pond.sees("“Total”, seems to sum up"));
        pond.set("First row", "3");
        pond.set("Last row", "5");
        CHECK(use(pond) == std::vector<double>{12, 13, 36});
    }
    SECTION("A gap holds or is skipped") {
        import(pond, faultBytes("csv/one-column-gap.csv"));
        const bool skips = GENERATE(false, true);
        if (skips) {
            pond.set("At a gap", "Skip the row");
        }
        CHECK(use(pond) == (skips ? std::vector<double>{11, 13, 14} : std::vector<double>{11, 11, 13, 14}));
    }
    SECTION("The decimal sign is asked about") {
        import(pond, faultBytes("csv/br-thousands.csv"));
        CHECK(pond.sees("Check the decimal sign"));
        pond.set("Decimal sign", "Comma");
        CHECK(use(pond) == std::vector<double>{1234, 987, 2500});
    }
    SECTION("The separator is changed, and a column is clicked") {
        import(pond, "Ready\n100,20\n200,21\n");
        CHECK(pond.sees("Check the separator"));
        pond.set("Separator", "Comma");
        auto& table = pond.the<QTableView>();
        pond.click(*table.viewport(), table.visualRect(table.model()->index(1, 0)).center());
        CHECK(use(pond) == std::vector<double>{100, 200});
    }
    SECTION("Percentages are read as they are shown") {
        import(pond, faultBytes("csv/percent.csv"));
        CHECK(use(pond) == std::vector<double>{45, 50, 55});
    }
}

TEST_CASE("A CSV file with accents begins with the mark that Excel needs, and no other output does") {
    const Sandbox box;
    box.write("words.mimica", R"(<Project version="2"><Variable id="2" name="word" type="String" value="a"/>
        <Class id="1" name="VisibleClass"/><Director><Card id="3"><Branch id="4"><After>
        <Change id="5" variable="2" how="set" value="é"/></After></Branch></Card></Director>
        <Scene name="S" columns="1" rows="1"/></Project>)");
    box.run({"words.mimica", "--csv", "plain.csv"});
    CHECK(box.read("plain.csv") == "step,word\r\n0,a\r\n");
    box.run({"words.mimica", "--steps", "2", "--csv", "accents.csv"});
    CHECK(box.read("accents.csv") == "\xEF\xBB\xBFstep,word\r\n0,a\r\n1,é\r\n2,é\r\n");
    CHECK(box.mimica({"sweep", "words.mimica", "--steps", "1", "-o", "sweep.csv"}).status == 0);
    CHECK(box.read("sweep.csv") == "\xEF\xBB\xBF" + box.mimica({"sweep", "words.mimica", "--steps", "1"}).output);
}

TEST_CASE("A value from a spreadsheet is named after its column") {
    Pond pond(">.\n");
    REQUIRE(saveBytes("day,rain\n1,10\n2,0\n3,35\n", pond.path("table.csv")));
    pond.press("Values");
    pond.press("From a spreadsheet…");
    pond.giveFileName(pond.path("table.csv"));
    pond.press("Use this column");
    const Variable& made = pond.project().variables.back();
    CHECK(made.name == "rain");
    CHECK(*made.data.value().rows == std::vector<double>{10, 0, 35});
}
