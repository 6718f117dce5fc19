#include "asmobj/support/limits.h"
#include "asmobj/visual/edit/edits.h"
#include "asmobj/xml/formats.h"
#include "editor/core/document/document.h"
#include "editor/core/document/revision.h"
#include "editor/core/files/files.h"
#include "tests/support/catch.h"

#include <malloc.h>

#include <random>

using namespace mimica;

namespace {

Project crowdOf(int side) {
    Project project = Project::blank("Field");
    project.scenes[0].columns = project.scenes[0].rows = side;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            project.scenes[0].placements.edit().push_back({rootClassId, Point{column + 0.5, row + 0.5} * project.grid});
        }
    }
    return project;
}

std::size_t bytesInUse() {
    const auto heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

} // namespace

TEST_CASE("Short strokes in a large scene take little memory") {
    Document document;
    document.replace(crowdOf(300), nullptr, {});
    const auto stroke = [&](int count) {
        REQUIRE(document.edit("Erase", [&](Project& project) {
            std::vector<Placement<Id>>& placements = project.scenes[0].placements.edit();
            placements.erase(placements.begin() + 4000L * count, placements.begin() + 4000L * count + 100);
        }));
        REQUIRE(document.edit("Title", [&](Project& project) { project.title = std::to_string(count); }));
    };
    stroke(0);
    const std::size_t before = bytesInUse();
    for (int count = 1; count < 20; ++count) {
        stroke(count);
    }
    // Less than one more copy of the scene.
    CHECK(bytesInUse() < before + document.project()->scenes[0].placements->size() * sizeof(Placement<Id>));
    document.history().setIndex(0);
    CHECK((*document.project() == crowdOf(300)));
}

TEST_CASE("Undo forgets its oldest steps to stay within its bytes, and remembers what was saved") {
    Document document;
    const QTemporaryDir folder;
    constexpr std::size_t pictureBytes = limits::undoBytes / 10;
    const auto repaint = [&](char letter) {
        REQUIRE(document.edit("Paint", [&](Project& project) {
            project.pictures = {{Id{project.nextId++}, "big", PictureFormat::Svg,
                                 Shared("<svg>" + std::string(pictureBytes, letter) + "</svg>")}};
        }));
    };
    for (char letter = 'a'; letter <= 'y'; ++letter) {
        repaint(letter);
        CHECK(document.history().count() <= 11);
        if (letter == 'v') {
            REQUIRE(document.saveAs(folder.filePath("v.mimica")));
        }
    }
    CHECK(document.history().count() >= 6);
    for (char letter = 'x'; document.history().canUndo(); --letter) {
        document.history().undo();
        CHECK(document.project()->pictures.at(0).bytes->at(5) == letter);
        CHECK(document.isModified() == (letter != 'v'));
    }
}

TEST_CASE("A revision gives back any version from any base") {
    std::mt19937 random(5);
    const auto shaken = [&](Project project) {
        if (random() % 3 == 0) {
            edits::addScene(project, project.scenes.front());
            std::ranges::reverse(project.scenes);
        }
        std::vector<Placement<Id>>& placements = project.scenes[random() % project.scenes.size()].placements.edit();
        for (unsigned count = random() % 8; count > 0 && placements.size() > 100; --count) {
            const auto place = placements.begin() + static_cast<std::ptrdiff_t>(random() % (placements.size() - 100));
            switch (random() % 4) {
            case 0:
                placements.erase(place, place + static_cast<std::ptrdiff_t>(random() % 100));
                break;
            case 1:
                placements.insert(place, Placement<Id>(placements.back()));
                break;
            case 2:
                place->settings.push_back({Id{9}, "1"});
                break;
            default:
                std::shuffle(place, place + 90, random);
            }
        }
        return project;
    };
    for (int round = 0; round < 200; ++round) {
        const Project base = shaken(crowdOf(20));
        const Project version = shaken(base);
        REQUIRE((Revision(version, base).restore(base) == version));
        REQUIRE((Revision(base, version).restore(version) == base));
    }
}
