#pragma once

#include "editor/core/workspace/workspace.h"

#include <QWidget>

class QComboBox;

namespace mimica {

class NumberBox;

/// Chooses what the brushes work with: characters, or so much of a cell value.
class PaintChooser : public QWidget {
    Q_OBJECT

public:
    explicit PaintChooser(Workspace& workspace, QWidget* parent = nullptr);

    /// Whether the project has any cell value.
    [[nodiscard]] bool hasChoice() const;

Q_SIGNALS:
    /// `variable` is Id::None for characters.
    void chosen(mimica::Id variable, double amount);

private:
    void list(const Project& project);
    void announce();

    QComboBox* mWhat;
    NumberBox* mAmount;
};

} // namespace mimica
