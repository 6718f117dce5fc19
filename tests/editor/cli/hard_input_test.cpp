#include "asmobj/model/limits.h"
#include "tests/editor/cli/sandbox.h"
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
    checkRefusal("validate", projectWith(many(2'000'000, R"(<Card id="2"><Branch id="3"/></Card>)"), ""),
                 "1000000 parts");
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
