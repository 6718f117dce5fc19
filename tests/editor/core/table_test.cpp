#include "editor/core/files/text_file.h"
#include "editor/core/tables/table_guess.h"
#include "tests/support/catch.h"
#include "tests/support/faults.h"

#include <QStringEncoder>

#include <cmath>
#include <random>

using namespace mimica;

namespace {

using Numbers = std::vector<double>;
using Complaint = std::pair<Problem, std::uint32_t>;

Result<Numbers> numbersIn(std::string_view bytes, const QString& name = "heat") {
    return decodeText(bytes).and_then([&](const std::string& text) { return csv::unambiguousNumbers(text, {name}); });
}

Complaint complaintAbout(std::string_view bytes, const QString& name = "heat") {
    const Result<Numbers> numbers = numbersIn(bytes, name);
    INFO(bytes);
    REQUIRE_FALSE(numbers);
    return {numbers.error().problem, numbers.error().position.line};
}

} // namespace

TEST_CASE("A table as spreadsheets save it gives the numbers of a clean one") {
    const std::string bytes = GENERATE(
        as<std::string>(), "day,heat\n1,12.5\n2,-3\n3,1234.25\n", "day,heat\r\n1,12.5\r\n2,-3\r\n3,1234.25",
        "day,heat\r1,12.5\r2,-3\r3,1234.25\r", "heat\r\r\n12.5\r\r\n-3\r\r\n1234.25\r\r\n",
        "\xEF\xBB\xBF"
        "day;heat\n1;12,5\n2;-3\n3;1234,25\n",
        "day;heat\n1;12,5\n2;−3\n3;1.234,25\n", "day;heat\n1;12.5\n2;-3\n3;1234.25\n",
        "day\theat\n1\t12,5\n2\t-3\n3\t1\u00A0"
        "234,25\n",
        "sep=;\nday;heat\n1;12,5\n2;-3\n3;1234,25\n",
        "\"day\",\"heat\"\n\"1\",\"12,5\"\n\"2\",\"-3\"\n\"3\",\"1234,25\"\n",
        "day, heat \n1, 12.5\n2, -3\n3, \"1,234.25\"\n",
        "Weather 2025,\n,\nday,heat\n1,12.5\n,\n\n2,-3\n3,1234.25\n,\n,\n",
        "Weather; by day\nStation,1234\n\nday,heat\n1,12.5\n2,-3\n3,1234.25\nSource: our class\n",
        "2025\nday,heat\n1,12.5\n2,-3\n3,1234.25\n", "heat\n12.5\n-3\n1234.25\n", "heat\n12,5\n-3\n1234,25\n",
        "Our garden\n\nheat\n12,5\n-3\n1234,25\n\nSource: our class\n", "12,5\n-3\n1234,25\n",
        "1,12.5\n2,-3\n3,1.23425E+03\n", ",heat\n0,12.5\n1,-3\n2,1234.25\n",
        ",,\n,day,heat,\n,1,12.5,\n,2,-3,\n,3,1234.25,\n",
        "date,note,heat\n2025-01-01,\"sun; then\nrain, 5\"\"\",12.5\n2025-01-02,,-3\n2025-01-03,5\" of snow,1234.25\n",
        "Heat\nday,heat\n1,12.5\n2,-3\n3,1234.25\n", "# day,heat\n1,12.5\n2,-3\n3,1234.25\n",
        "Our garden, 2025\nMon;12,5\nTue;-3\nWed;1234,25\n", "name,score\nAna,12.5\nMax,-3\nBo,1234.25\nCy,\n");
    INFO(bytes);
    CHECK(numbersIn(bytes).value_or(Numbers()) == Numbers{12.5, -3, 1234.25});
}

TEST_CASE("Tables that are easy to misread give their numbers") {
    for (const auto& [name, numbers] : std::map<std::string, Numbers>{{"banner", {20, 21, 22}},
                                                                      {"pipe-in", {11, 12}},
                                                                      {"cp1252", {11.5, 12.5}},
                                                                      {"units-row", {11, 12}},
                                                                      {"open-meteo", {11.5, 12.5, 13.5}},
                                                                      {"unfinished-year", {0.85, 0.89, 1.17}}}) {
        INFO(name);
        CHECK(numbersIn(test::faultBytes("csv/" + name + ".csv"), "temp").value_or(Numbers()) == numbers);
    }
    // The only column of numbers needs no name.
    CHECK(numbersIn(test::faultBytes("csv/open-meteo.csv")) == Numbers{11.5, 12.5, 13.5});
}

TEST_CASE("No row is dropped, and no other column taken, without a message") {
    using enum Problem;
    for (const auto& [name, complaint] : std::map<std::string, Complaint>{{"first-gap", {GapInColumn, 2}},
                                                                          {"first-unit", {NotANumberInRow, 2}},
                                                                          {"one-column-gap", {GapInColumn, 3}},
                                                                          {"total4", {SummaryRow, 5}},
                                                                          {"percent", {UnknownColumn, 0}},
                                                                          {"br-thousands", {AmbiguousNumber, 2}}}) {
        for (const char* variable : {"temp", "other"}) {
            CAPTURE(name, variable);
            CHECK(complaintAbout(test::faultBytes("csv/" + name + ".csv"), variable) == complaint);
        }
    }
    CHECK(complaintAbout("Mon,\nTue,12\nWed,13\n") == Complaint{GapInColumn, 1});
    CHECK(complaintAbout("day,heat\nMon,cold\nTue,12\n") == Complaint{NotANumberInRow, 2});
    CHECK(complaintAbout("day,rain\n1,dry\n2,wet\n3,dry\n").first == UnknownColumn);
    CHECK(complaintAbout("month,2024\nJan,3\nFeb,5\n") == Complaint{NameOrNumber, 1});
    CHECK(complaintAbout("Tag;heat\n1;5\n2;6\nGesamt;11\n") == Complaint{SummaryRow, 4});
    CHECK(complaintAbout("day,heat\nMo,5\nDi,6\nMi,1\nSumme,12\n") == Complaint{SummaryRow, 5});
    CHECK(complaintAbout("day,heat\nMon,5\nTue,6\nMax,6\n") == Complaint{SummaryRow, 4});
}

TEST_CASE("A text is read in whatever encoding it was saved") {
    const QString text = GENERATE(as<QString>(), "dia\tmédia\r\n1\t2,5\r\n", "; Autor: José\n", "s,°C\n", "año – 5 €");
    const char* encoding = GENERATE("UTF-8", "UTF-16LE", "UTF-16BE", "windows-1252");
    QStringEncoder encoder(encoding,
                           encoding[0] == 'U' ? QStringConverter::Flag::WriteBom : QStringConverter::Flag::Default);
    CAPTURE(encoding);
    CHECK(decodeText(QByteArray(encoder(text)).toStdString()) == text.toStdString());
    CHECK(decodeText(text.toStdString()) == text.toStdString());
}

TEST_CASE("UTF-8 with a few letters of any script is read as UTF-8") {
    std::mt19937 random(3);
    const std::u32string letters = U"éãçñ°µ€–“”дяλשبก中あ한😀\u00A0ÃÂ";
    for (int round = 0; round < 2000; ++round) {
        std::u32string text = round % 2 == 0 ? U"the day and the weather,heat\n1,12\n" : U"a,b\n";
        for (unsigned count = 1 + random() % 4; count > 0; --count) {
            text.insert(random() % text.size(), 1, letters[random() % letters.size()]);
        }
        const std::string bytes = QString::fromStdU32String(text).toStdString();
        REQUIRE(decodeText(bytes) == bytes);
    }
}

TEST_CASE("A column's name is found in any case and encoding, and may be a number") {
    CHECK(numbersIn("dia;m\xE9"
                    "dia\r\n1;2,5\r\n",
                    "MÉDIA") == Numbers{2.5});
    CHECK(numbersIn("month,2024,2025\nJan,3,4\nFeb,5,6\n", "2024") == Numbers{3, 5});
    CHECK(complaintAbout("day,rain,sun\n1,2,3\n").first == Problem::UnknownColumn);
}

TEST_CASE("Three digits after a sign are decimals or thousands as the rest of the file says") {
    CHECK(numbersIn("a,heat\n1,1.234\n") == Numbers{1.234});
    CHECK(numbersIn("a;heat\n1;1,234\n") == Numbers{1.234});
    CHECK(numbersIn("a;heat\n0,5;1.234\n") == Numbers{1234});
    CHECK(numbersIn("a,heat\n1,\"1,234\"\n2,\"1,234,567\"\n") == Numbers{1234, 1234567});
    CHECK(numbersIn("a,heat\n1,234\n2,345\n") == Numbers{234, 345});
    CHECK(numbersIn("heat\n1.234\n0.125\n") == Numbers{1.234, 0.125});
}

TEST_CASE("A table that could be misread gives its cause and its row") {
    using enum Problem;
    CHECK(complaintAbout("a;heat\n1;7\n2;1.234\n") == Complaint{AmbiguousNumber, 3});
    CHECK(complaintAbout("a,heat\n1,\"1,234\"\n") == Complaint{AmbiguousNumber, 2});
    CHECK(complaintAbout("1,5\n2,5\n") == Complaint{AmbiguousComma, 1});
    CHECK(complaintAbout("Ready\n100,20\n200,21\n") == Complaint{AmbiguousComma, 2});
    CHECK(complaintAbout("day,heat\n1,12,5\n2,13,5\n") == Complaint{UnevenRow, 2});
    CHECK(complaintAbout("day,heat\n1,5\n\n2,\n3,7\n") == Complaint{GapInColumn, 4});
    CHECK(complaintAbout("day,heat\n1,5\n2,6\n3") == Complaint{GapInColumn, 4});
    CHECK(complaintAbout("month,heat\nJan,n/a\nFeb,6\nMar,7\n") == Complaint{NotANumberInRow, 2});
    CHECK(complaintAbout("heat\n5\nwarm\n7\n") == Complaint{NotANumberInRow, 3});
    CHECK(complaintAbout("day,heat\n1,5\n2,6\n\nday,heat\n1,7\n2,8\n") == Complaint{NotANumberInRow, 5});
    CHECK(complaintAbout("day,heat\n1,5\n2,1e999\n") == Complaint{NotANumberInRow, 3});
    CHECK(complaintAbout("day,heat\n1,5\n2,6\nTotal,11\n") == Complaint{SummaryRow, 4});
    CHECK(complaintAbout("day,heat\n1,5\n2,\"6\n3,7\n") == Complaint{BrokenQuotes, 3});
    CHECK(complaintAbout("day,heat\n1,5\n2,6 \xB0\n") == Complaint{NotANumberInRow, 3});
    CHECK(complaintAbout(std::string("PK\3\4\0\0", 6)).first == NotText);
    CHECK(complaintAbout("day,rain\n").first == NoNumbers);
    CHECK(complaintAbout("\n,,\n").first == EmptyFile);
}

TEST_CASE("Data has a limit of rows") {
    std::string bytes = "heat\n";
    for (int row = 0; row < 100'000; ++row) {
        bytes += "1\n";
    }
    CHECK(numbersIn(bytes).value().size() == 100'000);
    CHECK(complaintAbout(bytes + "1\n").first == Problem::TooManyRows);
}

TEST_CASE("A gap holds the last value or is skipped, as chosen") {
    using Gaps = csv::Selection::Gaps;
    const csv::Sheet sheet = csv::Sheet::split("a,\nb,5%\nc,n/a\nd,7%\n", ',').value();
    CHECK(csv::columnOf(sheet, {0, 3, 1, u'.', Gaps::Hold}).value().numbers == Numbers{5, 5, 5, 7});
    CHECK(csv::columnOf(sheet, {0, 3, 1, u'.', Gaps::Skip}).value().numbers == Numbers{5, 7});
}

TEST_CASE("Any jumble of a table's signs gives finite numbers or a message") {
    const std::vector<std::string> parts{"1",  "23", "456", ",", ",",  ";", ".", "\n",
                                         "\n", "\"", "a",   " ", "\t", "-", "e", "NA"};
    std::mt19937 random(6);
    int read = 0;
    for (int round = 0; round < 5000; ++round) {
        std::string bytes;
        for (unsigned count = random() % 24; count > 0; --count) {
            bytes += parts[random() % parts.size()];
        }
        INFO(bytes);
        if (const Result<Numbers> numbers = numbersIn(bytes, round % 4 == 0 ? "a" : "heat")) {
            ++read;
            REQUIRE_FALSE(numbers->empty());
            REQUIRE(std::ranges::all_of(*numbers, [](double number) { return std::isfinite(number); }));
        }
    }
    CHECK(read > 200);
}
