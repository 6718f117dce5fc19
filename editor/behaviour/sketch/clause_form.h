#pragma once

#include "asmobj/visual/edit/sketch.h"
#include "editor/core/widgets/popup.h"

class QGridLayout;
class QLabel;

namespace mimica {

class AmountField;
class PlacePicker;
class Workspace;

/// The attributes of a pictured character, and then the world variables that a clause about it can name.
[[nodiscard]] std::vector<const Variable*> variablesOf(const Sketch& sketch, Id who);
/// Points a clause at a variable, and gives its other parameters values that suit the variable. One that counts
/// down is tested for being at most 0, and taken from.
void chooseVariable(Clause& clause, const Variable& variable, const Project& project);

/// A popup that edits a clause of any kind, with a control for each of its parameters.
class ClauseForm : public Popup {
    Q_OBJECT

public:
    ClauseForm(Workspace& workspace, Sketch sketch, Clause clause, QWidget* parent);

Q_SIGNALS:
    void edited(const mimica::Clause& clause);
    void dropped();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Null for a parameter that is chosen by pointing, or that has only one sensible value here.
    [[nodiscard]] QWidget* controlFor(const Parameter& parameter);
    [[nodiscard]] QWidget* numberControl(const Parameter& parameter);
    [[nodiscard]] QWidget* choiceControl(const Parameter& parameter);
    [[nodiscard]] QWidget* idControl(const Parameter& parameter);
    [[nodiscard]] QWidget* motionControl(const Parameter& parameter);

    [[nodiscard]] QWidget* wordsControl(const Parameter& parameter);
    [[nodiscard]] QWidget* templateControl(const Parameter& parameter);
    [[nodiscard]] QWidget* valueControl();
    /// Makes a field show the formula of a parameter, and change it.
    [[nodiscard]] QWidget* boundToFormula(AmountField* field, std::string_view parameter);
    void addPlacePicker(Workspace& workspace);
    void showPlace();
    /// The variable that the clause refers to, or null if its kind has no variable.
    [[nodiscard]] const Variable* variable() const;
    void set(std::string_view parameter, Argument value);
    void setFormula(std::string_view parameter, const std::string& formula);
    void showProblem(const QString& problem);
    void refresh();
    /// Closes the form, unless a field holds invalid input, which would be lost.
    void finish();

    Sketch mSketch;
    Clause mClause;
    /// Not a QFormLayout, which in Qt 6.4 writes outside its arrays when a row is hidden and a label wraps.
    QGridLayout* mForm;
    QLabel* mPhrase;
    QLabel* mProblem;
    /// Null unless the kind can name a place. Without a scene of its own, a clause is shown on the scene that is on the
    /// stage.
    PlacePicker* mPicker = nullptr;
    std::size_t mSceneOnStage = 0;
    std::vector<std::pair<const Parameter*, QWidget*>> mRows;
};

} // namespace mimica
