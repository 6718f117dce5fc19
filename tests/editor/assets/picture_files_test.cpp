#include "editor/assets/pictures/picture_files.h"
#include "editor/core/files/files.h"
#include "stage/media/picture_loader.h"
#include "tests/support/catch.h"

#include <QBuffer>
#include <QImage>
#include <QImageWriter>
#include <QTemporaryDir>

using namespace mimica;

namespace {

Result<Picture> importSvg(const std::string& inside) {
    const QTemporaryDir folder;
    REQUIRE(saveBytes(R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )"
                      R"(viewBox="0 0 10 10">)" +
                          inside + "</svg>",
                      folder.filePath("my drawing.SVG")));
    return importPicture(folder.filePath("my drawing.SVG"));
}

} // namespace

TEST_CASE("An SVG is imported unless it is broken or refers to another file") {
    const Picture picture = importSvg(R"(<rect width="10" height="10" fill="red"/>)").value();
    CHECK(picture.name == "my drawing");
    CHECK(renderPicture(picture, {4, 4}).pixelColor(2, 2) == Qt::red);
    CHECK(importSvg("<rect").error().problem == Problem::BadPicture);
    CHECK(importSvg(R"(<image xlink:href="other.png" width="5" height="5"/>)").error().problem ==
          Problem::PictureReachesOutside);
}

TEST_CASE("An SVG that would take for ever to draw, or all memory, is refused") {
    const auto doubling = [](int levels) {
        QString shapes = R"(<rect id="n0" width="10" height="10"/>)";
        for (int level = 1; level <= levels; ++level) {
            shapes += QString(R"(<g id="n%1"><use xlink:href="#n%2"/><use xlink:href="#n%2"/></g>)")
                          .arg(level)
                          .arg(level - 1);
        }
        return shapes.toStdString();
    };
    CHECK(importSvg(doubling(5)));
    CHECK(importSvg(doubling(60)).error().problem == Problem::PictureTooIntricate);
    CHECK(importSvg(R"(<g id="a"><use xlink:href="#a"/></g>)").error().problem == Problem::PictureTooIntricate);

    QImage blank(4000, 4000, QImage::Format_Mono);
    blank.fill(0);
    QBuffer png;
    REQUIRE(blank.save(&png, "png"));
    const std::string image = R"(<image width="5" height="5" xlink:href="data:image/png;base64,)" +
                              png.data().toBase64().toStdString() + "\"/>";
    CHECK(importSvg(image + image));
    CHECK(importSvg(image + image + image).error().problem == Problem::PictureTooIntricate);
}

TEST_CASE("An SVG may declare entities as drawing programs do, but none outside itself") {
    const auto check = [](const std::string& entity, const std::string& text) {
        return checkPicture({.name = "a",
                             .bytes = Shared("<!DOCTYPE svg PUBLIC '-//W3C//DTD SVG 1.1//EN' 'svg11.dtd' [<!ENTITY e " +
                                             entity + ">]><svg viewBox='0 0 1 1'><desc>" + text + "</desc></svg>")});
    };
    CHECK(check("'words'", "&e;"));
    CHECK(check("SYSTEM 'other.txt'", "&e;").error().problem == Problem::PictureReachesOutside);
    CHECK(check("'" + std::string(4000, 'x') + "'", QByteArray("&e;").repeated(1'000'000).toStdString())
              .error()
              .problem == Problem::PictureTooIntricate);
}

TEST_CASE("A photo is imported upright and scaled down") {
    const QTemporaryDir folder;
    QImage photo(2000, 1000, QImage::Format_RGB32);
    photo.fill(Qt::blue);
    {
        QImageWriter writer(folder.filePath("photo.jpg"));
        writer.setTransformation(QImageIOHandler::TransformationRotate90);
        REQUIRE(writer.write(photo));
    }
    const Picture picture = importPicture(folder.filePath("photo.jpg")).value();
    CHECK(QImage::fromData(QByteArray::fromStdString(*picture.bytes), "png").size() == QSize(256, 512));

    REQUIRE(saveBytes("not a picture", folder.filePath("notes.png")));
    CHECK(importPicture(folder.filePath("notes.png")).error().problem == Problem::UnknownPictureFormat);
    REQUIRE(saveBytes(picture.bytes->substr(0, 60), folder.filePath("cut.png")));
    CHECK(importPicture(folder.filePath("cut.png")).error().problem == Problem::BadPicture);
}

TEST_CASE("Each frame of a GIF becomes a picture, up to a limit") {
    const auto gifOf = [](std::size_t frames) {
        // One pixel, from a palette of red and blue.
        QByteArray bytes = "GIF89a" + QByteArray::fromHex("01000100800000ff00000000ff");
        for (std::size_t frame = 0; frame < frames; ++frame) {
            bytes += QByteArray::fromHex("21f904000a0000002c00000000010001000002");
            bytes += QByteArray::fromHex(frame % 2 == 0 ? "02440100" : "024c0100");
        }
        return importPictures({{"blink", (bytes + ';').toStdString()}}, PictureUse::Character).value();
    };
    const ImportedPictures two = gifOf(2);
    REQUIRE(two.pictures.size() == 2);
    CHECK_FALSE(two.cutShort);
    CHECK(two.pictures[1].name == "blink 2");
    CHECK(renderPicture(two.pictures[0], {1, 1}).pixelColor(0, 0) == Qt::red);
    CHECK(renderPicture(two.pictures[1], {1, 1}).pixelColor(0, 0) == Qt::blue);
    CHECK(gifOf(mostFrames + 5).pictures.size() == mostFrames);
    CHECK(gifOf(mostFrames + 5).cutShort);
}

TEST_CASE("A WebP is recognised by its content and keeps its transparency") {
    const QTemporaryDir folder;
    QImage image(8, 8, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    image.setPixelColor(1, 1, Qt::green);
    REQUIRE(image.save(folder.filePath("misnamed.png"), "webp", 100));
    const QImage shown = renderPicture(importPicture(folder.filePath("misnamed.png")).value(), {8, 8});
    CHECK(shown.pixelColor(1, 1) == Qt::green);
    CHECK(shown.pixelColor(5, 5).alpha() == 0);
}

TEST_CASE("A deep PNG with a transparent colour is refused, not garbled") {
    QImage image(4, 4, QImage::Format_RGBX64);
    image.fill(Qt::red);
    std::string bytes = *pictureOf(image, {}).bytes;
    CHECK(importPictures({{"deep", bytes}}, PictureUse::Single));
    bytes.insert(bytes.find("IDAT") - 4, QByteArray::fromHex("0000000674524e53ffffffffffff9ebd4b32").toStdString());
    CHECK(importPictures({{"deep", bytes}}, PictureUse::Single).error().problem == Problem::BadPicture);
}
