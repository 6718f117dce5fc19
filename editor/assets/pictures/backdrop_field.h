#pragma once

#include "asmobj/visual/project/project.h"
#include "editor/assets/pictures/picture_target.h"

#include <QWidget>

#include <functional>
#include <optional>

class QCheckBox;
class QLabel;
class QPushButton;

namespace mimica {

class Draft;

/// Chooses or paints a scene's backdrop.
class BackdropField : public QWidget {
    Q_OBJECT

public:
    /// `draft` gives the scene's size and colour as the form round this field has them.
    BackdropField(Document& document, const Scene& scene, std::function<Scene()> draft, QWidget* parent = nullptr);

    void applyTo(Project& project, Scene& scene) const;
    /// Whether the field holds a picture that is neither in the project nor in the library.
    [[nodiscard]] bool holdsNewPicture() const;

private:
    [[nodiscard]] PictureTarget target() const;
    void take(const std::optional<Picture>& picture);
    void choose(const std::optional<Picture>& picture);
    void paint();

    Document& mDocument;
    std::vector<Picture> mKnown;
    std::function<Scene()> mDraft;
    /// The chosen picture. It keeps its id when it is painted on.
    std::optional<Picture> mPicture;
    QLabel* mPreview;
    QCheckBox* mTiled;
    QPushButton* mRemove;
    QLabel* mProblem;
    /// Lets safety copies and Undo keep a new picture that is not in the project yet.
    Draft* mUnkept = nullptr;
};

/// Gives a scene a backdrop, or removes it for std::nullopt. A picture with the old backdrop's id replaces that
/// picture's contents, unless something else uses it too.
void setBackdrop(Project& project, Scene& scene, const std::optional<Picture>& picture);

} // namespace mimica
