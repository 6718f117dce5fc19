#pragma once

#include "editor/core/workspace/workspace.h"

#include <QCoreApplication>

class QMenu;
class QWidget;

namespace mimica {

/// The edits that can be made to one gadget, each as one undo step. An edit does nothing if the gadget no longer
/// exists.
class GadgetEdits {
    Q_DECLARE_TR_FUNCTIONS(mimica::GadgetEdits)

public:
    GadgetEdits(Workspace& workspace, Id gadget) : mWorkspace(&workspace), mGadget(gadget) {}

    /// Inserts a new gadget at the index `place`, bound to the class `type` if that is given. Returns its id, or
    /// Id::None if the edit is refused.
    static Id add(Workspace& workspace, Gadget::Kind kind, std::size_t place, Id type = Id::None);

    /// Null if the gadget no longer exists.
    [[nodiscard]] const Gadget* gadget() const;
    [[nodiscard]] Result<void> change(const std::function<void(Project&, Gadget&)>& edit) const;
    /// Moves the gadget to just before the one that is currently at `place`.
    void moveTo(std::size_t place) const;
    void remove() const;
    /// Saves the current value of the gadget's variable as the project's starting value.
    void keepValue() const;
    /// Binds the gadget to a variable or a class. A strip chart gains a line; any other gadget that is full has its
    /// last subject replaced.
    void pick(Id subject) const;

    /// Adds a menu entry for everything that the gadget can be bound to. `host` is the parent of any dialog.
    void addChoices(QMenu& menu, QWidget* host) const;

private:
    void edit(const std::function<void(Project&, Gadget&)>& edit) const;
    void addSubjects(QMenu& menu, const std::function<void(Id)>& chosen, const std::vector<Id>& ticked) const;
    void addTraits(QMenu& menu, const CharacterClass& type) const;
    void askForNewValue(QWidget* parent) const;

    Workspace* mWorkspace;
    Id mGadget;
};

} // namespace mimica
