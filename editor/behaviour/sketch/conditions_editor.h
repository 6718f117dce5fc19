#pragma once

#include "editor/behaviour/sketch/sketch_menus.h"

#include <QWidget>

class QBoxLayout;

namespace mimica {

class SketchPicture;

/// The before half of a card: its picture, a chip for each condition, and the menu that adds one.
class ConditionsEditor : public QWidget {
    Q_OBJECT

public:
    explicit ConditionsEditor(Workspace& workspace, const Sketch& sketch, QWidget* parent = nullptr);

    void present(const Sketch& sketch);

Q_SIGNALS:
    void edited(const mimica::Sketch& sketch);

private:
    [[nodiscard]] SketchMenus menus();
    void apply(const Change& change);
    [[nodiscard]] QWidget* chipOf(const Clause& condition);

    Workspace& mWorkspace;
    Sketch mSketch;
    SketchPicture* mPicture;
    QBoxLayout* mChips;
};

} // namespace mimica
