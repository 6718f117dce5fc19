#include "asmobj/xml/pnml.h"
#include "tests/support/catch.h"
#include "tests/support/faults.h"

using namespace mimica;

namespace {

std::string pnml(const std::string& place, const std::string& transition, const std::string& arc,
                 const std::string& more = {}) {
    return R"(<pnml><net id="n"><page id="g"><place id="p">)" + place + R"(</place><transition id="t">)" + transition +
           R"(</transition><arc id="a" source="p" target="t">)" + arc + "</arc>" + more + "</page></net></pnml>";
}

} // namespace

TEST_CASE("A net is the same after export and import, once it is in sight of the origin") {
    Net net{.places = {{Id{1}, "fish & <chips>", 3, {40, 80}}, {Id{2}, "ω", 0, {200, 60}}},
            .transitions = {{Id{3}, "“go”", {100, 50}}},
            .arcs = {{Id{1}, Id{3}, 2}, {Id{3}, Id{1}, 1}, {Id{3}, Id{2}, 7}}};
    CHECK(readPnml(writePnml(net, "A & B")).value() == net);
    net.places[0].position.y = -20;
    CHECK(readPnml(writePnml(net, "")).value().places[0].position == Point{40, 40});
}

TEST_CASE("Each tool's way to write tokens and weights is read") {
    const std::string label = GENERATE("<text>3</text>", "<value>3</value>", "<value>Default,3</value>",
                                       "<graphics><offset x='1' y='2'/></graphics><text>\n 3 </text>");
    const Net net =
        readPnml(pnml("<initialMarking>" + label + "</initialMarking>", {}, "<inscription>" + label + "</inscription>"))
            .value();
    CHECK(net.places.at(0).tokens == 3);
    CHECK(net.arcs.at(0).weight == 3);
}

TEST_CASE("Pages and reference nodes make one net, and an arc's name is no weight") {
    const Net net = readPnml(pnml({}, {}, "<name><text>5</text></name>",
                                  R"(<page id="h"><referencePlace id="r" ref="p"/><transition id="u"/>
                                     <arc id="b" source="u" target="r"/></page>)"))
                        .value();
    CHECK(net.places.size() == 1);
    CHECK(net.arcs == std::vector<Net::Arc>{{Id{1}, Id{2}, 1}, {Id{3}, Id{1}, 1}});
}

TEST_CASE("What would change a net's behaviour is refused by name") {
    const auto [text, feature] = GENERATE(table<std::string, std::string>(
        {{pnml({}, {}, "<type value='inhibitor'/>"), "inhibitor arcs"},
         {pnml({}, {}, "<arctype><text>reset</text></arctype>"), "reset arcs"},
         {pnml({}, {}, {}, "<inhibitorArc source='p' target='t'/>"), "inhibitor arcs"},
         {pnml("<hlinitialMarking/>", {}, {}), "colours"},
         {pnml("<initialMarking><value>Default,1,Red,2</value></initialMarking>", {}, {}), "colours"},
         {pnml("<capacity><value>2</value></capacity>", {}, {}), "capacities"},
         {pnml({}, "<delay/>", {}), "time intervals"},
         {pnml({}, {}, "<inscription><value>[2,5]</value></inscription>"), "time intervals"}}));
    const Diagnostic refusal = readPnml(text).error();
    CHECK(refusal.problem == Problem::UnsupportedInNet);
    CHECK(refusal.arguments.at(0) == feature);
}

TEST_CASE("A broken net is refused") {
    CHECK(readPnml(pnml({}, {}, {}, "<arc source='p' target='x'/>")).error().problem == Problem::BrokenReference);
    CHECK(readPnml(pnml({}, {}, {}, "<place id='q'/><arc source='p' target='q'/>")).error().problem == Problem::BadArc);
    CHECK(readPnml(pnml({}, {}, {}, "<place id='t'/>")).error().problem == Problem::DuplicateId);
    CHECK(readPnml("<html/>").error().problem == Problem::NotANet);
    for (const std::string tokens : {"-1", "1.5", "many", "99999999999"}) {
        CHECK_FALSE(readPnml(pnml("<initialMarking><text>" + tokens + "</text></initialMarking>", {}, {})));
    }
}

TEST_CASE("A net whose transitions wait for one another or for a guard is refused by name") {
    const auto featureOf = [](const std::string& bytes) {
        const Result<Net> net = readPnml(bytes);
        return net ? std::string() : net.error().arguments.at(0);
    };
    CHECK(featureOf(test::faultBytes("pnml/pipe-immediate.xml")) == "immediate transitions");
    CHECK(featureOf(test::faultBytes("pnml/prom-guard.pnml")) == "guards");
    CHECK(featureOf(pnml({}, "<guard><text>x &gt; 1</text></guard>", {})) == "guards");
    CHECK(featureOf(pnml({}, {}, {}, R"(<transition id="u" type="IMM"/>)")) == "immediate transitions");
    CHECK(featureOf(pnml({}, R"(<toolspecific><property key="distributionType">IMMEDIATE</property></toolspecific>)",
                         {}, R"(<transition id="u"/>)")) == "immediate transitions");
    // These change nothing.
    CHECK(featureOf(pnml({}, "<timed><value>false</value></timed>", {})).empty());
    CHECK(featureOf(pnml({}, {}, {}, R"(<transition id="u" guard="true"/>)")).empty());
}
