#include "tests/editor/support/command_sandbox.h"
#include "tests/support/catch.h"

#include <QJsonArray>

#include <set>

using namespace mimica::test;

namespace {

/// One character in the middle of a yard with a Wall to its right, with one card.
void writeGame(const Sandbox& box, const std::string& card, const std::string& branch) {
    box.write("game.mimica",
              R"(<Project version="2"><Class id="1" name="VisibleClass"/><Class id="20" name="Wall" parent="1"/>
        <Class id="2" name="Hero" parent="1"><Card id="3" )" +
                  card + R"(><Branch id="4">)" + branch + R"(</Branch></Card></Class>
        <Scene name="S" columns="3" rows="3"><Place class="2" x="45" y="45"/><Place class="20" x="45" y="15"/></Scene></Project>)");
}

} // namespace

TEST_CASE("Why? tells of the way in which a mirrored card was taken") {
    const Sandbox box;
    const std::string before = GENERATE("", "<Before><Every id='6' steps='1'/></Before>");
    writeGame(box, "symmetry='either-side'", before + "<After><Turn id='5' angle='90'/></After>");
    std::set<double> rotations;
    for (int seed = 1; seed <= 8; ++seed) {
        const QJsonObject run =
            box.run({"game.mimica", "--steps", "1", "--why", "1", "--agents", "--seed", QString::number(seed)});
        const double rotation = *rotations.insert(run["agents"][0]["rotation"].toDouble()).first;
        CHECK_THAT(run["why"][0]["rule"].toString().toStdString(),
                   hasText(rotation == 90 ? "turn left" : "turn right"));
    }
    CHECK(rotations.size() == 2);
}

TEST_CASE("Why? tells of the direction that came nearest, in its rule and in its answer") {
    const Sandbox box;
    writeGame(box, "frame='world' symmetry='any-direction'",
              "<Before><Key id='5' key='Right' when='held'/><Area id='6' negated='true' class='20' x='30' y='0' "
              "width='30' height='30'/>"
              "</Before><After><Move id='7' x='30' y='0'/></After>");
    for (const auto& [keys, rule, answer] : {std::tuple("-", "If Right is held", "because Right is not held"),
                                             std::tuple("Up", "If Up is held", "because there is a Wall above"),
                                             std::tuple("Down", "If Down is held", "It happened")}) {
        for (const char* seed : {"1", "2", "3"}) {
            const QJsonValue why =
                box.run({"game.mimica", "--keys", keys, "--why", "1", "--seed", seed})["why"].toArray().at(0);
            CHECK_THAT(why["rule"].toString().toStdString(), hasText(rule));
            CHECK_THAT(why["answer"].toString().toStdString(), hasText(answer));
        }
    }
}
