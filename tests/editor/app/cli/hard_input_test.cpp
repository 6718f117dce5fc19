#include "asmobj/support/limits.h"
#include "tests/editor/support/command_sandbox.h"
#include "tests/support/catch.h"

using namespace mimica;
using namespace mimica::test;

namespace {

std::string many(std::size_t count, const QByteArray& part) {
    return part.repeated(static_cast<qsizetype>(count)).toStdString();
}

std::string projectWith(const std::string& inClass, const std::string& inScene, const std::string& atEnd = {}) {
    return R"(<Project version="1" grid="30" speed="5"><Class id="1" name="VisibleClass">)" + inClass +
           R"(</Class><Scene name="One" columns="9" rows="9">)" + inScene + "</Scene>" + atEnd + "</Project>";
}

Finished within2Gb(const char* command, const std::string& bytes) {
    const Sandbox box;
    box.write("hard", bytes);
#ifdef __SANITIZE_ADDRESS__
    // The sanitizer reserves terabytes of addresses.
    return box.mimica({command, "hard"});
#else
    return box.execute("sh", {"-c", R"(ulimit -v 2097152 && exec "$0" "$1" hard)", Sandbox::program(), command});
#endif
}

void checkRefusal(const char* command, const std::string& bytes, const std::string& words) {
    const Finished finished = within2Gb(command, bytes);
    CHECK(finished.status == 1);
    CHECK_THAT(finished.errors, hasText(words));
}

} // namespace

TEST_CASE("A file of millions of small parts is refused within 2 GB") {
    checkRefusal("net", "<pnml><net>" + many(limits::fileBytes / 5, "<a/>") + "</net></pnml>", "1000000 parts");
    checkRefusal("validate", projectWith("", "", many(2'000'000, R"(<LegendEntry symbol="a"/>)")), "1000000 parts");
}

TEST_CASE("The characters of a file are bounded on both sides, within 2 GB", "[.][soak]") {
    const QByteArray place = R"(<Place class="1" x="9" y="9"/>)";
    CHECK(within2Gb("run", projectWith("", many(limits::agents, place))).status == 0);
    checkRefusal("run", projectWith("", many(limits::agents + 1, place)), "more than 2000000 characters");
}

TEST_CASE("The pictures of a file are bounded on both sides") {
    const auto pictures = [](std::size_t count) {
        const QString svg = QByteArray("<svg viewBox='0 0 1 1'/>").toBase64();
        QString all;
        for (std::size_t id = 2; id < count + 2; ++id) {
            all += QString(R"(<Picture id="%1" name="%1" format="svg">%2</Picture>)").arg(id).arg(svg);
        }
        return projectWith("", "", all.toStdString());
    };
    CHECK(within2Gb("validate", pictures(limits::assets)).status == 0);
    checkRefusal("validate", pictures(limits::assets + 1), "at most 2000 pictures");
}

TEST_CASE("Scenes, fills, groups, cards and the parts of a rule are bounded on both sides") {
    const auto numbered = [](std::size_t count, const QString& part) {
        QString all;
        for (std::size_t id = 10; id < count + 10; ++id) {
            all += part.arg(id);
        }
        return all.toStdString();
    };
    const std::size_t extra = GENERATE(0U, 1U);
    const std::string actions = numbered(limits::clauses + extra, R"(<Turn id="%1" angle="90"/>)");
    for (const auto& [name, bytes] : std::map<std::string, std::string>{
             {"Scene",
              projectWith("", "", numbered(limits::scenes - 1 + extra, R"(<Scene name="%1" columns="1" rows="1"/>)"))},
             {"Fill", projectWith("", many(limits::fills + extra, R"(<Fill class="1" amount="0"/>)"))},
             {"Group", projectWith(numbered(limits::groups + extra, R"(<Group id="%1" mode="all"/>)"), "")},
             {"Card", projectWith(numbered(limits::cards + extra, R"(<Card id="1%1"><Branch id="2%1"/></Card>)"), "")},
             {"After/*",
              projectWith(R"(<Card id="2"><Branch id="3"><After>)" + actions + "</After></Branch></Card>", "")}}) {
        INFO(name);
        if (extra == 0) {
            CHECK(within2Gb("run", bytes).errors.empty());
        } else {
            checkRefusal("run", bytes, "more “" + name + "” parts");
        }
    }
}

TEST_CASE("Characters with very many values are fewer, so that they fit into 2 GB") {
    QString attributes;
    for (std::size_t id = 2; id < limits::attributes - 2; ++id) {
        attributes += QString(R"(<Attribute id="%1" name="a%1" type="Real" value="0"/>)").arg(id);
    }
    const QString file =
        QString::fromStdString(projectWith(attributes.toStdString(), R"(<Fill class="1" amount="200001"/>)"));
    checkRefusal("run", QString(file).replace(R"(s="9")", R"(s="900")").toStdString(), "and 200000 characters");
}
