#include "editor/assets/pictures/picture_library.h"

#include "editor/core/text/language.h"

#include <algorithm>

namespace mimica {
namespace {

/// Returns the library's own name for a picture, or an empty text.
QString libraryNameOf(const Picture& picture) {
    for (const std::vector<Picture>* shelf : {&libraryPictures(), &libraryBackdrops()}) {
        if (const auto found = std::ranges::find(*shelf, picture.bytes, &Picture::bytes); found != shelf->end()) {
            return QString::fromStdString(found->name);
        }
    }
    return {};
}

QString stemsOf(const std::vector<Picture>& pictures) {
    QStringList stems;
    for (const Picture& picture : pictures) {
        stems << QString::fromStdString(picture.name).section('-', 0, 0);
    }
    return stems.join(' ');
}

/// Returns a text in lower case, without accents, and with spaces for hyphens.
QString searchable(const QString& text) {
    QString plain = text.normalized(QString::NormalizationForm_KD).toCaseFolded().replace('-', ' ');
    return plain.removeIf([](QChar letter) { return letter.isMark(); });
}

} // namespace

std::vector<PictureLibrary::Group> PictureLibrary::categories(PictureUse use) {
    if (use == PictureUse::Backdrop) {
        return {{tr("Places"), stemsOf(libraryBackdrops())}, {tr("Floors"), stemsOf(libraryFloors())}};
    }
    return {{tr("People"), "director hero person robot walker worker"},
            {tr("Animals"), "ant bee bird cat dog firefly fish frog moth sheep snake swift turtle wolf"},
            {tr("Monsters"), "alien ghost invader pacman robot slime"},
            {tr("Food"), "apple banana basket carrot pill vitamin"},
            {tr("Vehicles"), "car rocket ship truck"},
            {tr("Game pieces"),
             "ball balloon basket bin block bomb box camera cell coin door explosion flag goal heart "
             "key paddle racket shield shot spikes star"},
            {tr("Scenery"), "ash brick cloud dirt door fire flower grass house lily log nest platform road rock sand "
                            "tile tree wall water"},
            {tr("Science"), "cell particle square thermometer"}};
}

std::vector<PictureLibrary::Group> PictureLibrary::roles() {
    // These are words that a child may search for, although no picture is called so.
    return {{tr("player, boy, girl"), "hero person worker"},
            {tr("enemy"), "alien ghost invader slime wolf"},
            {tr("spaceship"), "rocket ship"},
            {tr("bullet, laser"), "shot"},
            {tr("bat, paddle, pong, breakout"), "ball block paddle racket"},
            {tr("brick, square"), "block tile wall"},
            {tr("fruit"), "apple banana"},
            {tr("rubbish, trash"), "bin"},
            {tr("money, treasure"), "coin key star"},
            {tr("ground, floor"), "dirt grass platform road sand tile"}};
}

QStringList PictureLibrary::titlesFor(const Picture& picture, const std::vector<Group>& groups) {
    const QString stem = libraryNameOf(picture).section('-', 0, 0);
    QStringList titles;
    for (const Group& group : groups) {
        if (group.stems.split(' ').contains(stem)) {
            titles << group.title;
        }
    }
    return titles;
}

QStringList PictureLibrary::categoriesFor(PictureUse use) {
    QStringList titles;
    std::ranges::transform(categories(use), std::back_inserter(titles), &Group::title);
    return titles;
}

QStringList PictureLibrary::categoriesOf(const Picture& picture, PictureUse use) {
    return titlesFor(picture, categories(use));
}

QString PictureLibrary::searchWordsOf(const Picture& picture, PictureUse use) {
    const QStringList names{QString::fromStdString(picture.name),
                            QString::fromStdString(language::ofContent(picture.name))};
    return (names + categoriesOf(picture, use) + titlesFor(picture, roles())).join(' ');
}

bool PictureLibrary::matches(const QString& words, const QString& query) {
    const QString known = ' ' + searchable(words);
    return std::ranges::all_of(searchable(query).split(' ', Qt::SkipEmptyParts), [&](const QString& word) {
        // A plural finds its singular too.
        return known.contains(' ' + word) ||
               (word.size() > 3 && word.endsWith('s') && known.contains(' ' + word.chopped(1)));
    });
}

std::optional<Artwork> PictureLibrary::flipBookOf(const Picture& picture) {
    const QString name = libraryNameOf(picture);
    const auto second = std::ranges::find(libraryPictures(), name.toStdString() + "-2", &Picture::name);
    if (second == libraryPictures().end()) {
        return std::nullopt;
    }
    const bool walks = name == "hero" || name == "cat";
    Artwork artwork =
        Artwork::ofFrames({picture, *second}, walks ? Flipping::When::WhileMoving : Flipping::When::Always);
    artwork.turning = turningOf(picture);
    return artwork;
}

bool PictureLibrary::isFurtherFrame(const Picture& picture) {
    return libraryNameOf(picture).endsWith("-2");
}

} // namespace mimica
