#include "asmobj/timeline/span.h"
#include "tests/editor/support/outside_data.h"
#include "tests/support/catch.h"
#include "tests/support/file_bytes.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <set>

using namespace mimica;
using namespace mimica::test;
using namespace mimica::timeline;

TEST_CASE("Relations compose as Allen's table says") {
    const std::filesystem::path path = dataFolder() / "allen/Linear_Interval_Algebra.json";
    if (!std::filesystem::exists(path)) {
        WARN("Skipped: " << path << " is absent. MIMICA_DATA names another folder.");
        return;
    }
    const QJsonObject algebra = QJsonDocument::fromJson(QByteArray::fromStdString(fileBytes(path))).object();
    const QStringList codes{"B", "M", "O", "FI", "DI", "S", "E", "SI", "D", "F", "OI", "MI", "BI"};
    const auto codeOf = [&](Relation relation) { return codes.at(static_cast<int>(relation)); };
    // Six instants are enough for the ends of three spans in any order.
    std::vector<Span> spans;
    for (int end = 1; end < 6; ++end) {
        for (int start = 0; start < end; ++start) {
            spans.push_back({Time(start, 3), Time(end, 3)});
        }
    }
    std::map<std::pair<QString, QString>, std::set<QString>> composed;
    for (const Span& one : spans) {
        for (const Span& middle : spans) {
            const Relation first = relationOf(one, middle);
            REQUIRE(relationOf(middle, one) == converseOf(first));
            REQUIRE(algebra["Relations"][codeOf(first)]["Converse"].toString() == codeOf(converseOf(first)));
            for (const Span& other : spans) {
                composed[{codeOf(first), codeOf(relationOf(middle, other))}].insert(codeOf(relationOf(one, other)));
            }
        }
    }
    CHECK(composed.size() == 169);
    for (const auto& [pair, relations] : composed) {
        INFO(pair.first.toStdString() << " " << pair.second.toStdString());
        const QStringList listed = algebra["TransTable"][pair.first][pair.second].toString().split('|');
        CHECK(relations == std::set(listed.begin(), listed.end()));
    }
}
