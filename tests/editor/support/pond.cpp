#include "tests/editor/support/pond.h"

#include "asmobj/visual/edit/edits.h"
#include "asmobj/visual/levels/level.h"
#include "editor/core/files/level_writer.h"
#include "tests/support/catch.h"

#include <QToolButton>

namespace mimica::test {

namespace {

Project pondWith(std::string_view level) {
    Project project = Project::blank("Pond");
    const Id frog = edits::addClass(project, "Frog", rootClassId);
    const Id toad = edits::addClass(project, "Toad", frog);
    const Id rock = edits::addClass(project, "Rock", rootClassId);
    const Id fly = edits::addClass(project, "Fly", rootClassId);
    const Id worth = project.newId();
    project.classAt(fly).attributes = {{worth, "worth", std::int64_t{1}}};
    project.variables = {{project.newId(), "score", std::int64_t{0}}};
    project.legend = {{U'.'},
                      {U'>', {{frog}}},
                      {U'^', {{frog, {}, 90}}},
                      {U'<', {{frog, {}, 180}}},
                      {U'v', {{frog, {}, 270}}},
                      {U'T', {{toad}}},
                      {U'#', {{rock}}},
                      {U'f', {{fly}}},
                      {U'F', {{.type = fly, .settings = {{worth, "5"}}}}},
                      {U'B', {{fly}, {rock}}}};
    std::string rows(level);
    std::ranges::replace(rows, '/', '\n');
    project.scenes[0] = readLevel(rows, project.legend, project.grid, project.scenes[0]).value();
    return project;
}

} // namespace

Pond::Pond(std::string_view level, const QString& owner) : Robot(pondWith(level)) {
    run().pinSeed(1);
    pickInCast(owner);
    press("Empty rule");
}

void Pond::chip(const QString& phrase, const QStringList& entries) {
    const QList<QToolButton*> buttons = all<QToolButton>();
    const auto found = std::ranges::find_if(
        buttons, [&](const QToolButton* one) { return one->toolTip().startsWith("<nobr>" + phrase); });
    INFO("The chip " << phrase.toStdString());
    REQUIRE(found != buttons.end());
    click(**found, {10, 10});
    for (const QString& entry : entries) {
        choose(entry);
    }
}

std::string Pond::after(int steps) {
    for (int count = 0; count < steps; ++count) {
        press("Step");
    }
    std::string rows = writeLevel(*run().program(), run().state());
    rows.pop_back();
    std::ranges::replace(rows, '\n', '/');
    return rows;
}

} // namespace mimica::test
