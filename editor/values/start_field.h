#pragma once

#include "asmobj/visual/project/project.h"

#include <QWidget>

namespace mimica {

class AmountField;
class ValueField;

/// Edits what an attribute starts as in one class, which may declare it or inherit it.
class StartField : public QWidget {
    Q_OBJECT

public:
    explicit StartField(QWidget* parent = nullptr);

    void present(const Project& project, Id type, const Variable& attribute);
    /// Makes a project start the attribute as was last chosen here.
    void applyTo(Project& project) const;

Q_SIGNALS:
    void edited();
    void refused(const QString& complaint);

private:
    ValueField* mValue;
    AmountField* mAmount;
    Id mType = Id::None;
    Start mStart;
    Value mPlain;
};

} // namespace mimica
