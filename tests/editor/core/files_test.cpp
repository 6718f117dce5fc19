#include "asmobj/support/limits.h"
#include "asmobj/visual/translate/translate.h"
#include "asmobj/xml/formats.h"
#include "editor/core/files/files.h"
#include "editor/core/files/level_file.h"
#include "tests/support/catch.h"
#include "tests/support/full_project.h"

#include <QDir>
#include <QTemporaryDir>

using namespace mimica;

TEST_CASE("A saved project loads as it was and ASM-OBJ loads without one") {
    const QTemporaryDir folder;
    const QString path = folder.filePath("Zoë's game.mimica");
    REQUIRE(saveProject(test::fullProject(), path));
    const LoadedFile saved = loadFile(path).value();
    CHECK(saved.project == test::fullProject());

    REQUIRE(saveBytes(writeXml(translate(test::fullProject()).value()).value(), path));
    const LoadedFile translated = loadFile(path).value();
    CHECK_FALSE(translated.project);
    CHECK(translated.program->environment == saved.program->environment);
    CHECK(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size() == 1);
}

TEST_CASE("A project that would not load never replaces a file") {
    const QTemporaryDir folder;
    const QString path = folder.filePath("game.mimica");
    REQUIRE(saveBytes("earlier work", path));
    const auto problemAfter = [&](const auto& spoil) {
        Project project = test::fullProject();
        spoil(project);
        const Result<void> saved = saveProject(project, path);
        REQUIRE_FALSE(saved);
        CHECK(readBytes(path).value() == "earlier work");
        return saved.error().problem;
    };
    CHECK(problemAfter([](Project& p) { p.classes.pop_back(); }) == Problem::BrokenReference);
    CHECK(problemAfter([](Project& p) { p.classes.back().name = "Wall"; }) == Problem::DuplicateName);
    CHECK(problemAfter([](Project& p) { p.pictures.back().bytes.edit() = "<svg"; }) == Problem::BadPicture);
    CHECK(problemAfter([](Project& p) { p.title = "\x01"; }) == Problem::UnwritableText);
    CHECK(problemAfter([](Project& p) { p.speed = 0; }) == Problem::ValueTooSmall);
}

TEST_CASE("A file that cannot be read or written is reported") {
    const QTemporaryDir folder;
    CHECK(readBytes(folder.filePath("missing")).error().problem == Problem::CannotRead);
    CHECK(readBytes(folder.path()).error().problem == Problem::CannotRead);
    CHECK(saveBytes("x", folder.filePath("missing/file")).error().problem == Problem::CannotWrite);
    CHECK(saveBytes("x", folder.path()).error().problem == Problem::CannotWrite);
}

TEST_CASE("Saving through a link changes the file behind it") {
    const QTemporaryDir folder;
    REQUIRE(saveBytes("old", folder.filePath("file")));
    REQUIRE(QFile::link(folder.filePath("file"), folder.filePath("link")));
    REQUIRE(saveBytes("new", folder.filePath("link")));
    CHECK(readBytes(folder.filePath("file")).value() == "new");
}

TEST_CASE("A file's size is bounded on both sides") {
    const QTemporaryDir folder;
    const QString path = folder.filePath("large");
    REQUIRE(saveBytes("", path));
    REQUIRE(QFile::resize(path, limits::fileBytes));
    CHECK(readBytes(path).value().size() == limits::fileBytes);
    REQUIRE(QFile::resize(path, limits::fileBytes + 1));
    CHECK(readBytes(path).error().problem == Problem::FileTooLarge);
}

TEST_CASE("Importing a level changes the scene only when it succeeds") {
    const QTemporaryDir folder;
    const QString path = folder.filePath("level.txt");
    const Project project = test::fullProject();
    Scene scene = project.scenes.back();
    REQUIRE(saveBytes("##\n#x\n", path));
    CHECK(importLevel(path, project, scene).error().problem == Problem::UnknownSymbol);
    CHECK(scene == project.scenes.back());

    REQUIRE(saveBytes("#..\n.B\n", path));
    REQUIRE(importLevel(path, project, scene));
    CHECK((scene.columns == 3 && scene.rows == 2 && scene.placements->size() == 2));
}
