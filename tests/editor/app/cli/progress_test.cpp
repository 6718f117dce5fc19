#include "editor/app/cli/progress.h"
#include "tests/support/catch.h"

#include <sstream>

using namespace std::chrono_literals;
using mimica::cli::Progress;

TEST_CASE("Progress shows only in a long run and wipes itself") {
    const Progress::Clock::time_point start;
    std::ostringstream terminal;
    Progress(&terminal, 8, start).reach(8, start + 499ms);
    CHECK(terminal.str() == "");
    {
        Progress progress(&terminal, 8, start);
        progress.reach(2, start + 500ms);
        progress.reach(3, start + 599ms);
        progress.reach(4, start + 600ms);
    }
    CHECK(terminal.str() == "\rStep 2 of 8 (25%)\rStep 4 of 8 (50%)\r                 \r");
}
