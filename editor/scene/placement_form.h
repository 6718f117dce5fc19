#pragma once

#include "asmobj/visual/project/project.h"
#include "editor/core/widgets/popup.h"

namespace mimica {

/// Edits how one character of a scene or a legend starts: its facing, its picture and its values.
class PlacementForm : public Popup {
    Q_OBJECT

public:
    PlacementForm(const Project& project, Placement<Id> placement, QWidget* parent);

Q_SIGNALS:
    void edited(const mimica::Placement<mimica::Id>& placement);
    void deleted();

private:
    [[nodiscard]] QWidget* fieldFor(Variable attribute, const Start* start);

    Placement<Id> mPlacement;
};

} // namespace mimica
