#pragma once

#include "asmobj/model/value.h"

#include <QStackedWidget>

class QComboBox;
class QLineEdit;

namespace mimica {

/// Edits a value of any type, and accepts only values of the type last given to setValue().
class ValueField : public QStackedWidget {
    Q_OBJECT

public:
    explicit ValueField(QWidget* parent = nullptr);

    void setValue(const Value& value);
    /// Returns the name of a type as the user sees it.
    [[nodiscard]] static QString nameOf(ValueType type);
    [[nodiscard]] static QString textOf(const Value& value);

Q_SIGNALS:
    void edited(const mimica::Value& value);
    /// Reports what is wrong with the text typed so far. The text is empty if nothing is wrong.
    void complaintChanged(const QString& complaint);

private:
    [[nodiscard]] std::optional<Value> typedValue() const;
    [[nodiscard]] QString complaint() const;
    void readLine();

    Value mValue;
    QLineEdit* mLine;
    QComboBox* mYesOrNo;
};

} // namespace mimica
