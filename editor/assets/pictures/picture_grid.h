#pragma once

#include "asmobj/visual/edit/class_pictures.h"
#include "editor/assets/pictures/picture_files.h"
#include "editor/assets/pictures/picture_target.h"

#include <QWidget>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

class QLabel;
class QListWidget;

namespace mimica {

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
    /// one. Returns std::nullopt for a picture of the project or the library.
    [[nodiscard]] std::optional<PictureSet> currentPictureSet() const;
    /// Whether the current picture was painted here, and so exists nowhere else.
    [[nodiscard]] bool isPainted() const;

    /// Adds pictures that belong together, such as the frames of a GIF, and selects the first.
    void addImported(const std::vector<Picture>& pictures);
    /// Shows a message under the grid, or hides the message if the text is empty.
    void remark(const QString& text);

Q_SIGNALS:
    void chosen();

private:
    struct Entry {
        Picture picture;
        /// The pictures that this one came with. Null for a picture of the project or the library.
        std::shared_ptr<const PictureSet> pictureSet;
        std::size_t placeInPictureSet = 0;
        bool painted = false;
    };

    [[nodiscard]] const Entry* currentEntry() const;
    void listKnownPictures();
    void insert(int row, Entry entry);
    void addPictureSet(const PictureSet& pictureSet, bool painted);
    void paint(const PictureSet& start);

    PictureTarget mTarget;
    /// One entry for each row of the list, except the "no picture" row, which comes first.
    std::vector<Entry> mEntries;
    int mFirstRow;
    QListWidget* mList;
    QLabel* mProblem;
};

using PictureCallback = std::function<void(const std::optional<Picture>&)>;

/// Opens a dialog in which one click chooses a picture. `then` is not called if the dialog is cancelled.
void choosePicture(QWidget* parent, const PictureTarget& target, const QString& noneText, const PictureCallback& then);

} // namespace mimica
