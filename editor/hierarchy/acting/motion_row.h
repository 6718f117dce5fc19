#pragma once

#include "asmobj/visual/project/project.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace mimica {

class CueField;
class FormulaField;
class NumberBox;

/// Edits one animated value.
class MotionRow : public QWidget {
    Q_OBJECT

public:
    MotionRow(const Project& project, Id type, const Motion& motion);

    /// Returns the edited motion. It keeps the id that it was given, which is Id::None for a new one.
    [[nodiscard]] Motion motion() const;
    /// Returns what is wrong with a typed formula, or an empty text if nothing is.
    [[nodiscard]] QString complaint() const;

private:
    struct Line {
        QComboBox* of = nullptr;
        NumberBox* from = nullptr;
        NumberBox* to = nullptr;
        FormulaField* field = nullptr;
        std::string formula;
        QString complaint;
    };

    void addLine(QGridLayout& grid, const Project& project, Id type, std::size_t index, const Motion::Part& part);
    [[nodiscard]] bool usesFormulas() const;
    void showWhatMatters();

    Id mId;
    QLineEdit* mName;
    QComboBox* mLaw;
    QSpinBox* mOver;
    QCheckBox* mHasStart;
    QComboBox* mEnd;
    QLabel* mFormulaTitle;
    std::array<Line, 2> mLines;
    CueField* mStarts;
    CueField* mStops;
};

} // namespace mimica
