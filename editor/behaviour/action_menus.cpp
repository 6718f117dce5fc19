#include "asmobj/visual/glide.h"
#include "asmobj/visual/kinds.h"
#include "editor/behaviour/sketch_menus.h"
#include "editor/document/preferences.h"
#include "editor/images/picture_grid.h"
#include "editor/sounds/sound_files.h"
#include "editor/text/problems.h"
#include "editor/text/sentences.h"
#include "editor/widgets/choices.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/portraits.h"
#include "editor/widgets/theme.h"
#include "stage/loudspeaker.h"

#include <QMenu>

// What SketchMenus offers for the after picture.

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
    if (const Clause* turn = mSketch.actionOn(figure.who, kinds::turn())) {
        turns.addAction(theme::icon("settings"), tr("Adjust the turn…"), mHost,
                        [menus = *this, clause = *turn] { menus.openForm(clause); });
    }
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
    }
    addClause(moves, "home", tr("Back to the start"), Clause::of(kinds::goHome()).set("who", who), false);
    addClause(moves, "dice", tr("To any empty cell"), Clause::of(kinds::jump()).set("who", who));
    if (who == Id::None) {
        addClause(moves, "scent", tr("Follow a scent"), Clause::of(kinds::follow()));
        add(moves, theme::icon("pin"), tr("Stay put"), [](Sketch& sketch) { sketch.stay(); });
    }
    addUndo(moves, who, kinds::move(), tr("Take the move back"));
}

void SketchMenus::addChanges(QMenu& menu, const Figure& figure) const {
    const Id who = figure.who;
    const auto action = [&](const Kind& kind) {
        const Clause* existing = mSketch.actionOn(who, kind);
        return existing != nullptr ? *existing : Clause::of(kind).set("who", who);
    };
    addForClass(menu, "become", tr("Become"), action(kinds::become()));
    addValues(menu, tr("Change a value"), kinds::change(), who);
    addClause(menu, "say", tr("Say something"), action(kinds::say()));
    addClause(menu, "scent", tr("Spread a scent"), action(kinds::spread()));
    addClause(menu, "clock", tr("Start or stop it"), Clause::of(kinds::signal()).set("who", who));
    if (who != Id::None) {
        addClause(menu, "message", tr("Send it a message"), Clause::of(kinds::tell()).set("who", who));
    }
    if (who != Id::None && mSketch.context().isSingle(who) && !isDirector()) {
        addClause(menu, "face", tr("I turn toward it, or away"), Clause::of(kinds::face()).set("whom", who));
        addClause(menu, "step", tr("I step toward it, or away"),
                  Clause::of(kinds::approach()).set("whom", who).set("distance", 1.0 * mSketch.project().grid));
    }
}

void SketchMenus::addNewbornChoices(QMenu& menu, const Figure& figure) const {
    addValues(menu, tr("Give it a value"), kinds::change(), figure.who);
    menu.addAction(theme::icon("settings"), tr("Where it is made…"), mHost,
                   [menus = *this, clause = *mSketch.branch().find(figure.who)] { menus.openForm(clause); });
    add(menu, theme::icon("yes"), tr("It is not new: it must be there already"), [figure](Sketch& sketch) {
        sketch.drop(figure.who);
        sketch.require(figure.type, figure.after.offset);
    });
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
        menu.addAction(theme::icon("picture"), tr("Change picture…"), mHost, [menus = *this, who] {
            choosePicture(menus.mHost, menus.mSketch.project(), tr("Usual"),
                          [menus, who](const std::optional<Picture>& picture) {
                              menus.mApply([&](Sketch& sketch) {
                                  sketch.show(who, picture ? sketch.addPicture(*picture) : Id::None);
                              });
                          });
        });
        addUndo(menu, who, kinds::show(), tr("Keep the picture"));
    }
    if (figure.fate == Figure::Fate::Created) {
        addNewbornChoices(menu, figure);
    } else if (figure.fate == Figure::Fate::Stays) {
        addChanges(menu, figure);
    } else {
        addValues(menu, tr("Change a value"), kinds::change(), who);
    }
    if (figure.fate == Figure::Fate::Removed) {
        addUndo(menu, who, kinds::remove(), tr("Bring it back"));
    } else {
        add(menu, theme::icon("delete"), who == Id::None ? tr("Disappear") : tr("Remove it"),
            [who](Sketch& sketch) { sketch.remove(who); });
    }
}

void SketchMenus::addSounds(QMenu& menu) const {
    const auto use = [apply = mApply, host = mHost](const Sound& sound) {
        auto* speaker = host->window()->findChild<Loudspeaker*>();
        if (speaker != nullptr) {
            speaker->play(sound);
        }
        apply([&](Sketch& sketch) { sketch.put(Clause::of(kinds::play()).set("sound", sketch.addSound(sound))); });
    };
    QMenu& choices = *menu.addMenu(theme::icon("sound"), tr("Play a sound"));
    std::vector<Sound> sounds = mSketch.project().sounds;
    std::ranges::copy_if(librarySounds(), std::back_inserter(sounds), [this](const Sound& sound) {
        return std::ranges::count(mSketch.project().sounds, sound.bytes, &Sound::bytes) == 0;
    });
    for (const Sound& sound : sounds) {
        choices.addAction(controls::literal(QString::fromStdString(sound.name)), mHost, [use, sound] { use(sound); });
    }
    choices.addAction(theme::icon("open"), tr("From a file…"), mHost, [use, host = mHost] {
        dialogs::chooseFileToOpen(host, tr("Choose a sound"), tr("Sounds (*.wav *.mp3 *.ogg *.oga *.opus *.flac)"),
                                  [use, host](const QString& path) {
                                      if (const Result<Sound> sound = importSound(path)) {
                                          use(*sound);
                                      } else {
                                          dialogs::showProblem(host, tr("That sound could not be used."),
                                                               describe(sound.error()));
                                      }
                                  });
    });
}

void SketchMenus::addMethods(QMenu& menu) const {
    QMenu& methods = *menu.addMenu(theme::icon("method"), tr("Do a method"));
    const CharacterClass& own = mSketch.project().classAt(mSketch.owner());
    for (const CharacterClass* type : mSketch.project().ancestry(own.id)) {
        for (const Group& group : type->groups) {
            if (group.name.empty()) {
                continue;
            }
            const QString name = QString::fromStdString(group.name);
            const Clause call = Clause::of(kinds::call()).set("method", group.id);
            addClause(methods, "method", name, call, false);
            if (type != &own && own.versionOf(group.id) != nullptr) {
                addClause(methods, "tree", tr("%1, the inherited way").arg(name), Clause(call).set("inherited", true),
                          false);
            }
        }
    }
    if (methods.isEmpty()) {
        methods.addAction(tr("First make one, from a card’s … menu"))->setEnabled(false);
    }
}

void SketchMenus::addActions(QMenu& menu) const {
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
    addClasses(
        *menu.addMenu(theme::icon("add"), tr("Make a character")), mSketch.project(),
        [apply = mApply, cell = freeCell()](Id type) { apply([&](Sketch& sketch) { sketch.create(type, cell); }); });
    addSounds(menu);
    addForClass(menu, "message", tr("Send a message to every"), Clause::of(kinds::broadcast()), true);
    addForClass(menu, "clock", tr("Start or stop every"), Clause::of(kinds::signalAll()), true);
    if (!isDirector() && Preferences::isAdvanced()) {
        addMethods(menu);
    }
    addClause(menu, "scene", tr("Go to a scene, or start again"), Clause::of(kinds::goToScene()));
    addClause(menu, "flag", tr("Win, lose or stop"), Clause::of(kinds::end()));
}

} // namespace mimica
