#pragma once

#include "asmobj/visual/project/project.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace mimica {

class Workspace;

class ConditionsEditor;
class Sketch;

/// Edits one goal of a draft: when it must hold, where, with which keys, and its conditions.
class GoalForm : public QWidget {
    Q_OBJECT

public:
    /// `draft` must be a challenge with a goal, and outlive the form.
    explicit GoalForm(Workspace& workspace, Project& draft, QWidget* parent = nullptr);

    void showGoal(std::size_t index);

Q_SIGNALS:
    void edited();

private:
    [[nodiscard]] Goal& goal() const { return mDraft.challenge->goals.at(mIndex); }
    [[nodiscard]] Sketch sketch() const;
    [[nodiscard]] QLayout* makeKeyRow();
    void keepFields();
    void keepConditions(const Sketch& changed);

    Project& mDraft;
    std::size_t mIndex = 0;
    QComboBox* mWhen;
    QSpinBox* mSteps;
    QComboBox* mScene;
    QLineEdit* mKeys;
    ConditionsEditor* mConditions;
};

} // namespace mimica
