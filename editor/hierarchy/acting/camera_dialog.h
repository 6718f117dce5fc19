#pragma once

#include "editor/core/workspace/workspace.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QLabel;

namespace mimica {

class NumberBox;

/// Aims the cameras of one class, beside pictures of what they then see.
class CameraDialog : public QDialog {
    Q_OBJECT

public:
    /// `type` must be a camera. The dialog is for the class that it has its lens from.
    CameraDialog(Workspace& workspace, Id type, QWidget* parent);

    void accept() override;

private:
    [[nodiscard]] QLayout* makeForm();
    void applyTo(Project& project) const;
    void showPictures();

    Workspace& mWorkspace;
    Id mType;
    QComboBox* mFollows;
    QCheckBox* mTurns;
    QComboBox* mProjection;
    QComboBox* mShape;
    std::array<NumberBox*, Lens::knobCount> mKnobs{};
    QLabel* mSight;
    QLabel* mFilm;
    QLabel* mProblem;
    /// Several changes in a row make one picture.
    QTimer mSoon;
};

} // namespace mimica
