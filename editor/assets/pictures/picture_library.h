#pragma once

#include "editor/assets/pictures/artwork.h"
#include "editor/assets/pictures/picture_files.h"

#include <QCoreApplication>
#include <QStringList>

namespace mimica {

/// Knows which of the library's pictures belong together. A picture is recognised by its bytes, whatever it is called.
class PictureLibrary {
    Q_DECLARE_TR_FUNCTIONS(mimica::PictureLibrary)

public:
    /// Returns the titles of the categories, in the user's language.
    [[nodiscard]] static QStringList categoriesFor(PictureUse use);
    /// Returns the titles of the categories that hold a picture. One that is not the library's has none.
    [[nodiscard]] static QStringList categoriesOf(const Picture& picture, PictureUse use);
    /// Returns the words by which a search finds a picture: its name, its categories and what it is often used as.
    [[nodiscard]] static QString searchWordsOf(const Picture& picture, PictureUse use);
    /// Whether `words` hold every word of `query`, whatever their case and accents.
    [[nodiscard]] static bool matches(const QString& words, const QString& query);

    /// Returns the flip-book that begins with a picture, if the library has further frames for it.
    [[nodiscard]] static std::optional<Artwork> flipBookOf(const Picture& picture);
    [[nodiscard]] static bool isFurtherFrame(const Picture& picture);

private:
    struct Group {
        QString title;
        /// The first words of the names of its pictures, with spaces between them.
        QString stems;
    };

    [[nodiscard]] static std::vector<Group> categories(PictureUse use);
    [[nodiscard]] static std::vector<Group> roles();
    [[nodiscard]] static QStringList titlesFor(const Picture& picture, const std::vector<Group>& groups);
};

} // namespace mimica
