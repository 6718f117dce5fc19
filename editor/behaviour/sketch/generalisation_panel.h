#pragma once

#include "editor/behaviour/sketch/sketch_menus.h"

#include <QWidget>

class QGridLayout;

namespace mimica {

/// Shows how a branch applies in each of the four directions, with buttons that generalise each pictured character to
/// its parent class or to anything, or negate it.
class GeneralisationPanel : public QWidget {
    Q_OBJECT

public:
    explicit GeneralisationPanel(QWidget* parent = nullptr);

    /// `sketch` must be oriented as on a card; see Sketch::asCard().
    void present(const Sketch& sketch, Symmetry symmetry, bool editable);
    /// Whether the panel would have anything to show for this sketch.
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
