#include "editor/assets/pictures/picture_files.h"
#include "stage/media/picture_loader.h"
#include "stage/render/sprite.h"
#include "tests/support/catch.h"

#include <set>

using namespace mimica;

namespace {

template <typename Colour>
QImage patterned(int side, const Colour& colourAt) {
    QImage image(side, side, QImage::Format_RGB32);
    for (int pixel = 0; pixel < side * side; ++pixel) {
        image.setPixel(pixel % side, pixel / side, colourAt(pixel % side, pixel / side));
    }
    return image;
}

QImage chequered(int side, int square) {
    return patterned(
        side, [=](int x, int y) { return (x / square + y / square) % 2 == 0 ? qRgb(255, 0, 0) : qRgb(0, 0, 255); });
}

std::size_t coloursIn(const QImage& image) {
    std::set<QRgb> colours;
    for (int pixel = 0; pixel < image.width() * image.height(); ++pixel) {
        colours.insert(image.pixel(pixel % image.width(), pixel / image.width()));
    }
    return colours.size();
}

Picture broughtIn(const QImage& image) {
    return importPictures({{"art", *pictureOf(image, {}).bytes}}, PictureUse::Character).value().pictures.at(0);
}

} // namespace

TEST_CASE("Pixel art stays sharp at any size, also if it was saved enlarged") {
    for (const Picture& art :
         {broughtIn(chequered(16, 1)), broughtIn(chequered(160, 10)), broughtIn(chequered(1200, 75))}) {
        for (const double scale : {1.1, 2.37, 6.0}) {
            CHECK(coloursIn(bitmapOf({&art}, scale)) == 2);
        }
        CHECK(coloursIn(renderPicture(art, {333, 211}, Fit::Cover)) == 2);
    }
}

TEST_CASE("Pixel art is told from photographs and paintings, which stay smooth") {
    const QImage photograph = patterned(24, [](int x, int y) { return qRgb(10 * x, 10 * y, 0); });
    CHECK(coloursIn(renderPicture(broughtIn(photograph), {200, 200})) > coloursIn(photograph));
    CHECK(coloursIn(renderPicture(broughtIn(chequered(512, 37)), {1300, 1300})) > 2);
}
