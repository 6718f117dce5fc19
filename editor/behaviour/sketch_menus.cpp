#include "editor/behaviour/sketch_menus.h"

#include "asmobj/visual/kinds.h"
#include "editor/behaviour/clause_form.h"
#include "editor/images/picture_grid.h"
#include "editor/text/sentences.h"
#include "editor/widgets/choices.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/portraits.h"
#include "editor/widgets/theme.h"

#include <QMenu>

#include <algorithm>

namespace mimica {

SketchMenus::SketchMenus(Sketch sketch, QWidget* host, std::function<void(const Change&)> apply)
    : mSketch(std::move(sketch)), mHost(host), mApply(std::move(apply)) {}

void SketchMenus::addAreaChoices(QMenu& menu, Id area) const {
    const Project& project = mSketch.project();
    const Clause& clause = *mSketch.branch().find(area);
    const Id type = clause.reference("class");
    const auto require = [area](Id other) { return [area, other](Sketch& sketch) { sketch.setClass(area, other); }; };
    add(menu, theme::icon(clause.negated ? "yes" : "no"),
        (clause.negated ? tr("Some %1 must be here") : tr("No %1 may be here")).arg(Sentences::noun(project, type)),
        [area](Sketch& sketch) { sketch.negate(area); });
    for (const CharacterClass* ancestor : project.ancestry(type)) {
        if (ancestor->id != type) {
            add(menu, theme::icon("tree"),
                ancestor->id == rootClassId ? tr("Anything") : tr("Any %1").arg(Sentences::noun(project, ancestor->id)),
                require(ancestor->id));
        }
    }
    addClasses(*menu.addMenu(type == rootClassId ? tr("Look for") : tr("Look for another")), project,
               [apply = mApply, require](Id other) { apply(require(other)); });
    addTests(menu, area);
    menu.addAction(theme::icon("settings"), tr("Size and place…"), mHost,
                   [menus = *this, clause] { menus.openForm(clause); });
    add(menu, theme::icon("close"), tr("Ignore this place"), [area](Sketch& sketch) { sketch.drop(area); });
}

void SketchMenus::addTests(QMenu& menu, Id who) const {
    const Pose pose = mSketch.figure(who).value_or(Figure{.before = {.rotation = mSketch.frameAngle()}}).before;
    // The actor always faces along its own frame, so its facing is tested on the screen.
    const double angle = normalAngle(pose.rotation - (who == Id::None ? 0 : mSketch.frameAngle()));
    QMenu& tests = *menu.addMenu(who == Id::None ? tr("Also test my") : tr("Also test its"));
    addClause(tests, "dial", tr("Facing"), Clause::of(kinds::facing()).set("who", who).set("angle", angle));
    addClause(tests, "picture", tr("Picture"), Clause::of(kinds::shows()).set("who", who).set("picture", pose.picture));
    addValues(tests, tr("Value"), kinds::compare(), who);
}

void SketchMenus::addFigureActions(QMenu& menu, const Figure& figure) const {
    const Id who = figure.who;
    const auto undo = [&](const Kind& kind, const QString& text) {
        if (const Clause* action = mSketch.actionOn(who, kind)) {
            add(menu, theme::icon("undo"), text, [id = action->id](Sketch& sketch) { sketch.drop(id); });
        }
    };
    if (figure.fate == Figure::Fate::Removed) {
        undo(kinds::remove(), tr("Bring it back"));
        return;
    }
    QMenu& turns = *menu.addMenu(theme::icon("dial"), tr("Turn"));
    const Directions onScreen(Frame::World, mSketch.project().grid);
    for (int angle = 0; angle < 360; angle += 45) {
        add(turns, iconOf(appearance(mSketch.project(), figure.type, angle, figure.after.picture)),
            tr("Face %1").arg(onScreen.facing(angle)), [who, angle](Sketch& sketch) { sketch.turnTo(who, angle); });
    }
    menu.addAction(theme::icon("picture"), tr("Change picture…"), mHost, [menus = *this, who] {
        choosePicture(menus.mHost, menus.mSketch.project(), tr("Usual"),
                      [menus, who](const std::optional<Picture>& picture) {
                          menus.mApply([&](Sketch& sketch) {
                              sketch.show(who, picture ? sketch.addPicture(*picture) : Id::None);
                          });
                      });
    });
    if (figure.fate == Figure::Fate::Stays) {
        addValues(menu, tr("Change a value"), kinds::change(), who);
        if (const Clause* move = mSketch.actionOn(who, kinds::move())) {
            menu.addAction(theme::icon("settings"), tr("Adjust the move…"), mHost,
                           [menus = *this, clause = *move] { menus.openForm(clause); });
        }
        undo(kinds::move(), tr("Do not move"));
        undo(kinds::turn(), tr("Do not turn"));
        undo(kinds::show(), tr("Do not change picture"));
    }
    add(menu, theme::icon("delete"), tr("Delete"), [who](Sketch& sketch) { sketch.remove(who); });
}

void SketchMenus::addConditions(QMenu& menu) const {
    const Point cell = freeCell();
    addClause(menu, "key", tr("A key"), Clause::of(kinds::key()));
    addClasses(*menu.addMenu(theme::icon("yes"), tr("Someone is nearby")), mSketch.project(),
               [apply = mApply, cell](Id type) { apply([&](Sketch& sketch) { sketch.require(type, cell); }); });
    add(menu, theme::icon("no"), tr("A place is empty"), [cell](Sketch& sketch) { sketch.requireNobody(cell); });
    addClause(menu, "dice", tr("By chance"), Clause::of(kinds::chance()));
    addClause(menu, "legend", tr("How many are left"), Clause::of(kinds::count()).set("class", mSketch.owner()));
    addValues(menu, tr("A value"), kinds::compare(), Id::None);
    addTests(menu, Id::None);
}

void SketchMenus::addActions(QMenu& menu) const {
    const Point forward = mSketch.toStage({1.0 * mSketch.project().grid, 0});
    const Figure actor = mSketch.figures().front();
    if (actor.fate == Figure::Fate::Stays) {
        add(menu, theme::icon("step"), tr("Move one cell on"),
            [to = actor.after.offset + forward](Sketch& sketch) { sketch.moveTo(Id::None, to); });
        add(menu, theme::icon("pin"), tr("Stay put, whatever lower rules say"), [](Sketch& sketch) { sketch.stay(); });
    }
    addFigureActions(menu, actor);
    menu.addSeparator();
    addClasses(
        *menu.addMenu(theme::icon("add"), tr("Make a character")), mSketch.project(),
        [apply = mApply, cell = freeCell()](Id type) { apply([&](Sketch& sketch) { sketch.create(type, cell); }); });
    addClause(menu, "mimica", tr("Win, lose or stop"), Clause::of(kinds::end()));
}

void SketchMenus::openForm(const Clause& clause) const {
    auto* form = new ClauseForm(mSketch, clause, mHost);
    QObject::connect(form, &ClauseForm::edited, mHost,
                     [apply = mApply](const Clause& edited) { apply([&](Sketch& sketch) { sketch.put(edited); }); });
    QObject::connect(form, &ClauseForm::dropped, mHost,
                     [apply = mApply, id = clause.id] { apply([&](Sketch& sketch) { sketch.drop(id); }); });
    form->showAt(QCursor::pos());
}

void SketchMenus::add(QMenu& menu, const QIcon& icon, const QString& text, const Change& change) const {
    menu.addAction(icon, controls::literal(text), mHost, [apply = mApply, change] { apply(change); });
}

void SketchMenus::addClause(QMenu& menu, const QString& icon, const QString& text, const Clause& clause) const {
    menu.addAction(theme::icon(icon), controls::literal(text), mHost, [menus = *this, clause] {
        Clause added = clause;
        menus.mApply([&](Sketch& sketch) { added.id = sketch.put(clause); });
        menus.openForm(added);
    });
}

void SketchMenus::addValues(QMenu& menu, const QString& text, const Kind& kind, Id who) const {
    QMenu& values = *menu.addMenu(theme::icon("values"), text);
    for (const Variable* variable : variablesOf(mSketch, who)) {
        Clause clause = Clause::of(kind).set("who", who);
        chooseVariable(clause, *variable);
        addClause(values, "values", QString::fromStdString(variable->name), clause);
    }
    if (values.isEmpty()) {
        values.addAction(tr("First make one, with the Values button"))->setEnabled(false);
    }
}

Point SketchMenus::freeCell() const {
    std::vector<Point> taken;
    for (const Clause& clause : mSketch.branch().conditions) {
        if (clause.is(kinds::area())) {
            taken.push_back(clause.offset());
        }
    }
    for (const Figure& figure : mSketch.figures()) {
        taken.push_back(mSketch.toFrame(figure.after.offset));
    }
    for (int distance = 1;; ++distance) {
        for (const Point way : {Point{1, 0}, Point{0, -1}, Point{0, 1}, Point{-1, 0}}) {
            if (const Point cell = way * (distance * mSketch.project().grid); std::ranges::count(taken, cell) == 0) {
                return mSketch.toStage(cell);
            }
        }
    }
}

} // namespace mimica
