#pragma once

#include "editor/assets/pictures/artwork.h"
#include "editor/assets/pictures/picture_files.h"
#include "editor/assets/pictures/picture_target.h"

#include <QWidget>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

class QCheckBox;
class QLabel;
class QListWidget;

namespace mimica {

class PictureFilter;

/// A grid of pictures to choose from: no picture, the project's own, the library's, and any that the user imports or
/// paints.
class PictureGrid : public QWidget {
    Q_OBJECT

public:
    /// `noneText` labels the entry for having no picture. If it is empty, that entry and the "Paint my own" button are
    /// left out.
    PictureGrid(const PictureTarget& target, const QString& noneText, QWidget* parent = nullptr);

    [[nodiscard]] std::optional<Picture> current() const;
    /// Returns the pictures that were imported or painted together with the current one, which is marked as the usual
    /// one. Returns std::nullopt for a picture of the project or the library, unless it is wanted as a flip-book.
    [[nodiscard]] std::optional<Artwork> currentArtwork() const;
    /// Whether the current picture was painted here, and so exists nowhere else.
    [[nodiscard]] bool isPainted() const;

    /// Adds pictures that belong together, such as the frames of a GIF, and selects the first. It offers to cut up a
    /// sprite sheet.
    void addImported(const ImportedPictures& imported);
    /// Shows a message under the grid, or hides the message if the text is empty.
    void remark(const QString& text);

Q_SIGNALS:
    void chosen();

private:
    struct Entry {
        Picture picture;
        /// The pictures that this one came with. Null for a picture of the project or the library.
        std::shared_ptr<const Artwork> artwork;
        std::size_t placeInArtwork = 0;
        bool painted = false;
        /// False for a picture that only the library has.
        bool isOwn = true;
    };

    [[nodiscard]] const Entry* currentEntry() const;
    void listKnownPictures();
    void insert(int row, Entry entry);
    [[nodiscard]] QLayout* makeCommands(bool canPaint);
    /// Shows only the pictures that the filter admits.
    void narrow();
    void chooseFirstShown();
    /// Shows the commands that suit the current picture.
    void followCurrent();
    void addArtwork(const Artwork& artwork, bool painted);
    void addFrames(std::vector<Picture> frames, const std::string& name);
    void paint(const Artwork& start);

    PictureTarget mTarget;
    /// One entry for each row of the list, except the "no picture" row, which comes first.
    std::vector<Entry> mEntries;
    int mFirstRow;
    ImportedPictures mLatestImport;
    PictureFilter* mFilter;
    QListWidget* mList;
    QLabel* mNothingFound;
    QWidget* mPaintOver = nullptr;
    QWidget* mCut = nullptr;
    QCheckBox* mFlips = nullptr;
    QLabel* mProblem;
};

using PictureCallback = std::function<void(const std::optional<Picture>&)>;

/// Opens a dialog in which one click chooses a picture. `then` is not called if the dialog is cancelled.
void choosePicture(QWidget* parent, const PictureTarget& target, const QString& noneText, const PictureCallback& then);

} // namespace mimica
