#pragma once

#include "editor/core/workspace/workspace.h"

#include <QCoreApplication>

class QMenu;
class QWidget;

namespace mimica {

/// The changes that can be made to one gadget, each an undo step. One that is gone is left alone.
class GadgetEdits {
    Q_DECLARE_TR_FUNCTIONS(mimica::GadgetEdits)

public:
    GadgetEdits(Workspace& workspace, Id gadget) : mWorkspace(&workspace), mGadget(gadget) {}

    /// Puts a new one before the gadget at `place`, with a class picked or nothing. None where it was refused.
    static Id add(Workspace& workspace, Gadget::Kind kind, std::size_t place, Id type = Id::None);

    /// Null where it is gone.
    [[nodiscard]] const Gadget* gadget() const;
    [[nodiscard]] Result<void> change(const std::function<void(Project&, Gadget&)>& edit) const;
    /// Before the gadget that is at `place` now.
    void moveTo(std::size_t place) const;
    void remove() const;
    /// Makes the project start with the value that its variable has in the run.
    void keepValue() const;
    /// Adds it to a chart, or takes the place of what another gadget has.
    void pick(Id subject) const;

    /// All that it can be bound to. `host` is the parent of any dialog.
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
