#include "editor/behaviour/sketch/sketch_menus.h"

#include "asmobj/visual/check/soundness.h"
#include "asmobj/visual/edit/missing_parts.h"
#include "editor/behaviour/sketch/any_of_form.h"
#include "editor/behaviour/sketch/clause_form.h"
#include "editor/behaviour/sketch/repair_menu.h"
#include "editor/core/fields/choices.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/theme.h"

#include <QMenu>

#include <algorithm>

namespace mimica {

SketchMenus::SketchMenus(Workspace& workspace, Sketch sketch, QWidget* host, std::function<void(const Change&)> apply)
    : mWorkspace(&workspace), mSketch(std::move(sketch)), mHost(host), mApply(std::move(apply)) {}

bool SketchMenus::isBroken(const Clause& clause) const {
    return !missingIn(mSketch.context(), clause).empty();
}

void SketchMenus::offerRepairs(const Clause& clause) const {
    QMenu* menu = controls::menu(mHost);
    if (const auto missing = findPart(mSketch.project(), missingIn(mSketch.context(), clause).front())) {
        addReplacements(*menu, mSketch.project(), *missing, replacementsFor(mSketch.context(), *missing),
                        [apply = mApply, gone = missing->id](Id other) {
                            apply([&](Sketch& sketch) { sketch.replace(gone, other); });
                        });
    }
    menu->addSeparator();
    add(*menu, theme::icon("delete"), tr("Take it out of the rule"),
        [id = clause.id](Sketch& sketch) { sketch.drop(id); });
    menu->popup(QCursor::pos());
}

void SketchMenus::openForm(const Clause& clause) const {
    if (isBroken(clause)) {
        offerRepairs(clause);
        return;
    }
    if (clause.isGroup()) {
        (new AnyOfForm(mSketch, clause, mApply, mHost))->showAt(QCursor::pos());
        return;
    }
    auto* form = new ClauseForm(*mWorkspace, mSketch, clause, mHost);
    QObject::connect(form, &ClauseForm::edited, mHost,
                     [apply = mApply](const Clause& edited) { apply([&](Sketch& sketch) { sketch.put(edited); }); });
    QObject::connect(form, &ClauseForm::dropped, mHost,
                     [apply = mApply, id = clause.id] { apply([&](Sketch& sketch) { sketch.drop(id); }); });
    form->showAt(QCursor::pos());
}

void SketchMenus::add(QMenu& menu, const QIcon& icon, const QString& text, const Change& change) const {
    menu.addAction(icon, controls::literal(text), mHost, [apply = mApply, change] { apply(change); });
}

void SketchMenus::put(const Clause& clause, bool asks) const {
    SketchMenus after = *this;
    Id id = Id::None;
    mApply([&](Sketch& sketch) {
        id = sketch.put(clause);
        after.mSketch = sketch;
    });
    if (const Clause* added = after.mSketch.branch().find(id); asks && added != nullptr) {
        after.openForm(*added);
    }
}

void SketchMenus::addClause(QMenu& menu, const QString& icon, const QString& text, const Clause& clause,
                            bool asks) const {
    menu.addAction(theme::icon(icon), controls::literal(text), mHost,
                   [menus = *this, clause, asks] { menus.put(clause, asks); });
}

void SketchMenus::addForClass(QMenu& menu, const QString& icon, const QString& text, const Clause& clause,
                              bool asks) const {
    addClasses(*menu.addMenu(theme::icon(icon), text), mSketch.project(),
               [menus = *this, clause, asks](Id type) { menus.put(Clause(clause).set("class", type), asks); });
}

Point SketchMenus::freeCell(Point near) const {
    std::vector<Point> taken;
    for (const Clause& clause : mSketch.branch().conditions) {
        if (clause.isSearch()) {
            taken.push_back(clause.offset());
        }
    }
    for (const Figure& figure : mSketch.figures()) {
        taken.push_back(mSketch.toFrame(figure.after.offset));
    }
    for (int distance = 1;; ++distance) {
        for (const Point way : {Point{1, 0}, Point{0, -1}, Point{0, 1}, Point{-1, 0}}) {
            if (const Point cell = mSketch.toFrame(near) + way * (distance * mSketch.project().grid);
                std::ranges::count(taken, cell) == 0) {
                return mSketch.toStage(cell);
            }
        }
    }
}

} // namespace mimica
