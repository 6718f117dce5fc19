#pragma once

#include "editor/assets/pictures/picture_files.h"

#include <QWidget>

class QButtonGroup;
class QLineEdit;

namespace mimica {

/// A search field and a row of categories, which narrow a list of pictures. Using either one clears the other.
class PictureFilter : public QWidget {
    Q_OBJECT

public:
    explicit PictureFilter(PictureUse use, QWidget* parent = nullptr);

    /// `isOwn` says that the picture is the project's, or has just been brought in or painted.
    [[nodiscard]] bool admits(const Picture& picture, bool isOwn) const;
    [[nodiscard]] bool admitsAll() const;
    [[nodiscard]] QString query() const;
    void clear();

Q_SIGNALS:
    void changed();
    /// Enter was pressed in the search field.
    void entered();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    PictureUse mUse;
    QLineEdit* mSearch;
    /// The buttons for all pictures, for the user's own, and then for each category.
    QButtonGroup* mCategories;
};

} // namespace mimica
