#include "asmobj/model/build.h"
#include "asmobj/support/limits.h"
#include "asmobj/visual/translate/translate.h"
#include "asmobj/xml/formats.h"
#include "interpreter/compile/program.h"
#include "tests/support/catch.h"
#include "tests/support/file_bytes.h"
#include "tests/support/full_project.h"

#include <random>
#include <regex>

using namespace mimica;

namespace {

constexpr std::string_view smallProject = R"(<?xml version="1.0" encoding="UTF-8"?>
<Project version="1" grid="30" speed="5">
  <Title>Café</Title>
  <Class id="1" name="VisibleClass">
    <!-- walk --><Card id="2">
      <Branch id="3">
        <After><Move id="4" x="30" y="0"/></After>
      </Branch>
    </Card>
  </Class>
  <Scene name="One" columns="20" rows="15">
    <Place class="1" x="15" y="45"/>
  </Scene>
</Project>
)";

std::string replaced(std::string_view original, std::string_view from, std::string_view to) {
    std::string text(original);
    return text.replace(text.find(from), from.size(), to);
}

std::string edited(std::string_view from, std::string_view to) {
    return replaced(smallProject, from, to);
}

std::string where(SourcePosition position) {
    return std::to_string(position.line) + ":" + std::to_string(position.column);
}

void requireRefusal(std::string_view bytes, Problem problem, const std::string& position,
                    const std::vector<std::string>& arguments = {}) {
    INFO(bytes.substr(0, 1000));
    const Result<Content> content = readXml(bytes);
    REQUIRE_FALSE(content);
    INFO(Catch::Detail::stringify(content.error().arguments));
    CHECK(content.error().problem == problem);
    CHECK(where(content.error().position) == position);
    if (!arguments.empty()) {
        CHECK(content.error().arguments == arguments);
    }
}

std::string nestedBlocks(int elements) {
    std::string blocks;
    for (int depth = 2; depth < elements; ++depth) {
        blocks.insert(0, "<BlockRule>").append("</BlockRule>");
    }
    return "<Environment><ClassDefinitionSet/><InitialState>" + blocks + "</InitialState></Environment>";
}

std::vector<std::string> bothFormats() {
    return {writeXml(test::fullProject()).value(), writeXml(translate(test::fullProject()).value()).value()};
}

Result<ProgramPtr> load(const std::string& bytes) {
    return attempt([&] {
        const Content content = orFail(readXml(bytes));
        const auto* project = std::get_if<Project>(&content);
        return orFail(compile(project == nullptr ? std::get<Environment>(content) : orFail(translate(*project))));
    });
}

} // namespace

TEST_CASE("Each part knows where its tag begins") {
    const auto project = std::get<Project>(readXml(smallProject).value());
    const Card& card = project.classes.at(0).cards.at(0);
    CHECK(where(project.classes.at(0).source) == "4:3");
    CHECK(where(card.source) == "5:18");
    CHECK(where(card.branches.at(0).source) == "6:7");
    CHECK(where(card.branches.at(0).actions.at(0).source) == "7:16");
    CHECK(where(project.scenes.at(0).source) == "11:3");
    CHECK(where(project.scenes.at(0).placements->at(0).source) == "12:5");
    CHECK(project.nextId == 5);
}

TEST_CASE("Files of other kinds are told apart") {
    requireRefusal("", Problem::EmptyFile, "1:1");
    requireRefusal("\xEF\xBB\xBF \r\n", Problem::EmptyFile, "1:1");
    requireRefusal("Dear teacher, <3", Problem::NotXml, "1:1");
    requireRefusal("\x89PNG\r\n\x1a\n", Problem::NotXml, "1:1");
    requireRefusal(R"({"a": 1})", Problem::NotXml, "1:1");
    requireRefusal(R"(<svg xmlns="http://www.w3.org/2000/svg"/>)", Problem::WrongKindOfFile, "1:42", {"svg"});
    requireRefusal("<!DOCTYPE html>\n<html><br></html>", Problem::WrongKindOfFile, "1:16", {"html"});
    requireRefusal("<html><br></html>", Problem::WrongKindOfFile, "1:7", {"html"});
    requireRefusal(R"(<Project xmlns="urn:other"/>)", Problem::WrongKindOfFile, "1:29");
}

TEST_CASE("Malformed XML is refused where it goes wrong") {
    requireRefusal(edited("</Card>", "</Cord>"), Problem::MalformedXml, "9:7");
    requireRefusal(edited("Café", "Tom & Jerry"), Problem::MalformedXml, "3:15");
    requireRefusal(std::string(smallProject) + "more", Problem::MalformedXml, "15:1");
    requireRefusal(edited("Café", "Caf\xE9 au lait"), Problem::BadEncoding, "3:13");
}

TEST_CASE("A breach of the schema names what is wrong") {
    requireRefusal(edited("<Move ", "<Soar "), Problem::UnexpectedElement, "7:16", {"Soar", "After"});
    requireRefusal(edited("</Scene>", "</Scene><Note/>"), Problem::UnexpectedElement, "13:11", {"Note", "Project"});
    requireRefusal(edited("</Card>", R"(</Card><Card id="9"/>)"), Problem::IncompleteElement, "9:12");
    requireRefusal(R"(<Project version="1"><Class id="1" name="A"/></Project>)", Problem::IncompleteElement, "1:22");
    requireRefusal(edited(R"( y="0")", ""), Problem::MissingXmlAttribute, "7:16", {"y", "Move"});
    requireRefusal(edited(R"(y="0")", R"(y="0" z="1")"), Problem::UnexpectedXmlAttribute, "7:16", {"z", "Move"});
    requireRefusal(edited("<After>", "<After>..."), Problem::StrayText, "7:19", {"After"});
    requireRefusal(edited(R"(x="30")", R"(x="1,5")"), Problem::BadArgument, "7:16", {"x", "1,5"});
    requireRefusal(edited(R"(rows="15")", R"(rows="0")"), Problem::ValueTooSmall, "11:3", {"rows", "0", "1"});
    requireRefusal(edited(R"(rows="15")", R"(rows="5000")"), Problem::ValueTooLarge, "11:3", {"rows", "5000", "4096"});
    requireRefusal(edited("</Scene>", R"(</Scene><LegendEntry symbol="ab"/>)"), Problem::BadArgument, "13:11");
}

TEST_CASE("A newer format is refused before its novelties are") {
    requireRefusal(R"(<Project novelty="yes" version="3"><Sound/></Project>)", Problem::NewerFormat, "1:36",
                   {"3", "2"});
    requireRefusal(R"(<Environment version="3"/>)", Problem::NewerFormat, "1:27");
}

TEST_CASE("A file cannot bring its own declarations") {
    const std::string doctype = GENERATE("<!DOCTYPE Project>", R"(<!DOCTYPE Project [<!ENTITY a "b">]>)",
                                         R"(<!DOCTYPE Project SYSTEM "missing.dtd">)");
    CHECK(readXml(edited("<Project", doctype + "<Project")).error().problem == Problem::DoctypeRefused);

    const std::string located = edited("<Project", R"(<Project xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
        xsi:noNamespaceSchemaLocation="missing.xsd" xsi:schemaLocation="urn:other missing.xsd")");
    CHECK(readXml(located).value() == readXml(smallProject).value());
    CHECK_FALSE(readXml(replaced(located, "<Move ", "<Soar ")));
}

TEST_CASE("The encoding makes no difference") {
    const Content expected = readXml(smallProject).value();
    const std::string latin1 = edited("é", "\xE9");
    std::string utf16 = "\xFF\xFE";
    for (const char c : replaced(latin1, "UTF-8", "UTF-16")) {
        utf16 += {c, '\0'};
    }
    CHECK(readXml("\xEF\xBB\xBF" + std::string(smallProject)).value() == expected);
    CHECK(readXml(replaced(latin1, "UTF-8", "ISO-8859-1")).value() == expected);
    CHECK(readXml(utf16).value() == expected);

    // A text editor changes the encoding, and leaves the declaration as it was.
    std::string bigEndian = "\xFE\xFF";
    for (const char c : latin1) {
        bigEndian += {'\0', c};
    }
    CHECK(readXml(bigEndian).value() == expected);
}

TEST_CASE("Nor do line ends, layout, comments or prefixes") {
    const std::string original = GENERATE(from_range(bothFormats()));
    const Content expected = readXml(original).value();
    const auto same = [&](const char* pattern, const char* replacement) {
        const std::string changed = std::regex_replace(original, std::regex(pattern), replacement);
        return changed != original && readXml(changed).value() == expected;
    };
    CHECK(same("\n", "\r\n"));
    CHECK(same(">\n *<", "><"));
    CHECK(same(">\n *<", ">\n\n\t<!-- a remark --><?tool hint?><"));
    CHECK(same(" (id|x)=\"([^\"]*)\"", "\n  $1 = '$2'"));
    CHECK(same("<(Place)( [^>]*)/>", "<$1$2></$1>"));
    CHECK(same(" version=\"2\" ",
               "$&xmlns:ns0=\"http://www.w3.org/2001/XMLSchema-instance\" ns0:noNamespaceSchemaLocation=\"a.xsd\" "));
}

TEST_CASE("Numbers are bounded on both sides") {
    const auto accepts = [](const std::string& attribute, const std::string& usual, const std::string& value) {
        return readXml(edited(attribute + "=\"" + usual + "\"", attribute + "=\"" + value + "\"")).has_value();
    };
    CHECK((accepts("grid", "30", "8") && accepts("grid", "30", "256")));
    CHECK_FALSE((accepts("grid", "30", "7") || accepts("grid", "30", "257")));
    CHECK((accepts("speed", "5", "0.5") && accepts("speed", "5", "1000")));
    CHECK_FALSE((accepts("speed", "5", "0.49") || accepts("speed", "5", "1000.1")));
    CHECK(accepts("columns", "20", std::to_string(limits::sceneCells)));
    CHECK_FALSE(accepts("columns", "20", std::to_string(limits::sceneCells + 1)));
    CHECK(accepts("y", "45", toText(-limits::distance)));
    CHECK_FALSE(accepts("y", "45", toText(-limits::distance - 1)));
    for (const std::string value : {"NaN", "INF", "-INF", "1e999", ""}) {
        CHECK_FALSE(accepts("y", "45", value));
        CHECK_FALSE(accepts("y", "45", "45\" rotation=\"" + value));
    }
}

TEST_CASE("A project with the highest id can be written again") {
    CHECK(writeXml(std::get<Project>(readXml(edited(R"(id="4")", R"(id="2147483646")")).value())));
    requireRefusal(edited(R"(id="4")", R"(id="2147483647")"), Problem::ValueTooLarge, "7:16");
}

TEST_CASE("Depth and size are bounded on both sides") {
    CHECK(readXml(nestedBlocks(limits::xmlDepth)));
    CHECK(readXml(nestedBlocks(limits::xmlDepth + 1)).error().problem == Problem::NestedTooDeeply);
    CHECK(readXml(nestedBlocks(20'000)).error().problem == Problem::NestedTooDeeply);

    Expression deepest = build::constant(true);
    for (int depth = 2; depth < limits::nesting; ++depth) {
        deepest = build::external("Wrap", {{"inner", deepest}});
    }
    CHECK(writeXml(Environment{.classes = {{.name = "A", .rule = build::conditional(deepest, {})}}}));

    std::string padded(smallProject);
    padded.resize(limits::fileBytes, '\n');
    CHECK(readXml(padded));
    requireRefusal(padded + "\n", Problem::FileTooLarge, "1:1");
}

TEST_CASE("A file cut anywhere is called truncated") {
    const std::string figures = test::fileBytes(MIMICA_SOURCE_DIR "/tests/data/paper-figures.asmobj.xml");
    for (const std::string& whole : {std::string(smallProject), bothFormats()[0], figures}) {
        for (std::size_t size = 1; size < whole.size() - 1; ++size) {
            const Result<Content> content = readXml(std::string_view(whole).substr(0, size));
            INFO(whole.substr(size - std::min<std::size_t>(size, 60), std::min<std::size_t>(size, 60)));
            REQUIRE_FALSE(content);
            INFO(Catch::Detail::stringify(content.error().arguments));
            REQUIRE(content.error().problem == Problem::TruncatedXml);
            REQUIRE(content.error().position.line >= 1);
        }
    }
}

TEST_CASE("A damaged file is either sound or refused with a position") {
    std::mt19937 random(GENERATE(1U, 2U));
    for (const std::string& whole : bothFormats()) {
        for (int round = 0; round < 300; ++round) {
            std::string bytes = whole;
            const std::size_t at = random() % bytes.size();
            const std::size_t lineStart = bytes.rfind('\n', at) + 1;
            const std::string line = bytes.substr(lineStart, bytes.find('\n', lineStart) - lineStart);
            if (round % 4 == 0) {
                bytes[at] = static_cast<char>(random());
            } else if (round % 4 == 1) {
                bytes[std::min(bytes.find_first_of("0123456789", at), bytes.size() - 1)] =
                    static_cast<char>('0' + random() % 10);
            } else if (round % 4 == 2) {
                bytes.erase(lineStart, line.size());
            } else {
                bytes.insert(bytes.find('\n', random() % bytes.size()), line);
            }
            INFO(bytes);
            if (const Result<ProgramPtr> program = load(bytes)) {
                const Content content = readXml(bytes).value();
                const auto rewritten = std::visit([](const auto& root) { return writeXml(root); }, content);
                REQUIRE(readXml(rewritten.value()).value() == content);
            } else {
                INFO(static_cast<int>(program.error().problem));
                REQUIRE(program.error().position.line >= 1);
                REQUIRE(program.error().position.column >= 1);
            }
        }
    }
}
