#pragma once

#include "asmobj/model/value.h"

#include <QStackedWidget>

class QComboBox;
class QLineEdit;

namespace mimica {

/// Edits a value of any type, and lets through only values of that type.
class ValueField : public QStackedWidget {
    Q_OBJECT

public:
    explicit ValueField(QWidget* parent = nullptr);

    void setValue(const Value& value);
    /// What a person calls a type.
    [[nodiscard]] static QString nameOf(ValueType type);
    [[nodiscard]] static QString textOf(const Value& value);

Q_SIGNALS:
    void edited(const mimica::Value& value);
    /// What is wrong with what has been typed so far; empty where nothing is.
    void complained(const QString& complaint);

private:
    [[nodiscard]] std::optional<Value> typedValue() const;
    [[nodiscard]] QString complaint() const;
    void readLine();

    Value mValue;
    QLineEdit* mLine;
    QComboBox* mYesOrNo;
};

} // namespace mimica
