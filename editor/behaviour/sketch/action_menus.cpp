#include "asmobj/visual/clauses/glide.h"
#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/edit/guesses.h"
#include "editor/assets/pictures/picture_grid.h"
#include "editor/behaviour/sketch/sketch_menus.h"
#include "editor/core/fields/choices.h"
#include "editor/core/text/formula_words.h"
#include "editor/core/text/sentences.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/portraits.h"
#include "editor/core/widgets/theme.h"
#include "editor/core/workspace/workspace.h"

#include <QMenu>

// The members of SketchMenus that offer actions, which are shown in the after picture.

namespace mimica {

void SketchMenus::addUndo(QMenu& menu, Id who, const Kind& kind, const QString& text) const {
    if (const Clause* action = mSketch.actionOn(who, kind)) {
        add(menu, theme::icon("undo"), text, [id = action->id](Sketch& sketch) { sketch.drop(id); });
    }
}

void SketchMenus::addTurns(QMenu& menu, const Figure& figure) const {
    QMenu& turns = *menu.addMenu(theme::icon("dial"), tr("Turn"));
    const bool isRelative = mSketch.frame() == Frame::FirstPerson;
    const Directions onScreen(Frame::World, mSketch.project().grid);
    for (const double angle : isRelative ? std::vector{90, -90, 180, 45, -45} : std::vector{0, 90, 180, 270}) {
        const double rotation = normalAngle(isRelative ? figure.before.rotation + angle : angle);
        add(turns, iconOf(appearance(mSketch.project(), figure.type, rotation, figure.after.picture)),
            isRelative ? tr("Turn %1").arg(Directions::turn(angle)) : tr("Face %1").arg(onScreen.facing(angle)),
            [who = figure.who, rotation](Sketch& sketch) { sketch.turnTo(who, rotation); });
    }
    if (figure.fate == Figure::Fate::Stays) {
        const Clause* old = mSketch.actionOn(figure.who, kinds::turn());
        const FormulaWords::Range range{isRelative ? -45.0 : 0, isRelative ? 45.0 : 360};
        addClause(turns, "dice", tr("At random, or by a value…"),
                  Clause(old != nullptr ? *old : Clause::of(kinds::turn()).set("who", figure.who))
                      .setFormula("angle", range.formula()));
    }
    if (const Clause* turn = mSketch.actionOn(figure.who, kinds::turn())) {
        turns.addAction(theme::icon("settings"), tr("Adjust the turn…"), mHost,
                        [menus = *this, clause = *turn] { menus.openForm(clause); });
    }
    addSection(turns, MenuEntry::Section::Turns, figure.who);
    addUndo(turns, figure.who, kinds::turn(), tr("Take the turn back"));
}

void SketchMenus::addMoves(QMenu& menu, const Figure& figure) const {
    const Id who = figure.who;
    QMenu& moves = *menu.addMenu(theme::icon("step"), tr("Move"));
    add(moves, theme::icon("step"),
        mSketch.frame() == Frame::FirstPerson ? tr("One cell forward") : tr("One cell right"),
        [who, to = figure.after.offset + mSketch.toStage({1.0 * mSketch.project().grid, 0})](Sketch& sketch) {
            sketch.moveTo(who, to);
        });
    if (const Clause* move = mSketch.actionOn(who, kinds::move())) {
        if (who != Id::None && !move->flag("row")) {
            addClause(moves, "push", tr("With the whole row"), Clause(*move).set("row", true), false);
        }
        if (!isGlide(*move) && move->offset() != Point{}) {
            addClause(moves, "glide", tr("Glide over several steps…"), asGlide(*move));
        }
        if (!move->flag("adds") && !isGlide(*move)) {
            addClause(moves, "add", tr("Add it to other moves"), Clause(*move).set("adds", true), false);
        }
        moves.addAction(theme::icon("settings"), tr("Adjust the move…"), mHost,
                        [menus = *this, clause = *move] { menus.openForm(clause); });
    } else {
        addClause(moves, "settings", tr("By any amount, or by a value…"),
                  Clause::of(kinds::move()).set("who", who).setOffset({1.0 * mSketch.project().grid, 0}));
    }
    addSection(moves, MenuEntry::Section::Moves, who);
    if (who == Id::None) {
        addClasses(*moves.addMenu(theme::icon("bounce"), tr("Bounce off")), mSketch.project(),
                   [apply = mApply, cell = freeCell()](Id type) {
                       apply([&](Sketch& sketch) { bounceOff(sketch, sketch.require(type, cell)); });
                   });
    }
    if (who == Id::None) {
        add(moves, theme::icon("pin"), tr("Stay put"), [](Sketch& sketch) { sketch.stay(); });
    }
    addUndo(moves, who, kinds::move(), tr("Take the move back"));
}

void SketchMenus::addCreationChoices(QMenu& menu, const Figure& figure) const {
    addValues(menu, tr("Give it a value"), kinds::change(), figure.who);
    addMutations(menu, figure.who);
    addSubmenu(menu, "pencil", tr("Pen"), MenuEntry::Section::Ground, figure.who);
    menu.addAction(theme::icon("settings"), tr("Where it is made…"), mHost,
                   [menus = *this, clause = *mSketch.branch().find(figure.who)] { menus.openForm(clause); });
    add(menu, theme::icon("yes"), tr("It is not new: it must be there already"), [figure](Sketch& sketch) {
        sketch.drop(figure.who);
        sketch.dragIn(figure.type, figure.after.offset, false);
    });
}

void SketchMenus::addLooks(QMenu& menu, const Figure& figure) const {
    const Id who = figure.who;
    QMenu& looks = *menu.addMenu(theme::icon("picture"), tr("Looks"));
    looks.addAction(theme::icon("picture"), tr("Change picture…"), mHost, [menus = *this, who] {
        choosePicture(menus.mHost, PictureTarget::single(menus.mWorkspace->document(), menus.mSketch.project()),
                      tr("Usual"), [menus, who](const std::optional<Picture>& picture) {
                          menus.mApply([&](Sketch& sketch) {
                              sketch.show(who, picture ? sketch.addPicture(*picture) : Id::None);
                          });
                      });
    });
    addUndo(looks, who, kinds::show(), tr("Keep the picture"));
    if (figure.fate == Figure::Fate::Stays) {
        addSection(looks, MenuEntry::Section::Looks, who);
    }
}

void SketchMenus::addFigureActions(QMenu& menu, const Figure& figure) const {
    const Id who = figure.who;
    if (who == Id::None && isDirector()) {
        addValues(menu, tr("Change a value"), kinds::change(), who);
        return;
    }
    if (figure.fate == Figure::Fate::Stays) {
        addMoves(menu, figure);
    }
    if (figure.fate != Figure::Fate::Removed) {
        addTurns(menu, figure);
        addLooks(menu, figure);
    }
    if (figure.fate == Figure::Fate::Created) {
        addCreationChoices(menu, figure);
    } else if (figure.fate == Figure::Fate::Stays) {
        addSection(menu, MenuEntry::Section::Changes, who);
    } else {
        addValues(menu, tr("Change a value"), kinds::change(), who);
    }
    if (figure.fate == Figure::Fate::Removed) {
        addUndo(menu, who, kinds::remove(), tr("Bring it back"));
    } else {
        add(menu, theme::icon("delete"), who == Id::None ? tr("Disappear") : tr("Remove it"),
            [who](Sketch& sketch) { sketch.remove(who); });
    }
    if (who != Id::None && figure.fate == Figure::Fate::Stays) {
        if (mSketch.context().isSingle(who)) {
            addRemembering(menu, who);
        }
        addSubmenu(menu, "pencil", tr("Cells and pen"), MenuEntry::Section::Ground, who);
        addSubmenu(menu, "more", tr("More"), MenuEntry::Section::MoreActions, who);
    }
}

void SketchMenus::addMaking(QMenu& menu) const {
    QMenu& making = *menu.addMenu(theme::icon("add"), tr("Make a character"));
    addClasses(making, mSketch.project(), [apply = mApply, cell = freeCell()](Id type) {
        apply([&](Sketch& sketch) { sketch.create(type, cell); });
    });
    making.addSeparator();
    if (!isDirector()) {
        add(making, theme::icon("tree"), tr("One of my own kind, with my values"), [cell = freeCell()](Sketch& sketch) {
            const Id made = sketch.create(sketch.owner(), cell);
            sketch.put(Clause(*sketch.branch().find(made)).set("own", true).set("class", rootClassId));
        });
    }
    addClasses(*making.addMenu(theme::icon("dice"), tr("At a random place")), mSketch.project(),
               [menus = *this](Id type) mutable {
                   Id made = Id::None;
                   menus.mApply([&](Sketch& sketch) {
                       made = sketch.create(type, menus.freeCell());
                       sketch.createAlongTop(made, menus.mWorkspace->sceneIndex());
                       menus.mSketch = sketch;
                   });
                   menus.openForm(*menus.mSketch.branch().find(made));
               });
}

void SketchMenus::addActions(QMenu& menu) const {
    using enum MenuEntry::Section;
    const std::vector<Figure> figures = mSketch.figures();
    addFigureActions(menu, figures.front());
    menu.addSeparator();
    const Sentences words(mSketch.context());
    for (const Figure& other : std::span(figures).subspan(1)) {
        const QString name = words.character(other.who);
        addFigureActions(*menu.addMenu(iconOf(mSketch.project(), other.type),
                                       controls::literal(name.left(1).toUpper() + name.mid(1))),
                         other);
    }
    addMaking(menu);
    addSubmenu(menu, "pencil", tr("Cells and pen"), Ground);
    addSubmenu(menu, "sound", tr("Sound"), Sounds);
    addSection(menu, Pauses);
    addSubmenu(menu, "flag", tr("Game"), Game);
    addSubmenu(menu, "more", tr("More"), MoreActions);
}

} // namespace mimica
