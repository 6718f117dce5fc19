#include "tests/fuzz/seeds.h"

#include "asmobj/visual/translate/translate.h"
#include "asmobj/xml/formats.h"
#include "asmobj/xml/pnml.h"
#include "tests/support/file_bytes.h"

#include <set>

namespace mimica::test {
namespace {

template <typename Write>
std::vector<std::string> ofEachSample(const Write& write) {
    std::set<std::string> names{"challenges/8-family"};
    for (const auto& file : std::filesystem::directory_iterator(MIMICA_SOURCE_DIR "/projects")) {
        if (file.is_regular_file()) {
            names.insert(file.path().stem().string());
        }
    }
    std::vector<std::string> seeds;
    seeds.reserve(names.size());
    for (const std::string& name : names) {
        seeds.push_back(write(smallSample(name)));
    }
    return seeds;
}

} // namespace

Project smallSample(const std::string& name) {
    auto project = std::get<Project>(readXml(fileBytes(MIMICA_SOURCE_DIR "/projects/" + name + ".mimica")).value());
    for (Picture& picture : project.pictures) {
        picture.bytes = Shared(std::string("x"));
    }
    for (Sound& sound : project.sounds) {
        sound.bytes = Shared(std::string("x"));
    }
    for (Scene& scene : project.scenes) {
        std::map<Id, int> counts;
        std::erase_if(scene.placements.edit(), [&](const Placement<Id>& one) { return ++counts[one.type] > 3; });
    }
    return project;
}

std::vector<std::string> projectSeeds() {
    return ofEachSample([](const Project& project) { return writeXml(project).value(); });
}

std::vector<std::string> asmObjSeeds() {
    std::vector<std::string> seeds =
        ofEachSample([](const Project& project) { return writeXml(translate(project).value()).value(); });
    seeds.push_back(fileBytes(MIMICA_SOURCE_DIR "/tests/data/paper-figures.asmobj.xml"));
    return seeds;
}

std::vector<std::string> levelSeeds() {
    return {"#####\n#@$.#\n#####\n", "!Name: Glider\r\n.O.\r\n..O\r\nOOO\r\n",
            "\xEF\xBB\xBF; One\n####\n#+*#\n####\nTitle: First\nComment:\nx\nComment-End:\n\n; Two\n-###\n#@_#\n###\n"};
}

std::vector<std::string> formulaSeeds() {
    return {"[90] / 2 + randomInteger(1, 6)", "-([92] ^ 2) * x - 1e3",         "max(abs([91]), sqrt([90]), 0.5)",
            "mean([4.92]) + count([4])",      "earlier([90], 3) / ([90] - 7)", "round(power(facing, 300))"};
}

std::vector<std::string> pnmlSeeds() {
    return {writePnml(smallSample("two-spheres").net, "two"), writePnml(smallSample("traffic-lights").net, "lights"),
            R"xml(<pnml>
<net type="P/T net">
<place id="p"><initialMarking><value>Default,2</value></initialMarking><capacity><value>0</value></capacity></place>
<place id="q" initialMarking="1" invariant="&lt; inf" positionX="5" positionY="7"/>
<page id="g">
  <referencePlace id="r" ref="q"/>
  <transition id="t" urgent="false"><priority><value>1</value></priority></transition>
</page>
<arc id="a" source="p" target="t"><inscription><text>2</text></inscription><type value="normal"/></arc>
<inputArc source="q" target="t" inscription="[0,inf)" weight="1"/>
<outputArc source="t" target="r" inscription="3"/>
</net>
</pnml>
)xml"};
}

} // namespace mimica::test
