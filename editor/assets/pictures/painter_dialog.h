#pragma once

#include "asmobj/visual/edit/class_pictures.h"
#include "editor/assets/pictures/subject.h"

#include <QDialog>

#include <functional>

class QLabel;

namespace mimica {

class Canvas;
class Easel;
class PictureInlet;
class Workspace;

/// The painter. It changes nothing itself, but hands over what was painted.
class PainterDialog : public QDialog {
    Q_OBJECT

public:
    /// Adds a painting to a project.
    using Placer = std::function<void(Project&, const Outfit&)>;
    /// Gets at least one picture. A refusal keeps the painter open.
    using Keeper = std::function<Result<void>(const Outfit&)>;

    /// `place` says where the painting goes in a safety copy, and when Undo brings it back; by default,
    /// placeAnywhere().
    PainterDialog(const Subject& subject, const Outfit& start, Keeper keep, QWidget* parent, Placer place = {});

    /// For a painting that has no place yet: a character's becomes a new class, and any other joins the project's
    /// pictures.
    static void placeAnywhere(Project& project, const Outfit& outfit, PictureUse use);

    /// Opens it on all the pictures of a class. Keeping them is one undo step.
    static void openFor(Workspace& workspace, Id type, QWidget* parent);
    /// Asks before a dialog that holds a picture closes without it. Keeping accepts that dialog.
    static void askBeforeLeaving(QDialog& dialog);

    void accept() override;
    void reject() override;

private:
    [[nodiscard]] QLayout* makeCommands(PictureInlet& inlet);
    [[nodiscard]] QLayout* makeEnding();
    void askForStart();

    Subject mSubject;
    Keeper mKeep;
    Easel* mEasel;
    Canvas* mCanvas;
    QLabel* mProblem;
};

} // namespace mimica
