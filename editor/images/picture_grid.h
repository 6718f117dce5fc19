#pragma once

#include "asmobj/visual/project.h"

#include <QWidget>

#include <functional>

class QLabel;
class QListWidget;

namespace mimica {

/// Pictures to choose from: none, the project's own, the library's, and any file.
class PictureGrid : public QWidget {
    Q_OBJECT

public:
    /// `noneText` says what having no picture means.
    PictureGrid(const Project& project, const QString& noneText, QWidget* parent = nullptr);

    [[nodiscard]] std::optional<Picture> current() const;

Q_SIGNALS:
    void chosen();

private:
    void add(const Picture& picture);
    void addFile(const QString& path);

    /// Row 0 of the list is "none"; row n is picture n - 1.
    std::vector<Picture> mPictures;
    QListWidget* mList;
    QLabel* mProblem;
};

/// Opens a dialog in which one click chooses. `then` is not called where it is cancelled.
void choosePicture(QWidget* parent, const Project& project, const QString& noneText,
                   const std::function<void(const std::optional<Picture>&)>& then);

} // namespace mimica
