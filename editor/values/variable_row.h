#pragma once

#include "asmobj/visual/project/project.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace mimica {

class BadgeField;
class SourceField;

/// Edits one variable's name, type and source.
class VariableRow : public QWidget {
    Q_OBJECT

public:
    /// `canBeShown` is true for a world variable, since only those can be shown on the stage or have a formula or data.
    explicit VariableRow(bool canBeShown, QWidget* parent = nullptr);

    /// `owner` is the class that has the variable, or Id::None for the world.
    void present(const Project& project, Id owner, const Variable& variable);
    [[nodiscard]] BadgeField& badge() { return *mBadge; }

Q_SIGNALS:
    void edited(const mimica::Variable& variable);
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

    Variable mVariable;
    QLineEdit* mName;
    QComboBox* mType;
    SourceField* mSource;
    QCheckBox* mShown;
    BadgeField* mBadge;
};

} // namespace mimica
