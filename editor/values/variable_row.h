#pragma once

#include "asmobj/visual/project/project.h"

#include <QWidget>

#include <functional>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace mimica {

class BadgeField;
class CellValueField;
class SourceField;
class StartField;

/// Edits one variable's name, type and source.
class VariableRow : public QWidget {
    Q_OBJECT

public:
    /// `canBeShown` is true for a world variable, since only those can be shown on the stage or have a formula or data.
    explicit VariableRow(bool canBeShown, QWidget* parent = nullptr);

    /// `owner` is the class that has the variable, or Id::None for the world. Of an attribute that the class inherits,
    /// only the starting value can be changed.
    void present(const Project& project, Id owner, const Variable& variable);

Q_SIGNALS:
    void edited(const mimica::Variable& variable);
    /// Asks for a change that reaches beyond the variable itself.
    void changeWanted(const std::function<void(mimica::Project&)>& change);
    void refused(const QString& complaint);
    void deleted();

private:
    template <typename Field>
    void change(Field Variable::* field, Field value) {
        Variable changed = mVariable;
        changed.*field = std::move(value);
        if (changed != mVariable) {
            Q_EMIT edited(changed);
        }
    }

    void changeKind(int index);

    Variable mVariable;
    QLineEdit* mName;
    QComboBox* mType;
    SourceField* mSource;
    QCheckBox* mShown;
    BadgeField* mBadge;
    StartField* mStart;
    CellValueField* mCells;
    QWidget* mDelete;
};

} // namespace mimica
