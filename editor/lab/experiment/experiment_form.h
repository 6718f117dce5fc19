#pragma once

#include "editor/core/workspace/workspace.h"
#include "interpreter/analysis/sweep.h"

#include <QWidget>

class QComboBox;
class QListWidget;
class QSpinBox;

namespace mimica {

class NumberBox;
class RowList;

/// Edits what an experiment varies and measures, and how often and how long it runs. It follows the open project.
class ExperimentForm : public QWidget {
    Q_OBJECT

public:
    explicit ExperimentForm(Workspace& workspace, QWidget* parent = nullptr);

    [[nodiscard]] Experiment experiment() const;
    /// The sweep for the shown scene. Variables that are not varied start at the values of the dashboard's controls.
    [[nodiscard]] Result<Sweep> sweep() const;

Q_SIGNALS:
    void edited();
    void refused(const QString& reason);

private:
    class Row;

    void follow();
    void present(const Experiment& experiment);
    [[nodiscard]] QWidget* newRow();

    Workspace& mWorkspace;
    /// The project that the lists were made from.
    ProjectPtr mShown;
    RowList* mRanges;
    QListWidget* mMeasures;
    QSpinBox* mRepeats;
    QSpinBox* mSteps;
    QSpinBox* mSeed;
    QSpinBox* mEvery;
    QComboBox* mWatched;
    QComboBox* mUntil;
    NumberBox* mLimit;
};

} // namespace mimica
