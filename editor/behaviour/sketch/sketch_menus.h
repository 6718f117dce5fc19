#pragma once

#include "asmobj/visual/edit/sketch.h"

#include <QCoreApplication>

#include <functional>

class QMenu;
class QWidget;

namespace mimica {

class Workspace;

/// One edit of a sketch.
using Change = std::function<void(Sketch&)>;

/// Builds the menus that edit a sketch. It only reads the sketch: each choice is passed to `apply` as one Change.
class SketchMenus {
    Q_DECLARE_TR_FUNCTIONS(mimica::SketchMenus)

public:
    /// Forms and dialogs open over `host`, and `apply` must stay good for as long as that lives.
    SketchMenus(Workspace& workspace, Sketch sketch, QWidget* host, std::function<void(const Change&)> apply);

    void addAreaChoices(QMenu& menu, Id area) const;
    /// Adds a submenu of conditions on a pictured character's facing, picture and values.
    void addTests(QMenu& menu, Id who) const;
    void addFigureActions(QMenu& menu, const Figure& figure) const;
    void addConditions(QMenu& menu) const;
    void addActions(QMenu& menu) const;
    /// Whether a clause names something that is missing.
    [[nodiscard]] bool isBroken(const Clause& clause) const;
    /// Opens a clause's form, or a menu of repairs if the clause is broken.
    void openForm(const Clause& clause) const;

private:
    void offerRepairs(const Clause& clause) const;
    void add(QMenu& menu, const QIcon& icon, const QString& text, const Change& change) const;
    /// Adds an entry that puts `clause` into the sketch and, if `asks` is set, then opens its form.
    void addClause(QMenu& menu, const QString& icon, const QString& text, const Clause& clause, bool asks = true) const;
    void put(const Clause& clause, bool asks) const;
    /// Adds a submenu of the classes. Each entry puts `clause` into the sketch with that class.
    void addForClass(QMenu& menu, const QString& icon, const QString& text, const Clause& clause,
                     bool asks = false) const;
    void addValues(QMenu& menu, const QString& text, const Kind& kind, Id who) const;
    /// Asks for a new value like `sample`, and adds a clause about it.
    void askForNewValue(const Clause& clause, const Variable& sample) const;
    /// Lists the cell values that a clause can be about.
    void addCellValues(QMenu& values, const Clause& clause, bool asks) const;
    /// Lists whom a value of `who` can be made to hold.
    void addLinkTargets(QMenu& targets, Id who, Id variable) const;
    /// Lists the values, of the actor and the world, that can be made to hold a found character.
    void addRemembering(QMenu& menu, Id whom) const;
    /// Offers to look for the characters that values hold. `sample` is the area that each starts from.
    void addLinkSearches(QMenu& menu, const Clause& sample) const;
    /// Offers to make an area find the one with most or least of a value.
    void addRankings(QMenu& menu, const Clause& area) const;
    void addMutations(QMenu& menu, Id newborn) const;

    // In kind_menus.cpp.
    /// Adds what the kinds offer in one section of a menu, about a pictured character.
    void addSection(QMenu& menu, MenuEntry::Section section, Id who = Id::None) const;
    /// The clause that an entry puts into the sketch, before the user changes anything in its form.
    [[nodiscard]] Clause startingClause(const Kind& kind, const MenuEntry& entry, Id who) const;
    void addEntry(QMenu& menu, const MenuEntry& entry, const Clause& clause) const;
    /// Adds a submenu for a section, unless that offers nothing.
    void addSubmenu(QMenu& menu, const QString& icon, const QString& text, MenuEntry::Section section,
                    Id who = Id::None) const;
    /// Lists the world variables that an answer can go into.
    void addAnswerValues(QMenu& values, const Clause& clause) const;
    void addSounds(QMenu& choices, const Clause& clause) const;
    void addMethods(QMenu& methods, const Clause& clause) const;

    // In condition_menus.cpp.
    void addSearches(QMenu& menu, Id from) const;
    [[nodiscard]] Clause areaAt(Point offset, Id from) const;

    // In action_menus.cpp.
    void addTurns(QMenu& menu, const Figure& figure) const;
    void addMoves(QMenu& menu, const Figure& figure) const;
    void addLooks(QMenu& menu, const Figure& figure) const;
    void addMaking(QMenu& menu) const;
    void addCreationChoices(QMenu& menu, const Figure& figure) const;
    void addUndo(QMenu& menu, Id who, const Kind& kind, const QString& text) const;

    [[nodiscard]] bool isDirector() const { return mSketch.owner() == directorId; }
    /// The nearest cell in line with `near` that no area or figure occupies.
    [[nodiscard]] Point freeCell(Point near = {}) const;

    Workspace* mWorkspace;
    Sketch mSketch;
    QWidget* mHost;
    std::function<void(const Change&)> mApply;
};

} // namespace mimica
