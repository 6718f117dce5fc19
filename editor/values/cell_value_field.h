#pragma once

#include "asmobj/visual/project/project.h"

#include <QWidget>

#include <array>

class QCheckBox;
class QComboBox;
class QLabel;

namespace mimica {

class ColourButton;
class NumberBox;

/// Edits how a cell value starts, spreads, fades and is drawn.
class CellValueField : public QWidget {
    Q_OBJECT

public:
    explicit CellValueField(QWidget* parent = nullptr);

    void present(const Project& project, const Variable& variable);
    /// Makes a project's cell value as it is set here. A rate that is to have a slider gets one.
    void applyTo(Project& project) const;

Q_SIGNALS:
    void edited();

private:
    struct RateFields {
        CellValue::Rate CellValue::* rate;
        NumberBox* number;
        QCheckBox* slider;
        /// The name of the variable that a slider sets, before it is made unique.
        QString name;
    };

    Id mVariable = Id::None;
    std::array<RateFields, 2> mRates;
    QComboBox* mUnit;
    QCheckBox* mIsRandom;
    NumberBox* mUpTo;
    QCheckBox* mIsColoured;
    ColourButton* mColour;
    NumberBox* mFull;
};

} // namespace mimica
