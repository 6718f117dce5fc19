#include "editor/document/files.h"
#include "editor/images/picture_files.h"
#include "stage/picture_loader.h"
#include "tests/support/catch.h"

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
    CHECK(importPicture(folder.filePath("notes.png")).error().problem == Problem::BadPicture);
}
