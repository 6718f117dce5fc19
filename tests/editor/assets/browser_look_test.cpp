#include "editor/assets/pictures/picture_files.h"
#include "stage/media/picture_loader.h"
#include "tests/editor/support/command_sandbox.h"
#include "tests/support/catch.h"
#include "tests/support/faults.h"

#include <QImage>
#include <QImageReader>
#include <QPainter>

using namespace mimica;
using namespace mimica::test;

namespace {

QImage drawn(const std::string& name) {
    return renderPicture(importPicture(QString::fromStdString(faultPath("pictures/" + name))).value(), {100, 100});
}

} // namespace

TEST_CASE("An SVG picture is drawn as rsvg-convert draws it") {
    const std::string name = GENERATE("clip", "mask", "symbol", "rgba", "two-lines", "offpage", "embedded-gif");
    const Sandbox box;
    const QString path = QString::fromStdString(faultPath("pictures/" + name + ".svg"));
    REQUIRE(box.execute("rsvg-convert", {"--width=100", "--keep-aspect-ratio", "--output=out.png", path}).status == 0);
    const QImage page(box.path("out.png"));
    QImage expected(100, 100, QImage::Format_ARGB32_Premultiplied);
    expected.fill(Qt::transparent);
    QPainter(&expected).drawImage(0, (100 - page.height()) / 2, page);
    const QImage image = drawn(name + ".svg");
    int different = 0;
    int inked = 0;
    for (int index = 0; index < 100 * 100; ++index) {
        const QRgb one = image.pixel(index % 100, index / 100);
        const QRgb other = expected.pixel(index % 100, index / 100);
        inked += qAlpha(one) > 0 ? 1 : 0;
        different += std::ranges::any_of(std::array{0U, 8U, 16U, 24U}, [&](unsigned shift) {
            return std::abs(static_cast<int>(one >> shift & 255U) - static_cast<int>(other >> shift & 255U)) > 8;
        });
    }
    CAPTURE(name);
    CHECK(different == 0);
    CHECK(inked > 300);
}

TEST_CASE("An SVG picture fills its place however it gives its size") {
    const std::string size =
        GENERATE("viewBox='0 0 8 8'", "width='8' height='8'", "width='1in' height='1in' viewBox='0 0 8 8'",
                 "width='100%' height='100%' viewBox='0 0 8 8'", "");
    const std::string space = GENERATE("xmlns='http://www.w3.org/2000/svg' ", "");
    const Picture picture{.bytes = Shared("<svg " + space + size + "><rect width='8' height='8' fill='red'/></svg>")};
    const QImage image = renderPicture(picture, {40, 40});
    CAPTURE(space, size);
    CHECK(image.pixelColor(1, 1) == Qt::red);
    CHECK(image.pixelColor(38, 38) == Qt::red);
}

TEST_CASE("A style sheet in an SVG picture reaches no other file") {
    const Sandbox box;
    box.write("red.css", "rect { fill: red }");
    const Picture picture{
        .bytes =
            Shared("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 8'><style>@import url('file://" +
                   box.path("red.css").toStdString() + "');</style><rect width='8' height='8' fill='blue'/></svg>")};
    CHECK(renderPicture(picture, {8, 8}).pixelColor(4, 4) == Qt::blue);
}

TEST_CASE("A scanned page is a picture") {
    CHECK(drawn("a4-600dpi.png").pixelColor(50, 50).alpha() == 255);
}

TEST_CASE("Each frame of a GIF has its own colours") {
    const Sandbox box;
    REQUIRE(box.mimica({"film", QString::fromStdString(faultPath("projects/flash.mimica")), "--fps", "5", "--size",
                        "64x36", "-o", "flash.gif"})
                .status == 0);
    std::string sky;
    QImageReader reader(box.path("flash.gif"));
    for (QImage frame; reader.read(&frame);) {
        const char* time = frame.pixelColor(32, 18).lightness() > 128 ? "day " : "night ";
        sky += sky.ends_with(time) ? "" : time;
    }
    CHECK(sky == "day night day ");
}
