#include "editor/core/text/problems.h"
#include "tests/support/catch.h"

#include <set>

using namespace mimica;

TEST_CASE("Every problem has a sentence of its own") {
    std::set<std::string> sentences;
    for (int number = 0; number <= static_cast<int>(Problem::NotANet); ++number) {
        const std::string sentence =
            describe({static_cast<Problem>(number), {"A", "B", "C", "D", "E", "F", "G", "H"}}).toStdString();
        INFO(sentence);
        CHECK(sentence.ends_with('.'));
        CHECK(sentence.find_first_of("%?\n") == std::string::npos);
        CHECK(sentences.insert(sentence).second);
    }
}

TEST_CASE("A message always has a file and a line and a column") {
    CHECK(describe({Problem::UnknownScene, {"%2"}, {12, 5}}, "100%1.mimica").toStdString() ==
          "100%1.mimica:12:5: There is no scene called “%2”.");
    CHECK(describe({Problem::EmptyFile}, "a").toStdString() == "a:1:1: The file is empty.");
}

TEST_CASE("A quotation stays short and visible") {
    CHECK(describe({Problem::UnknownScene, {"a\n\tb\u00A0é 🐈"}}).toStdString() ==
          "There is no scene called “aU+000AU+0009bU+00A0é 🐈”.");
    CHECK(describe({Problem::UnknownScene, {std::string(5000, 'x')}}).toStdString() ==
          "There is no scene called “" + std::string(200, 'x') + "…”.");
}
