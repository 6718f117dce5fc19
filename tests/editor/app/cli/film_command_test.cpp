#include "tests/editor/support/command_sandbox.h"
#include "tests/support/catch.h"

#include <QDir>
#include <QImage>
#include <QJsonDocument>

using namespace mimica::test;

namespace {

QString samplePath(const char* name) {
    return QString(MIMICA_SOURCE_DIR "/projects/%1.mimica").arg(name);
}

QJsonObject film(const Sandbox& box, const QStringList& arguments) {
    const Finished finished = box.mimica(QStringList("film") + arguments);
    REQUIRE(finished.errors == "");
    REQUIRE(finished.status == 0);
    return QJsonDocument::fromJson(QByteArray::fromStdString(finished.output)).object();
}

QStringList filesIn(const Sandbox& box, const QString& folder = ".") {
    return QDir(box.path(folder)).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

} // namespace

TEST_CASE("ffprobe reads a film with the expected size and frames") {
    const Sandbox box;
    // No name is an option, a protocol or a command to ffmpeg.
    const QString name = GENERATE("out.mp4", "out.gif", "-y http:$(x) %d 'é'.MP4");
    // Ten steps at five a second, and the frame at the start.
    const QJsonObject json =
        film(box, {samplePath("pacman"), "--steps", "10", "--fps", "25", "--size", "320x180", "--output=" + name});
    CHECK(jsonText(json["film"]) == "{\"fps\":25,\"frames\":51,\"height\":180,\"width\":320}");
    CHECK(box.execute("ffprobe", {"-v", "error", "-count_frames", "-select_streams", "v", "-show_entries",
                                  "stream=width,height,nb_read_frames", "-of", "csv=p=0", "file:" + box.path(name)})
              .output == "320,180,51\n");
    CHECK(filesIn(box).size() == 2);
}

TEST_CASE("Filming takes the options of a run and does not change it") {
    const Sandbox box;
    const QStringList options{samplePath("pacman"), "--keys", "Left - - Up - -", "--seed", "7", "--agents"};
    const QStringList small{"--fps", "10", "--size", "160x90"};
    QJsonObject json = film(box, options + small + QStringList{"--camera", "Eyes", "-o", "eyes"});
    json.remove("film");
    CHECK(jsonText(json) == jsonText(box.run(options)));
    film(box, options + small + QStringList{"-o", "above"});
    REQUIRE(filesIn(box, "eyes").size() == 13);
    CHECK(QImage(box.path("eyes/frame-000013.png")).size() == QSize(160, 90));
    CHECK(box.read("eyes/frame-000002.png") != box.read("above/frame-000002.png"));
    CHECK(box.read("above/frame-000002.png") != box.read("above/frame-000001.png"));
    CHECK(box.read("above/frame-000002.png") != box.read("above/frame-000003.png"));
}

TEST_CASE("A storyboard and a timeline know their own length") {
    const Sandbox box;
    const QStringList options{samplePath("bouncing-ball"), "--fps", "3", "--size", "64x36", "-o", "frames"};
    CHECK(film(box, options).value("film")["frames"] == 14);
    box.write("frames/notes.txt", "Mine");
    CHECK(film(box, options + QStringList("--timeline")).value("film")["frames"] == 13);
    CHECK(filesIn(box, "frames").size() == 14);
    CHECK(box.read("frames/notes.txt") == "Mine");
}

TEST_CASE("A film that cannot be made says why, and replaces nothing") {
    const Sandbox box;
    box.write("old.mp4", "Old");
    const auto refusal = [&](int status, const QStringList& options) {
        return box.refusal(status, QStringList{"film", "coins.mimica"} + options);
    };
    CHECK_THAT(refusal(1, {"-o", "old.mp4"}), hasText("nothing to film"));
    CHECK_THAT(refusal(1, {"-o", "old.mp4", "--timeline"}), hasText("nothing to film"));
    CHECK_THAT(refusal(1, {"-o", "old.mp4", "--steps", "2", "--camera", "Hero"}), hasText("no camera called “Hero”"));
    CHECK_THAT(refusal(1, {"-o", "old.avi", "--steps", "2"}), hasText("neither an .mp4"));
    CHECK_THAT(refusal(1, {"-o", "no/such/out.mp4", "--steps", "2"}), hasText("no/such/out.mp4"));
    CHECK_THAT(refusal(1, {"-o", "old.mp4", "--steps", "100000000"}), hasText("999999"));
    CHECK_THAT(refusal(2, {"-o", "old.mp4", "--steps", "2", "--size", "101x50"}), hasText("both even"));
    CHECK_THAT(refusal(2, {"-o", "old.mp4", "--steps", "2", "--timeline"}), hasText("excludes"));
    CHECK_THAT(refusal(2, {"-o", "coins.mimica", "--steps", "2"}), hasText("overwrite"));

    const QStringList bare{
        "PATH=" + box.path("nowhere"), Sandbox::program(), "film", "coins.mimica", "--steps", "1", "-o"};
    const Finished without = box.execute("env", bare + QStringList("old.mp4"));
    CHECK(without.status == 1);
    CHECK_THAT(without.errors, hasText("need the program ffmpeg"));
    CHECK(box.read("old.mp4") == "Old");
    CHECK(filesIn(box) == QStringList{"coins.mimica", "old.mp4"});
    CHECK(box.execute("env", bare + QStringList("frames")).status == 0);
}

TEST_CASE("Memory does not grow with the length of a film") {
    const Sandbox box;
    const QString output = GENERATE("out.mp4", "out.gif");
    // The larger of Mimica's peak and ffmpeg's. The sanitizer would keep what has been freed.
    const auto kilobytes = [&](const char* steps) {
        const Finished finished =
            box.execute("env", {"ASAN_OPTIONS=quarantine_size_mb=0", "time", "-f", "%M", Sandbox::program(), "film",
                                samplePath("walkers"), "--steps", steps, "--size", "320x180", "-o", output});
        REQUIRE(finished.status == 0);
        return std::stol(finished.errors);
    };
    // Kept, the further frames would take over 100 MB.
    CHECK(kilobytes("150") - kilobytes("25") < 15'000);
}

TEST_CASE("A film can show the dashboard beside the stage, and its charts move") {
    const Sandbox box;
    const QStringList options{samplePath("forest-fire"), "--steps", "20", "--fps", "2", "--size", "640x360"};
    film(box, options + QStringList{"-o", "plain"});
    film(box, options + QStringList{"--dashboard", "-o", "charts"});
    const QStringList frames = filesIn(box, "charts");
    REQUIRE(frames == filesIn(box, "plain"));
    const auto rightEdge = [&](const QString& path) { return QImage(box.path(path)).copy(560, 0, 80, 360); };
    CHECK(rightEdge("charts/" + frames.first()) != rightEdge("plain/" + frames.first()));
    CHECK(rightEdge("charts/" + frames.first()) != rightEdge("charts/" + frames.last()));
}
