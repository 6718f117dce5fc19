#include "asmobj/support/limits.h"
#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/xml/formats.h"
#include "editor/core/document/document.h"
#include "editor/core/document/locks.h"
#include "editor/core/files/files.h"
#include "tests/support/catch.h"
#include "tests/support/full_project.h"
#include "tests/support/lab_project.h"

#include <random>

using namespace mimica;

namespace {

QString anyText(std::mt19937& random) {
    static const std::u32string awkward =
        U"\x01\t\n\v\f\r\x1b <>&\"']\x7f\x85\xa0\u2028\u202e\ufeff\ufffd\ufffe\uffff\U0001f600\U0010ffff";
    QString text;
    for (unsigned count = random() % 6; count > 0; --count) {
        const char32_t letter = awkward[random() % awkward.size()];
        switch (random() % 4) {
        case 0:
            text += QString::fromUcs4(&letter, 1);
            break;
        case 1:
            // Also zero, and half of a surrogate pair.
            text += QChar(static_cast<char16_t>(random() % 8 == 0 ? 0 : random()));
            break;
        default:
            text += QChar('a' + static_cast<int>(random() % 26));
        }
    }
    return text;
}

/// Every text of a project that a field of the studio can set.
std::vector<std::string*> textsOf(Project& project) {
    std::vector<std::string*> texts{&project.title, &project.note};
    const auto addNames = [&](auto& parts) {
        std::ranges::for_each(parts, [&](auto& part) { texts.push_back(&part.name); });
    };
    const auto addVariables = [&](std::vector<Variable>& variables) {
        addNames(variables);
        for (Variable& variable : variables) {
            texts.push_back(variable.data ? &variable.data->name : std::get_if<std::string>(&variable.initial));
        }
    };
    if (project.challenge) {
        texts.insert(texts.end(), {&project.challenge->instructions, &project.challenge->pupil,
                                   &project.challenge->goals.at(0).keys});
    }
    addVariables(project.variables);
    for (CharacterClass* type : project.cardOwners()) {
        addVariables(type->attributes);
        addNames(type->groups);
        addNames(type->motions);
        for (Card& card : type->cards) {
            for (Clause& action : card.branches.front().actions) {
                for (const char* name : {"text", "message", "scent", "value"}) {
                    const auto index = std::ranges::find(action.kind->parameters, name, &Parameter::name) -
                                       action.kind->parameters.begin();
                    texts.push_back(action.has(name) ? &std::get<std::string>(action.arguments[index]) : nullptr);
                }
            }
        }
    }
    addNames(project.classes);
    addNames(project.scenes);
    addNames(project.pictures);
    addNames(project.sounds);
    addNames(project.net.places);
    addNames(project.net.transitions);
    std::ranges::for_each(project.dashboard.gadgets, [&](Gadget& gadget) { texts.push_back(&gadget.title); });
    for (Scene& scene : project.scenes) {
        texts.push_back(&scene.until.message);
        for (Placement<Id>& placement : scene.placements.edit()) {
            std::ranges::for_each(placement.settings, [&](Setting<Id>& setting) { texts.push_back(&setting.value); });
        }
    }
    addNames(project.timeline.edit().tracks);
    for (timeline::Track& track : project.timeline.edit().tracks) {
        for (timeline::Course& course : track.courses) {
            texts.push_back(&course.rest.speech);
        }
    }
    std::erase(texts, nullptr);
    return texts;
}

} // namespace

TEST_CASE("Whatever text an edit accepts, in any field, can be saved and opened again") {
    std::mt19937 random(14);
    int accepted = 0;
    const auto sample = [](const QString& name) {
        return loadFile(MIMICA_SOURCE_DIR "/projects/" + name + ".mimica").value().project.value();
    };
    for (Project original : {test::fullProject(), test::labProject(), sample("two-spheres"), sample("bouncing-ball"),
                             sample("lost-star")}) {
        Document document;
        document.replace(original, nullptr, {});
        document.setUnlocked(true);
        for (std::size_t field = 0; field < 4 * textsOf(original).size(); ++field) {
            const std::string text = anyText(random).toStdString();
            CAPTURE(original.title, field, text);
            const Result<ProjectPtr> edited = document.preview([&](Project& project) {
                const std::vector<std::string*> texts = textsOf(project);
                *texts[field % texts.size()] = text;
            });
            if (edited) {
                ++accepted;
                const Result<std::string> bytes = writeXml(**edited);
                REQUIRE(bytes);
                REQUIRE((std::get<Project>(readXml(*bytes).value()) == **edited));
            }
        }
    }
    CHECK(accepted > 300);
}

TEST_CASE("A word processor's line break is one in any text, and what no file can hold is left out") {
    Document document;
    REQUIRE(document.edit("Note", [](Project& project) {
        project.note = "a\vb\x01"
                       "c\uFFFF";
    }));
    CHECK(document.project()->note == "a\nbc");
}

TEST_CASE("An edit after which the project would be too large to save is refused") {
    Document document;
    const Result<void> result = document.tryEdit("Add", [](Project& project) {
        project.sounds.push_back({project.newId(), "long", Shared(std::string(limits::fileBytes / 4 * 3, 'x'))});
    });
    CHECK(result.error().problem == Problem::ProjectTooLarge);
}
