#include "editor/assets/pictures/painter_dialog.h"

#include "asmobj/visual/edit/edits.h"
#include "editor/assets/pictures/big_tool.h"
#include "editor/assets/pictures/canvas.h"
#include "editor/assets/pictures/easel.h"
#include "editor/assets/pictures/picture_grid.h"
#include "editor/assets/pictures/picture_inlet.h"
#include "editor/assets/pictures/picture_strip.h"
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

PainterDialog::PainterDialog(const Subject& subject, const Outfit& start, Keeper keep, QWidget* parent, Placer place)
    : QDialog(parent), mSubject(subject), mKeep(std::move(keep)), mEasel(new Easel(subject, start, this)),
      mCanvas(new Canvas(*mEasel, subject)), mProblem(controls::paragraph({}, "problem")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(subject.use == PictureUse::Backdrop ? tr("Paint a background") : tr("Paint a picture"));
    const bool isCharacter = subject.use == PictureUse::Character;
    auto* inlet = new PictureInlet(subject.use, this);
    connect(inlet, &PictureInlet::remarked, mProblem, &QLabel::setText);
    connect(inlet, &PictureInlet::arrived, mEasel, [this, isCharacter](const std::vector<Picture>& pictures) {
        isCharacter ? mEasel->add(pictures) : mEasel->startFrom(pictures.front());
    });
    connect(mCanvas, &Canvas::pressed, mProblem, &QLabel::clear);

    auto* draft = new Draft(*mSubject.document, *this, tr("Paint"), [this, place = std::move(place)](Project& project) {
        if (const Outfit outfit = mEasel->outfit(); !mEasel->history().isClean() && !outfit.pictures.empty()) {
            place ? place(project, outfit) : placeAnywhere(project, outfit, mSubject.use);
        }
    });
    connect(mEasel, &Easel::changed, draft, &Draft::touch);
    connect(this, &QDialog::finished, draft, &Draft::finish);

    auto* tools = new ToolBox;
    mCanvas->setBrush(tools->brush());
    connect(tools, &ToolBox::changed, mCanvas, [this, tools] { mCanvas->setBrush(tools->brush()); });
    connect(mCanvas, &Canvas::picked, tools, &ToolBox::chooseColour);

    auto* middle = new QVBoxLayout;
    middle->addLayout(makeCommands(*inlet));
    middle->addWidget(mCanvas, 1);
    auto* panes = new QHBoxLayout;
    panes->setSpacing(12);
    panes->addWidget(tools);
    panes->addLayout(middle, 1);
    if (isCharacter) {
        auto* side = new QVBoxLayout;
        side->addWidget(new PictureStrip(*mEasel), 1);
        side->addWidget(new TurningChooser(*mEasel));
        panes->addLayout(side);
    }
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(panes, 1);
    layout->addLayout(makeEnding());
    resize(QSize(subject.use == PictureUse::Single ? 880 : 1140, 650).boundedTo(screen()->availableSize()));
    mCanvas->setFocus();
}

QLayout* PainterDialog::makeCommands(PictureInlet& inlet) {
    QUndoStack* history = &mEasel->history();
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
    add("mirror", tr("Mirror"), [this] { mEasel->paint(flipped(mEasel->page().image, Qt::Horizontal)); });
    add("upside-down", tr("Flip over"), [this] { mEasel->paint(flipped(mEasel->page().image, Qt::Vertical)); });
    add("new", tr("Clear"), [this] { mEasel->clear(); });
    row->addStretch();
    add("picture", tr("Library"), [this] { askForStart(); })->setToolTip(tr("Start from a picture that is ready"));
    add("open", tr("File"), [&inlet] { inlet.askForFile(); })->setToolTip(tr("Bring in a picture from a file"));
    add("paste", tr("Paste"), [&inlet] { inlet.paste(); });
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

void PainterDialog::placeAnywhere(Project& project, const Outfit& outfit, PictureUse use) {
    const std::string name = tr("My picture").toStdString();
    if (use == PictureUse::Character) {
        std::vector<std::string> taken;
        std::ranges::transform(project.classes, std::back_inserter(taken), &CharacterClass::name);
        dress(project, edits::addClass(project, edits::freshName(name, taken), rootClassId), outfit);
        return;
    }
    for (Picture picture : outfit.pictures) {
        picture.name = picture.name.empty() ? name : picture.name;
        edits::addPicture(project, std::move(picture));
    }
}

void PainterDialog::askForStart() {
    Subject one = mSubject;
    one.use = one.use == PictureUse::Character ? PictureUse::Single : one.use;
    choosePicture(this, one, {}, [this](const std::optional<Picture>& picture) {
        if (picture) {
            mSubject.use == PictureUse::Character ? mEasel->add({*picture}) : mEasel->startFrom(*picture);
        }
    });
}

void PainterDialog::accept() {
    mCanvas->finishStroke();
    Outfit outfit = mEasel->outfit();
    if (outfit.pictures.empty()) {
        mProblem->setText(tr("There is nothing to keep yet. Paint something first."));
        return;
    }
    // Only other pictures need a default name, since a character's pictures are named after its class.
    if (Picture& only = outfit.pictures.front(); mSubject.use != PictureUse::Character && only.name.empty()) {
        only.name = (mSubject.use == PictureUse::Backdrop ? tr("background") : tr("drawing")).toStdString();
    }
    if (const Result<void> kept = mKeep(outfit)) {
        QDialog::accept();
    } else {
        mProblem->setText(describe(kept.error()));
    }
}

void PainterDialog::reject() {
    mCanvas->finishStroke();
    mEasel->history().isClean() ? QDialog::reject() : askBeforeLeaving(*this);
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

void PainterDialog::openFor(Workspace& workspace, Id type, QWidget* parent) {
    const Project& project = workspace.project();
    Subject subject = Subject::character(workspace.document(), project);
    subject.shape = {project.bodyOf(type).size.x, project.bodyOf(type).size.y};
    Outfit start = outfitOf(project, type);
    if (!start.usual && project.classAt(type).dial.empty()) {
        // A class without a picture of its own starts from a copy of the one it inherits, or else from a blank page.
        const Picture* inherited = appearance(project, type).picture;
        start.pictures.insert(start.pictures.begin(),
                              inherited == nullptr ? Picture()
                                                   : Picture{.format = inherited->format, .bytes = inherited->bytes});
        start.usual = 0;
    }
    const auto place = [type, start](Project& edited, const Outfit& outfit) {
        if (outfit.pictures == start.pictures && outfit.usual == start.usual && outfit.turning == start.turning) {
            return;
        }
        for (const Picture& old : start.pictures) {
            if (old.id != Id::None && std::ranges::count(outfit.pictures, old.id, &Picture::id) == 0) {
                takePictureFrom(edited, type, old.id);
            }
        }
        dress(edited, type, outfit);
    };
    const auto keep = [&workspace, place](const Outfit& outfit) {
        return workspace.document().tryEdit(tr("Paint"), [&](Project& edited) { place(edited, outfit); });
    };
    auto* dialog = new PainterDialog(subject, start, keep, parent, place);
    dialog->setWindowTitle(tr("Paint %1").arg(QString::fromStdString(project.classAt(type).name)));
    dialog->open();
}

} // namespace mimica
