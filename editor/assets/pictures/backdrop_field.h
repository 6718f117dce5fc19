#pragma once

#include "asmobj/visual/project/project.h"
#include "editor/assets/pictures/subject.h"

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
    /// Whether it holds a picture that exists nowhere else.
    [[nodiscard]] bool holdsNewPicture() const;

private:
    [[nodiscard]] Subject subject() const;
    void take(const std::optional<Picture>& picture);
    void choose(const std::optional<Picture>& picture);
    void paint();

    Document& mDocument;
    std::vector<Picture> mKnown;
    std::function<Scene()> mDraft;
    /// Keeps its id while it is painted on.
    std::optional<Picture> mPicture;
    QLabel* mPreview;
    QCheckBox* mTiled;
    QPushButton* mRemove;
    QLabel* mProblem;
    Draft* mUnkept = nullptr;
};

/// Gives a scene a backdrop, or none. A picture with an id is a new state of the old one.
void setBackdrop(Project& project, Scene& scene, const std::optional<Picture>& picture);

} // namespace mimica
