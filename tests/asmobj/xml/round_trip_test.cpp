#include "asmobj/model/build.h"
#include "asmobj/model/keys.h"
#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/translate/translate.h"
#include "asmobj/xml/formats.h"
#include "asmobj/xml/schemas.h"
#include "tests/support/catch.h"
#include "tests/support/full_project.h"
#include "tests/support/lab_project.h"
#include "tests/support/playful_project.h"

#include <cmath>

using namespace mimica;

namespace {

template <typename Root>
void requireRoundTrip(const Root& root) {
    const Result<std::string> bytes = writeXml(root);
    INFO((bytes ? *bytes : Catch::Detail::stringify(bytes.error().arguments)));
    REQUIRE(bytes);
    const Root reread = std::get<Root>(readXml(*bytes).value());
    REQUIRE(reread == root);
    REQUIRE(writeXml(reread).value() == *bytes);
}

Project projectWith(Clause clause) {
    Project project = Project::blank("Scene");
    Branch branch{project.newId()};
    clause.id = project.newId();
    (clause.kind->isCondition() ? branch.conditions : branch.actions).push_back(clause);
    project.classes.front().cards.push_back({.id = project.newId(), .branches = {branch}});
    return project;
}

std::vector<Argument> extremesOf(const Parameter& parameter) {
    std::vector<Argument> values;
    const auto addAll = [&](const auto& names) {
        for (const std::string_view name : names) {
            values.emplace_back(std::string(name));
        }
    };
    switch (parameter.type) {
    case Parameter::Type::Number:
        return {parameter.least, parameter.most, parameter.most / 3};
    case Parameter::Type::Flag:
        return {true, false};
    case Parameter::Type::Choice:
        addAll(parameter.choices);
        return values;
    case Parameter::Type::Key:
        addAll(keyNames.all);
        return values;
    case Parameter::Type::Text:
    case Parameter::Type::Words:
        return {std::string(), std::string(" a  b ")};
    default:
        return {Id{1}, Id{77}};
    }
}

} // namespace

TEST_CASE("A project and its translation survive writing and reading") {
    requireRoundTrip(Project::blank("Scene"));
    requireRoundTrip(test::fullProject());
    requireRoundTrip(translate(test::fullProject()).value());
    requireRoundTrip(test::labProject());
    requireRoundTrip(translate(test::labProject()).value());
    requireRoundTrip(test::playfulProject());
    requireRoundTrip(translate(test::playfulProject()).value());
    requireRoundTrip(Environment{});
}

TEST_CASE("Every kind has a schema entry that admits exactly its parameters' values") {
    for (const Kind* kind : kinds::all()) {
        INFO(kind->name);
        CHECK(xml::schemaText("project.xsd").find("<xs:element name=\"" + std::string(kind->name) + "\">") !=
              std::string_view::npos);
        Clause clause = Clause::of(*kind);
        clause.negated = kind->isCondition();
        for (const Parameter& parameter : kind->parameters) {
            if (parameter.type == Parameter::Type::Variable || parameter.type == Parameter::Type::Place) {
                clause.set(parameter.name, Id{5});
            }
        }
        requireRoundTrip(projectWith(clause));
        for (const Parameter& parameter : kind->parameters) {
            INFO(parameter.name);
            const auto with = [&](Argument value) {
                return projectWith(Clause(clause).set(parameter.name, std::move(value)));
            };
            for (const Argument& value : extremesOf(parameter)) {
                requireRoundTrip(with(value));
            }
            if (parameter.type == Parameter::Type::Number) {
                CHECK_FALSE(writeXml(with(parameter.least - 0.01)));
                CHECK_FALSE(writeXml(with(parameter.most + 0.01)));
                CHECK_FALSE(writeXml(with(std::nan(""))));
            } else if (parameter.type == Parameter::Type::Choice || parameter.type == Parameter::Type::Key) {
                CHECK_FALSE(writeXml(with(std::string("nonsense"))));
            }
        }
    }
}

TEST_CASE("Every rule and expression survives writing and reading") {
    using namespace build;
    Expression draw = call("random");
    draw.id = Id{12};
    Rule labelled = firing({add(worldVariable("sum"), draw), build::remove("a"), end(Outcome::Lost), block({})});
    labelled.id = Id{13};
    labelled.label = "Ant#1";
    Environment environment;
    environment.variables = {{.name = "sum", .initial = 1e300}, {.name = "on", .initial = true}};
    environment.initialState = create(
        "a", "Ant",
        choose("b", "Ant",
               conditional(external("Lucky", {}), labelled,
                           update(location("a", "image"),
                                  call("concat", {constant(false), constant(std::int64_t{-9'007'199'254'740'991}),
                                                  constant(3.0), constant(0.1), constant(-1e-300), text("")})))));
    requireRoundTrip(environment);
}

TEST_CASE("Any text that XML can hold survives") {
    const std::string text = GENERATE("\"double\" and 'single'", "one\ntwo\r\nthree\rfour\t", "  leading, trailing ",
                                      " ", "\n", "😀 ação 日本", "]]>", "<a>&amp;</a>", "\u0085\u2028\uFEFF", "%1 %2");
    Project project = test::fullProject();
    project.title = text;
    project.note = text;
    project.variables.back().initial = text;
    project.scenes.front().name = text;
    project.legend.push_back({U'😀'});
    project.legend.push_back({U' '});
    project.legend.push_back({U'"'});
    requireRoundTrip(project);

    Environment environment{.variables = project.variables};
    environment.initialState = build::update(build::worldVariable("motto"), build::text(text));
    requireRoundTrip(environment);
}

TEST_CASE("Text that XML cannot hold is refused") {
    Project project = Project::blank("Scene");
    project.note = std::string("a") + GENERATE("\x01", "\x1b", "\xff", "\uFFFE") + "z";
    const Result<std::string> bytes = writeXml(project);
    REQUIRE_FALSE(bytes);
    CHECK(bytes.error().problem == Problem::UnwritableText);
    CHECK(bytes.error().arguments == std::vector<std::string>{project.note[1] == '\xff' ? "a\uFFFDz" : "az"});
}

TEST_CASE("A picture keeps every byte") {
    Project project = Project::blank("Scene");
    std::string bytes;
    for (int count = GENERATE(0, 1, 2, 3, 100'000); count > 0; --count) {
        bytes += static_cast<char>(count - 1);
    }
    project.pictures.push_back({project.newId(), "noise", PictureFormat::Png, Shared(bytes)});
    requireRoundTrip(project);
}

TEST_CASE("A rule is shown as an indented fragment") {
    CHECK(writeXml(build::firing({build::remove("this")})) == R"(<FiringRule>
  <RemoveRule>
    <VariableRef>this</VariableRef>
  </RemoveRule>
</FiringRule>
)");
}
