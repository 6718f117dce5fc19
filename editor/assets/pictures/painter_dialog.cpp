#include "editor/assets/pictures/painter_dialog.h"

#include "asmobj/visual/edit/edits.h"
#include "editor/assets/pictures/big_tool.h"
#include "editor/assets/pictures/canvas.h"
#include "editor/assets/pictures/flip_book_chooser.h"
#include "editor/assets/pictures/paint_document.h"
#include "editor/assets/pictures/picture_grid.h"
#include "editor/assets/pictures/picture_importer.h"
#include "editor/assets/pictures/picture_library.h"
#include "editor/assets/pictures/picture_strip.h"
#include "editor/assets/pictures/sheet_dialog.h"
#include "editor/assets/pictures/tool_box.h"
#include "editor/assets/pictures/turning_chooser.h"
#include "editor/core/document/draft.h"
#include "editor/core/text/problems.h"
#include "editor/core/widgets/dialogs.h"
#include "editor/core/widgets/portraits.h"
#include "editor/core/workspace/workspace.h"
#include "stage/media/flipped.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>
#include <QShortcut>
#include <QToolButton>

#include <algorithm>
#include <utility>

namespace mimica {

PainterDialog::PainterDialog(const PictureTarget& target, const Artwork& start, KeepCallback keep, QWidget* parent,
                             PlaceCallback place)
    : QDialog(parent), mTarget(target), mKeep(std::move(keep)), mPainting(new PaintDocument(target, start, this)),
      mCanvas(new Canvas(*mPainting, target)), mProblem(controls::paragraph({}, "problem")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(target.use == PictureUse::Backdrop ? tr("Paint a background") : tr("Paint a picture"));
    const bool isCharacter = target.use == PictureUse::Character;
    auto* importer = new PictureImporter(target.use, this);
    connect(importer, &PictureImporter::messageChanged, mProblem, &QLabel::setText);
    connect(importer, &PictureImporter::picturesImported, this, &PainterDialog::takeImported);
    connect(mCanvas, &Canvas::pressed, mProblem, &QLabel::clear);

    auto* draft = new Draft(*mTarget.document, *this, tr("Paint"), [this, place = std::move(place)](Project& project) {
        if (const Artwork artwork = mPainting->artwork();
            !mPainting->history().isClean() && !artwork.pictures.empty()) {
            place ? place(project, artwork) : placeAnywhere(project, artwork, mTarget.use);
        }
    });
    connect(mPainting, &PaintDocument::changed, draft, &Draft::touch);
    connect(this, &QDialog::finished, draft, &Draft::finish);

    auto* tools = new ToolBox;
    mCanvas->setBrush(tools->brush());
    connect(tools, &ToolBox::changed, mCanvas, [this, tools] { mCanvas->setBrush(tools->brush()); });
    connect(mCanvas, &Canvas::picked, tools, &ToolBox::chooseColour);

    auto* middle = new QVBoxLayout;
    middle->addLayout(makeCommands(*importer));
    middle->addWidget(mCanvas, 1);
    auto* panes = new QHBoxLayout;
    panes->setSpacing(12);
    panes->addWidget(tools);
    panes->addLayout(middle, 1);
    if (isCharacter) {
        middle->addWidget(new FlipBookChooser(*mPainting));
        auto* side = new QVBoxLayout;
        side->addWidget(new PictureStrip(*mPainting), 1);
        side->addWidget(new TurningChooser(*mPainting));
        panes->addLayout(side);
    }
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(panes, 1);
    layout->addLayout(makeEnding());
    resize(QSize(target.use == PictureUse::Single ? 880 : 1140, 650).boundedTo(screen()->availableSize()));
    mCanvas->setFocus();
}

QLayout* PainterDialog::makeCommands(PictureImporter& importer) {
    QUndoStack* history = &mPainting->history();
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    const auto add = [&](const QString& icon, const QString& text, const controls::Callback& command) {
        QToolButton* button = bigTool(icon, text, [this, command] {
            mCanvas->finishStroke();
            command();
        });
        row->addWidget(button);
        return button;
    };
    QToolButton* undo = add("undo", tr("Undo"), [history] { history->undo(); });
    QToolButton* redo = add("redo", tr("Redo"), [history] { history->redo(); });
    undo->setEnabled(false);
    redo->setEnabled(false);
    connect(history, &QUndoStack::canUndoChanged, undo, &QWidget::setEnabled);
    connect(history, &QUndoStack::canRedoChanged, redo, &QWidget::setEnabled);
    connect(new QShortcut(QKeySequence::Undo, this), &QShortcut::activated, undo, &QToolButton::click);
    auto* again = new QShortcut(this);
    again->setKeys({Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z});
    connect(again, &QShortcut::activated, redo, &QToolButton::click);
    row->addStretch();
    add("mirror", tr("Mirror"), [this] { mPainting->paint(flipped(mPainting->page().image, Qt::Horizontal)); });
    add("upside-down", tr("Flip over"), [this] { mPainting->paint(flipped(mPainting->page().image, Qt::Vertical)); });
    add("new", tr("Clear"), [this] { mPainting->clear(); });
    row->addStretch();
    add("picture", tr("Library"), [this] { askForStart(); })->setToolTip(tr("Start from a picture that is ready"));
    add("open", tr("File"), [&importer] { importer.askForFile(); })->setToolTip(tr("Bring in a picture from a file"));
    add("paste", tr("Paste"), [&importer] { importer.paste(); });
    if (mTarget.use == PictureUse::Character) {
        add("cut-sheet", tr("Cut up"), [this] {
            askHowToCut();
        })->setToolTip(tr("Cut a sheet of pictures into frames"));
    }
    return row;
}

QLayout* PainterDialog::makeEnding() {
    auto* row = new QHBoxLayout;
    row->addWidget(controls::paragraph(mCanvas->accessibleDescription(), "hint"), 1);
    row->addWidget(mProblem, 1);
    row->addWidget(controls::button({}, tr("Cancel"), "", [this] { reject(); }));
    row->addWidget(controls::button("done", tr("Keep it"), "green", [this] { accept(); }));
    return row;
}

void PainterDialog::placeAnywhere(Project& project, const Artwork& artwork, PictureUse use) {
    const std::string name = tr("My picture").toStdString();
    if (use == PictureUse::Character) {
        std::vector<std::string> taken;
        std::ranges::transform(project.classes, std::back_inserter(taken), &CharacterClass::name);
        applyArtwork(project, edits::addClass(project, edits::freshName(name, taken), rootClassId), artwork);
        return;
    }
    for (Picture picture : artwork.pictures) {
        picture.name = picture.name.empty() ? name : picture.name;
        edits::addPicture(project, std::move(picture));
    }
}

void PainterDialog::askForStart() {
    PictureTarget one = mTarget;
    one.use = one.use == PictureUse::Character ? PictureUse::Single : one.use;
    choosePicture(this, one, {}, [this](const std::optional<Picture>& picture) {
        if (picture) {
            mTarget.use == PictureUse::Character ? mPainting->add({*picture}) : mPainting->startFrom(*picture);
        }
    });
}

void PainterDialog::takeImported(const ImportedPictures& imported) {
    if (mTarget.use != PictureUse::Character) {
        mPainting->startFrom(imported.pictures.front());
        return;
    }
    mLatestImport = imported;
    mPainting->add(imported.pictures);
    SheetDialog::offerFor(imported, this,
                          [this](const std::vector<Picture>& frames) { mPainting->replaceByFrames(frames); });
}

void PainterDialog::askHowToCut() {
    const PaintDocument::Page& page = mPainting->page();
    const bool isStoredBitmap =
        !page.painted && page.picture.format == PictureFormat::Png && !page.picture.bytes->empty();
    SheetDialog::openFor(isStoredBitmap ? page.picture : pictureOf(page.image, {}), mLatestImport, this,
                         [this](const std::vector<Picture>& frames) { mPainting->replaceByFrames(frames); });
}

void PainterDialog::startFlipBook() {
    if (mPainting->flipping().when == Flipping::When::Never) {
        const std::optional<Artwork> ready = PictureLibrary::flipBookOf(mPainting->page().picture);
        mPainting->setFlipping(ready ? ready->flipping : Flipping{Flipping::When::Always});
    }
}

void PainterDialog::accept() {
    mCanvas->finishStroke();
    Artwork artwork = mPainting->artwork();
    if (artwork.pictures.empty()) {
        mProblem->setText(tr("There is nothing to keep yet. Paint something first."));
        return;
    }
    // Only other pictures need a default name, since a character's pictures are named after its class.
    if (Picture& only = artwork.pictures.front(); mTarget.use != PictureUse::Character && only.name.empty()) {
        only.name = (mTarget.use == PictureUse::Backdrop ? tr("background") : tr("drawing")).toStdString();
    }
    if (const Result<void> kept = mKeep(artwork)) {
        QDialog::accept();
    } else {
        mProblem->setText(describe(kept.error()));
    }
}

void PainterDialog::reject() {
    mCanvas->finishStroke();
    mPainting->history().isClean() ? QDialog::reject() : askBeforeLeaving(*this);
}

void PainterDialog::askBeforeLeaving(QDialog& dialog) {
    QMessageBox* box =
        dialogs::message(&dialog, tr("Keep your picture?"), tr("If you throw it away, only Undo brings it back."));
    box->setIcon(QMessageBox::Question);
    QPushButton* keep = box->addButton(tr("Keep it"), QMessageBox::AcceptRole);
    QPushButton* discard = box->addButton(tr("Throw it away"), QMessageBox::DestructiveRole);
    box->addButton(tr("Go back"), QMessageBox::RejectRole);
    box->setDefaultButton(keep);
    connect(keep, &QPushButton::clicked, &dialog, &QDialog::accept);
    connect(discard, &QPushButton::clicked, &dialog, [&dialog] {
        Draft::cancelAllIn(dialog);
        dialog.done(Rejected);
    });
    box->open();
}

PainterDialog& PainterDialog::openFor(Workspace& workspace, Id type, QWidget* parent) {
    const Project& project = workspace.project();
    PictureTarget target = PictureTarget::character(workspace.document(), project);
    target.shape = {project.bodyOf(type).size.x, project.bodyOf(type).size.y};
    Artwork start = Artwork::ofClass(project, type);
    if (!start.usual && project.classAt(type).dial.empty()) {
        // A class without a picture of its own starts from a copy of the one it inherits, or else from a blank page.
        const Picture* inherited = appearance(project, type).picture;
        start.pictures.insert(start.pictures.begin(),
                              inherited == nullptr ? Picture()
                                                   : Picture{.format = inherited->format, .bytes = inherited->bytes});
        start.usual = 0;
        std::ranges::for_each(start.frames, [](std::size_t& frame) { ++frame; });
    }
    const auto place = [type, start](Project& edited, const Artwork& artwork) {
        if (artwork.isLike(start)) {
            return;
        }
        for (const Picture& old : start.pictures) {
            if (old.id != Id::None && std::ranges::count(artwork.pictures, old.id, &Picture::id) == 0) {
                takePictureFrom(edited, type, old.id);
            }
        }
        applyArtwork(edited, type, artwork);
    };
    const auto keep = [&workspace, place](const Artwork& artwork) {
        return workspace.document().tryEdit(tr("Paint"), [&](Project& edited) { place(edited, artwork); });
    };
    auto* dialog = new PainterDialog(target, start, keep, parent, place);
    dialog->setWindowTitle(tr("Paint %1").arg(QString::fromStdString(project.classAt(type).name)));
    if (!project.classAt(type).dial.empty()) {
        connect(dialog->mPainting, &PaintDocument::changed, dialog, [dialog] {
            if (dialog->mPainting->flipping().when != Flipping::When::Never) {
                dialog->mProblem->setText(tr("Its Pictures by Direction come before the flip-book."));
            }
        });
    }
    dialog->open();
    return *dialog;
}

} // namespace mimica
