#pragma once

#include "editor/behaviour/sketch/sketch_menus.h"

#include <QWidget>

class QGridLayout;

namespace mimica {

/// Shows where else a branch applies, in four directions, and widens each pictured character in one click.
class Generaliser : public QWidget {
    Q_OBJECT

public:
    explicit Generaliser(QWidget* parent = nullptr);

    /// `sketch` is as a card draws it.
    void present(const Sketch& sketch, Symmetry symmetry, bool editable);
    /// Whether it would have anything to show.
    [[nodiscard]] static bool suits(const Sketch& sketch, Symmetry symmetry, bool editable);

Q_SIGNALS:
    void edited(const mimica::Sketch& sketch);

private:
    void addRow(const Sketch& sketch, const Clause& area);
    void addPreviews(const Sketch& sketch, Symmetry symmetry);

    QGridLayout* mGrid;
    int mRows = 0;
};

} // namespace mimica
