#include "tests/editor/support/command_sandbox.h"
#include "tests/support/catch.h"

using namespace mimica;
using test::Sandbox;

TEST_CASE("Bad usage ends with status 2 and names the fault") {
    const auto [line, fault] = GENERATE(table<const char*, const char*>({
        {"valdate", "“valdate” is neither a command nor a file"},
        {"--fast", "--fast"},
        {"coins.mimica run coins.mimica", "the command must come before the file"},
        {"validate", "FILE is required"},
        {"play", "FILE is required"},
        {"compile coins.mimica", "--output is required"},
        {"run", "FILE is required"},
        {"run coins.mimica other.mimica", "other.mimica"},
        {"run coins.mimica --steps", "--steps"},
        {"run coins.mimica --steps -1", "“-1” is not a whole number"},
        {"run coins.mimica --steps 1.5", "“1.5” is not a whole number"},
        {"run coins.mimica --seed 9223372036854775808", "from 0 to 9223372036854775807"},
        {"run coins.mimica --threads 257", "from 0 to 256"},
        {"run coins.mimica --view second", "second"},
        {"run coins.mimica --set score", "“score” is not NAME=VALUE"},
        {"run coins.mimica --keys Jump", "“Jump” is not a key"},
        {"run coins.mimica --keys Up --keys-file keys.txt", "excludes"},
    }));
    const std::string errors = Sandbox().refusal(2, QString(line).split(u' '));
    INFO(errors);
    CHECK(errors.find(fault) != std::string::npos);
}

TEST_CASE("An empty file name is bad usage") {
    CHECK(Sandbox().refusal(2, {"run", "coins.mimica", "--level", ""}) ==
          "mimica run: --level: the file name is empty.\nSee “mimica run --help”.\n");
}

TEST_CASE("No command overwrites the project that it reads") {
    const Sandbox box;
    const std::string before = box.read("coins.mimica");
    const auto [command, option] =
        GENERATE(table<const char*, const char*>({{"compile", "-o"}, {"run", "--level-out"}, {"run", "--screenshot"}}));
    CHECK(box.refusal(2, {command, "coins.mimica", option, "./coins.mimica"}).find("overwrite") != std::string::npos);
    CHECK(box.read("coins.mimica") == before);
}

TEST_CASE("Help and version go to standard output") {
    const Sandbox box;
    const auto [line, expected] = GENERATE(table<const char*, const char*>(
        {{"--help", "validate"}, {"run --help", "--level-out FILE"}, {"--version", "Mimica "}}));
    const test::Finished finished = box.mimica(QString(line).split(u' '));
    CHECK(finished.status == 0);
    CHECK(finished.output.find(expected) != std::string::npos);
}

TEST_CASE("The studio and play say so when there is no display") {
    const Sandbox box;
    for (const QStringList& arguments : {QStringList(), {"coins.mimica"}, {"play", "coins.mimica"}}) {
        CHECK(box.refusal(1, arguments).starts_with("mimica: there is no display"));
    }
}
