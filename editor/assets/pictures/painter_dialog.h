#pragma once

#include "editor/assets/pictures/artwork.h"
#include "editor/assets/pictures/picture_target.h"

#include <QDialog>

#include <functional>

class QLabel;

namespace mimica {

class Canvas;
class PaintDocument;
class PictureImporter;
class Workspace;

/// The dialog for painting pictures. It does not change the project itself, but passes the result to a callback.
class PainterDialog : public QDialog {
    Q_OBJECT

public:
    /// Adds a painting to a project.
    using PlaceCallback = std::function<void(Project&, const Artwork&)>;
    /// Receives the result, which has at least one picture. If it returns an error, the dialog stays open.
    using KeepCallback = std::function<Result<void>(const Artwork&)>;

    /// `place` adds the painting to the project in a safety copy, and when Undo brings back a discarded painting. The
    /// default is placeAnywhere().
    PainterDialog(const PictureTarget& target, const Artwork& start, KeepCallback keep, QWidget* parent,
                  PlaceCallback place = {});

    /// Adds a painting that has no destination yet: a character's pictures become a new class, and any other picture
    /// joins the project's pictures.
    static void placeAnywhere(Project& project, const Artwork& artwork, PictureUse use);

    /// Opens the dialog on all the pictures of a class. Keeping them is one undo step.
    static PainterDialog& openFor(Workspace& workspace, Id type, QWidget* parent);
    /// Asks whether to keep the picture that a closing dialog holds. Keeping it accepts `dialog`, and discarding it
    /// rejects `dialog`.
    static void askBeforeLeaving(QDialog& dialog);

    /// Starts a flip-book, unless the pictures have one.
    void startFlipBook();

    void accept() override;
    void reject() override;

private:
    [[nodiscard]] QLayout* makeCommands(PictureImporter& importer);
    [[nodiscard]] QLayout* makeEnding();
    void askForStart();
    void takeImported(const ImportedPictures& imported);
    void askHowToCut();

    PictureTarget mTarget;
    KeepCallback mKeep;
    ImportedPictures mLatestImport;
    PaintDocument* mPainting;
    Canvas* mCanvas;
    QLabel* mProblem;
};

} // namespace mimica
