#include "editor/core/files/key_script.h"
#include "tests/support/catch.h"

using namespace mimica;

namespace {

/// The script as it was understood, or where and why it was refused.
std::string understood(std::string_view script) {
    const auto inputs = cli::readKeyScript(script);
    if (!inputs) {
        const Diagnostic& fault = inputs.error();
        CHECK(fault.problem == Problem::UnknownKey);
        return std::to_string(fault.position.line) + ":" + std::to_string(fault.position.column) + " " +
               fault.arguments.at(0);
    }
    std::string text;
    for (const Input& input : *inputs) {
        CHECK(input.held == input.pressed);
        text += "(";
        for (std::size_t key = 0; key < keyCount; ++key) {
            text += input.pressed[key] ? keyNames[key] : "";
        }
        text += ")";
    }
    return text;
}

} // namespace

TEST_CASE("A key script has one word for each step") {
    CHECK(understood("Up Up - Left+Space") == "(Up)(Up)()(LeftSpace)");
    CHECK(understood("up ENTER a+7") == "(Up)(Enter)(A7)");
    CHECK(understood("\xEF\xBB\xBF  Up\r\n\r\n\tDown\u00A0Left \rRight") == "(Up)(Down)(Left)(Right)");
    CHECK(understood(" \n") == "");
}

TEST_CASE("A key script is refused at the word that is no key") {
    CHECK(understood("Up\n  Left+Spaec") == "2:8 Spaec");
    CHECK(understood("Up,Down") == "1:1 Up,Down");
    CHECK(understood("Up+ Down") == "1:4 Up+");
    CHECK(understood("Up+-") == "1:4 -");
    CHECK(cli::readKeyScript("Up \xFF").error().problem == Problem::BadEncoding);
}

TEST_CASE("A key script can click") {
    CHECK(cli::readKeyScript("Up+@45,15").value().at(0).clicks == std::vector<Point>{{45, 15}});
    CHECK_FALSE(cli::readKeyScript("@45"));
}

TEST_CASE("A key script can hold a key without pressing it, and is written as it is read") {
    const std::string script = "- Right+Up Right_ Space+@-4.5,15+@30,30";
    const std::vector<Input> inputs = cli::readKeyScript(script).value();
    CHECK((inputs.at(2).pressed.none() && inputs.at(2).held.count() == 1));
    CHECK(cli::writeKeyScript(inputs).toStdString() == script);
}

TEST_CASE("A key script can move the pointer, drag with it and answer") {
    const std::string script = "~10,20.5 @45,15_+~60,15 Up+^ =Ana%20Lu%C3%ADsa%2B =";
    const std::vector<Input> inputs = cli::readKeyScript(script).value();
    CHECK(inputs.at(0) == Input{.pointer = Point{10, 20.5}});
    CHECK(inputs.at(1) == Input{.clicks = {{45, 15}}, .staysDown = true, .pointer = Point{60, 15}});
    CHECK(inputs.at(2).letsGo);
    CHECK(inputs.at(3).answer == "Ana Luísa+");
    CHECK(inputs.at(4).answer == "");
    CHECK(cli::writeKeyScript(inputs).toStdString() == script);
    CHECK(understood("~10") == "1:1 ~10");
}
