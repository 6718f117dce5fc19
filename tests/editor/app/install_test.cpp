#include "editor/app/window/file_commands.h"
#include "editor/core/files/files.h"
#include "tests/editor/support/command_sandbox.h"
#include "tests/editor/support/robot.h"
#include "tests/support/catch.h"

#include <QFileInfo>
#include <QRegularExpression>

using namespace mimica;
using namespace mimica::test;

TEST_CASE("An installation runs its samples, opens them as copies, and is known to the desktop") {
    const Sandbox box;
    const QString build = QFileInfo(Sandbox::program()).path() + "/..";
    REQUIRE(box.execute("cmake", {"--install", build, "--prefix", box.path("usr")}).status == 0);
    const QString pacman = box.path("usr/share/mimica/projects/pacman.mimica");
    const Finished run = box.execute(box.path("usr/bin/mimica"), {"run", pacman, "--steps", "5"});
    CHECK_THAT(run.output, hasText("\"step\":5"));
    CHECK(box.execute("xmllint", {"--noout", "--schema", "usr/share/mimica/schemas/project.xsd", pacman}).status == 0);

    const Finished entry = box.execute("desktop-file-validate", {"usr/share/applications/mimica.desktop"});
    CHECK(entry.status == 0);
    CHECK(entry.output.empty());
    CHECK(QFileInfo::exists(box.path("usr/share/icons/hicolor/scalable/apps/mimica.svg")));
    CHECK_THAT(box.read("usr/share/mime/packages/mimica.xml"), hasText("*.mimica"));

    const QString help = QString::fromStdString(box.mimica({"--help"}).output).toLower().section("subcommands:", 1);
    const std::string page = box.execute("zcat", {"usr/share/man/man1/mimica.1.gz"}).output;
    int commands = 0;
    for (const auto& command : QRegularExpression("\n  ([a-z]+) ").globalMatch(help)) {
        CHECK_THAT(page, hasText(".TP\n.B " + command.captured(1).toStdString()));
        ++commands;
    }
    CHECK(commands >= 9);

    Robot robot;
    robot.window().files().open(pacman);
    CHECK(robot.project().title == loadFile(pacman).value().project.value().title);
    CHECK(robot.window().workspace().document().path().isEmpty());
    robot.window().files().open(box.path("coins.mimica"));
    CHECK(robot.window().workspace().document().path() == box.path("coins.mimica"));
}
