#pragma once

#include "editor/core/workspace/workspace.h"

#include <QDialog>

class QLabel;
class QScrollArea;

namespace mimica {

/// Edits the legend, and reads and writes text levels through it.
class LegendDialog : public QDialog {
    Q_OBJECT

public:
    LegendDialog(Workspace& workspace, QWidget* parent);

    /// Reads a level into the scene, and closes. It asks which level if the file holds several, and stays open to show
    /// any problem.
    void pickLevel(const QString& path);

private:
    using Legend = std::vector<LegendEntry>;

    void edit(const std::function<void(Legend&)>& change);
    void refresh();
    [[nodiscard]] QLayout* rowOf(std::size_t index);
    void openForm(std::size_t index, std::size_t place);
    void addEntry();
    void saveLevel(const QString& path);
    void readLevel(const QString& path, std::size_t number);

    Workspace& mWorkspace;
    QScrollArea* mScroller;
    QLabel* mProblem;
};

} // namespace mimica
