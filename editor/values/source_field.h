#pragma once

#include "asmobj/visual/project/project.h"

#include <QWidget>

class QPushButton;
class QToolButton;

namespace mimica {

class FormulaField;
class ValueField;

/// Edits where a world variable gets its value from: a starting value, a formula or a column of data.
class SourceField : public QWidget {
    Q_OBJECT

public:
    explicit SourceField(QWidget* parent = nullptr);

    void present(const Project& project, const Variable& variable);

Q_SIGNALS:
    void edited(const mimica::Variable& variable);
    /// The typed text is not a valid formula. It stays in the field, so that the user can correct it.
    void refused(const QString& complaint);

private:
    void offerSources();
    void importData();
    /// Returns the variable without its formula and its data.
    [[nodiscard]] Variable plain() const;

    Variable mVariable;
    /// The formula as the field last showed it, so that a refresh does not overwrite text that the user is correcting.
    std::optional<QString> mShownFormula;
    QToolButton* mSource = nullptr;
    ValueField* mValue;
    FormulaField* mFormula = nullptr;
    QPushButton* mData = nullptr;
};

} // namespace mimica
