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

/// The dialog for painting pictures. It does not change the project itself, but passes the result to a callback.
class PainterDialog : public QDialog {
    Q_OBJECT

public:
    /// Adds a painting to a project.
    using Placer = std::function<void(Project&, const Outfit&)>;
    /// Receives the result, which has at least one picture. If it returns an error, the dialog stays open.
    using Keeper = std::function<Result<void>(const Outfit&)>;

    /// `place` adds the painting to the project in a safety copy, and when Undo brings back a discarded painting. The
    /// default is placeAnywhere().
    PainterDialog(const Subject& subject, const Outfit& start, Keeper keep, QWidget* parent, Placer place = {});

    /// Adds a painting that has no destination yet: a character's pictures become a new class, and any other picture
    /// joins the project's pictures.
    static void placeAnywhere(Project& project, const Outfit& outfit, PictureUse use);

    /// Opens the dialog on all the pictures of a class. Keeping them is one undo step.
    static void openFor(Workspace& workspace, Id type, QWidget* parent);
    /// Asks whether to keep the picture that a closing dialog holds. Keeping it accepts `dialog`, and discarding it
    /// rejects `dialog`.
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
