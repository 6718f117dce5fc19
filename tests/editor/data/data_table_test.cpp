#include "editor/data/data_table.h"
#include "tests/support/catch.h"

#include <QStringEncoder>

#include <random>

using namespace mimica;

namespace {

using Numbers = std::vector<double>;

Result<Numbers> heatIn(std::string_view bytes) {
    return DataTable::read(bytes).and_then(
        [](const DataTable& table) { return table.columns[table.likeliest()].numbers; });
}

std::pair<Problem, std::uint32_t> complaintAbout(std::string_view bytes) {
    const Result<Numbers> numbers = heatIn(bytes);
    REQUIRE_FALSE(numbers);
    return {numbers.error().problem, numbers.error().position.line};
}

} // namespace

TEST_CASE("A table as spreadsheets save it gives the numbers of a clean one") {
    const std::string bytes = GENERATE(
        as<std::string>(), "day,heat\n1,12.5\n2,-3\n3,1234.25\n", "day,heat\r\n1,12.5\r\n2,-3\r\n3,1234.25",
        "day,heat\r1,12.5\r2,-3\r3,1234.25\r",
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
        "Our garden\n\nheat\n12,5\n\n-3\n1234,25\n", "12,5\n-3\n1234,25\n", "1,12.5\n2,-3\n3,1.23425E+03\n",
        ",heat\n0,12.5\n1,-3\n2,1234.25\n", ",,\n,day,heat,\n,1,12.5,\n,2,-3,\n,3,1234.25,\n",
        "date,note,heat\n2025-01-01,\"sun; then\nrain, 5\"\"\",12.5\n2025-01-02,,-3\n2025-01-03,5\" of snow,1234.25\n");
    INFO(bytes);
    CHECK(heatIn(bytes).value_or(Numbers()) == Numbers{12.5, -3, 1234.25});
}

TEST_CASE("Excel's Unicode text is read too") {
    QStringEncoder encoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
    const DataTable table = DataTable::read(QByteArray(encoder(u"dia\tmédia\r\n1\t2,5\r\n")).toStdString()).value();
    CHECK(table.columns[1].name == "média");
    CHECK(table.numbersFor("MÉDIA") == Numbers{2.5});
    CHECK(table.numbersFor("other").error().problem == Problem::UnknownColumn);
}

TEST_CASE("Three digits after a sign are decimals or thousands as the rest of the file says") {
    CHECK(heatIn("a,b\n1,1.234\n") == Numbers{1.234});
    CHECK(heatIn("a;b\n1;1,234\n") == Numbers{1.234});
    CHECK(heatIn("a;b\n0,5;1.234\n") == Numbers{1234});
    CHECK(heatIn("a,b\n1,\"1,234\"\n2,\"1,234,567\"\n") == Numbers{1234, 1234567});
    CHECK(heatIn("a,b\n1,234\n2,345\n") == Numbers{234, 345});
}

TEST_CASE("A table that could be misread gives its cause and its row") {
    using enum Problem;
    using Complaint = std::pair<Problem, std::uint32_t>;
    CHECK(complaintAbout("a;b\n1;7\n2;1.234\n") == Complaint{AmbiguousNumber, 3});
    CHECK(complaintAbout("a,b\n1,\"1,234\"\n") == Complaint{AmbiguousNumber, 2});
    CHECK(complaintAbout("1,5\n2,5\n") == Complaint{AmbiguousComma, 1});
    CHECK(complaintAbout("day,heat\n1,12,5\n2,13,5\n") == Complaint{UnevenRow, 2});
    CHECK(complaintAbout("day,heat\n1,5\n\n2,\n3,7\n") == Complaint{GapInColumn, 4});
    CHECK(complaintAbout("day,heat\n1,5\n2,6\n3") == Complaint{GapInColumn, 4});
    CHECK(complaintAbout("month,heat\nJan,n/a\nFeb,6\nMar,7\n") == Complaint{NotANumberInRow, 2});
    CHECK(complaintAbout("heat\n5\nwarm\n7\n") == Complaint{NotANumberInRow, 3});
    CHECK(complaintAbout("day,heat\n1,5\n2,6\n\nday,heat\n1,7\n2,8\n") == Complaint{NotANumberInRow, 5});
    CHECK(complaintAbout("day,heat\n1,5\n2,1e999\n") == Complaint{NotANumberInRow, 3});
    CHECK(complaintAbout("day,heat\n1,5\n2,6\nTotal,11\n") == Complaint{SummaryRow, 4});
    CHECK(complaintAbout("day,heat\n1,5\n2,\"6\n3,7\n") == Complaint{BrokenQuotes, 3});
    CHECK(complaintAbout("day,heat\n1,5\n2,6 \xB0\n") == Complaint{BadEncoding, 3});
    CHECK(complaintAbout(std::string("PK\3\4\0\0", 6)).first == NotText);
    CHECK(complaintAbout("day,heat\n").first == NoNumbers);
    CHECK(complaintAbout("\n,,\n").first == EmptyFile);
}

TEST_CASE("Data has a limit of rows") {
    std::string bytes = "heat\n";
    for (int row = 0; row < 100'000; ++row) {
        bytes += "1\n";
    }
    CHECK(heatIn(bytes).value().size() == 100'000);
    CHECK(complaintAbout(bytes + "1\n").first == Problem::TooManyRows);
}

TEST_CASE("Names that are numbers can be set apart") {
    const DataTable table = DataTable::read("month,2024,2025\nJan,3,4\nFeb,5,6\n", true).value();
    CHECK(table.numbersFor("2024") == Numbers{3, 5});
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
        if (const Result<DataTable> table = DataTable::read(bytes, round % 4 == 0)) {
            if (const Result<Numbers>& numbers = table->columns.at(table->likeliest()).numbers) {
                ++read;
                REQUIRE_FALSE(numbers->empty());
                REQUIRE(std::ranges::all_of(*numbers, [](double number) { return std::isfinite(number); }));
            }
        }
    }
    CHECK(read > 200);
}
