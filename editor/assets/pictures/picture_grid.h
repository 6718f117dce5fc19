#pragma once

#include "asmobj/visual/edit/class_pictures.h"
#include "editor/assets/pictures/picture_files.h"
#include "editor/assets/pictures/subject.h"

#include <QWidget>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

class QLabel;
class QListWidget;

namespace mimica {

/// Pictures to choose from: none, the project's own, the library's, and any that is brought in or painted.
class PictureGrid : public QWidget {
    Q_OBJECT

public:
    /// `noneText` says what having no picture means. Without one, a picture must be chosen and none can be painted.
    PictureGrid(const Subject& subject, const QString& noneText, QWidget* parent = nullptr);

    [[nodiscard]] std::optional<Picture> current() const;
    /// The current picture as the usual one, with those that came with it. None for the project's and the library's.
    [[nodiscard]] std::optional<Outfit> currentOutfit() const;
    /// Whether the current picture was painted here, and so exists nowhere else.
    [[nodiscard]] bool isPainted() const;

    /// Adds pictures that belong together, such as the frames of a GIF, and goes to the first.
    void addImported(const std::vector<Picture>& pictures);
    void remark(const QString& text);

Q_SIGNALS:
    void chosen();

private:
    struct Entry {
        Picture picture;
        /// Null for the project's and the library's.
        std::shared_ptr<const Outfit> outfit;
        std::size_t placeInOutfit = 0;
        bool painted = false;
    };

    [[nodiscard]] const Entry* currentEntry() const;
    void listKnownPictures();
    void insert(int row, Entry entry);
    void addOutfit(const Outfit& outfit, bool painted);
    void paint(const Outfit& start);

    Subject mSubject;
    /// One for each row of the list but "none", which comes first.
    std::vector<Entry> mEntries;
    int mFirstRow;
    QListWidget* mList;
    QLabel* mProblem;
};

using PictureCallback = std::function<void(const std::optional<Picture>&)>;

/// Opens a dialog in which one click chooses. `then` is not called where it is cancelled.
void choosePicture(QWidget* parent, const Subject& subject, const QString& noneText, const PictureCallback& then);

} // namespace mimica
