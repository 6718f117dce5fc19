#include "editor/behaviour/sketch/sketch_menus.h"
#include "editor/core/fields/choices.h"
#include "editor/core/text/sentences.h"
#include "editor/core/widgets/theme.h"

#include <QMenu>

// The members of SketchMenus that offer conditions, which are shown in the before picture.

namespace mimica {

Clause SketchMenus::areaAt(Point offset, Id from) const {
    Sketch scratch = mSketch;
    Clause area = *scratch.branch().find(scratch.require(rootClassId, offset, from));
    area.id = Id::None;
    return area;
}

void SketchMenus::addSearches(QMenu& menu, Id from) const {
    const Clause* base = mSketch.branch().find(from);
    const Point centre = base == nullptr ? Point{} : mSketch.toStage(base->offset());
    const double grid = mSketch.project().grid;
    const auto beside = [&](const char* range) {
        return areaAt(freeCell(centre), from).set("range", std::string(range));
    };
    if (base == nullptr) {
        addForClass(menu, "anywhere", tr("Someone anywhere"), beside("anywhere"));
    }
    addLinkSearches(menu, beside("held"));
    if (base == nullptr && isDirector()) {
        return;
    }
    if (base != nullptr) {
        addForClass(menu, "met", tr("Someone it touches"), beside("touch"));
    }
    addForClass(menu, "yes", base == nullptr ? tr("Someone next to me") : tr("Someone next to it"), beside("area"));
    addForClass(menu, "yes", base == nullptr ? tr("Someone under me") : tr("Someone under it"), areaAt(centre, from));
    addForClass(menu, "near", tr("The nearest"), beside("nearest"));
    addForClass(menu, "near", tr("Someone within a distance"), beside("within").set("distance", 3 * grid), true);
    addForClass(menu, "count", tr("How many neighbours"),
                areaAt(centre, from)
                    .set("width", 3 * grid)
                    .set("height", 3 * grid)
                    .set("amount", std::string("equal"))
                    .set("number", 3.0),
                true);
}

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
    addRankings(menu, clause);
    if (mSketch.context().isSingle(area) && clause.text("range") != "nearest" && clause.text("range") != "held") {
        addClause(menu, "count", tr("All of them, to sum up or act on"),
                  Clause(clause).set("amount", std::string("every")), false);
    }
    addSearches(*menu.addMenu(theme::icon("near"), tr("Look around it for")), area);
    menu.addAction(theme::icon("settings"), tr("Where and how many…"), mHost,
                   [menus = *this, clause] { menus.openForm(clause); });
    add(menu, theme::icon("close"), tr("Ignore this place"), [area](Sketch& sketch) { sketch.drop(area); });
}

void SketchMenus::addTests(QMenu& menu, Id who) const {
    if (who == Id::None && isDirector()) {
        return;
    }
    addSection(*menu.addMenu(theme::icon("try"), who == Id::None ? tr("About me") : tr("About it")),
               MenuEntry::Section::Tests, who);
}

void SketchMenus::addConditions(QMenu& menu) const {
    using enum MenuEntry::Section;
    const auto beside = [this](const char* range) {
        return areaAt(freeCell(), Id::None).set("range", std::string(range));
    };
    addSection(menu, Player);
    QMenu& mouse = *menu.addMenu(theme::icon("pointer"), tr("Mouse"));
    addSection(mouse, Mouse);
    if (isDirector()) {
        addSearches(menu, Id::None);
    } else {
        addForClass(mouse, "drag", tr("I am dropped on"), beside("dropped"));
        addForClass(menu, "met", tr("Someone I touch"), beside("touch"));
        QMenu& searches = *menu.addMenu(theme::icon("near"), tr("Look for"));
        addSearches(searches, Id::None);
        add(searches, theme::icon("no"), tr("A place is empty"),
            [cell = freeCell()](Sketch& sketch) { sketch.requireNobody(cell); });
    }
    addTests(menu, Id::None);
    menu.addSeparator();
    addSubmenu(menu, "clock", tr("Time"), Time);
    addSection(menu, World);
    addSubmenu(menu, "more", tr("More"), MoreConditions);
}

} // namespace mimica
