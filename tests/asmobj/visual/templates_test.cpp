#include "asmobj/visual/edit/mend.h"
#include "asmobj/xml/formats.h"
#include "tests/support/card_game.h"
#include "tests/support/catch.h"

using namespace mimica;

namespace {

/// A Parrot with 3 `lives` says a text. The world has a `score`, a `name` and some Reals.
struct Parrot : test::CardGame {
    explicit Parrot(const std::string& text) {
        addValue("name", std::string("{score}"));
        addValue("share", 2.0 / 3);
        addValue("whole", -1.999);
        addValue("huge", 1e300);
        project.classAt(type).attributes.push_back({project.newId(), "lives", std::int64_t{3}});
        addCard(type, {}, {clause(kinds::say(), {{"text", text}})});
        place(type, {15, 15});
    }

    Id type = addClass("Parrot");
};

std::string firstSpeechIn(const Project& project) {
    return test::CardRun(project).advance().state.speech.at(1).text;
}

} // namespace

TEST_CASE("A text shows the values that it names, and the rest as it is written") {
    const auto [text, shown] = GENERATE(table<std::string, std::string>({{"{score}", "0"},
                                                                         {"I have {lives}{lives}!", "I have 33!"},
                                                                         {"{name}", "{score}"},
                                                                         {"{share} {whole}", "0.67 -2"},
                                                                         {"{huge}", toText(1e300)},
                                                                         {"{nobody} {Score}", "{nobody} {Score}"},
                                                                         {"{{score} {{{score}}", "{score} {0}"},
                                                                         {"}{ {} {score", "}{ {} {score"}}));
    CHECK(firstSpeechIn(Parrot(text).project) == shown);
}

TEST_CASE("A question and an ending show values too") {
    Parrot game("Hello");
    game.addCard(game.type, {}, {game.clause(kinds::ask(), {{"text", "{lives} + 1?"}, {"variable", game.score}})});
    game.addCard(game.type, {}, {game.clause(kinds::end(), {{"text", "{lives} left"}})});
    test::CardRun run(game.project);
    CHECK(run.advance().state.questions.at(0).text == "3 + 1?");
    CHECK(run.state.ending == "3 left");
}

TEST_CASE("Texts and labels follow a value that is renamed") {
    Parrot game("{score} {lives} {{score} {nobody}");
    game.project.classAt(game.type).label = Label{"{lives} of {score}"};
    const Project before = game.project;
    game.project.variables.front().name = "points";
    game.project.classAt(game.type).attributes.front().name = "hearts";
    mend(game.project, before);
    const CharacterClass& parrot = game.project.classAt(game.type);
    CHECK(parrot.cards[0].branches[0].actions[0].text("text") == "{points} {hearts} {{score} {nobody}");
    CHECK(parrot.label->text == "{hearts} of {points}");
    CHECK(firstSpeechIn(game.project) == firstSpeechIn(before));
}

TEST_CASE("Braces in a speech of format 1 stay braces, also once it is saved again") {
    const std::string speech = "{score} {{ }} {";
    std::string bytes = writeXml(Parrot(speech).project).value();
    const std::string version = R"(version="2")";
    bytes.replace(bytes.find(version), version.size(), R"(version="1")");
    const Project old = std::get<Project>(readXml(bytes).value());
    CHECK(firstSpeechIn(old) == speech);
    CHECK(firstSpeechIn(std::get<Project>(readXml(writeXml(old).value()).value())) == speech);
}
