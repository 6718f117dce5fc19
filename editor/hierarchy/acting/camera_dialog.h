#pragma once

#include "editor/core/workspace/workspace.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QLabel;

namespace mimica {

class NumberBox;

/// Edits the lens of a camera class, beside previews of what the camera then sees.
class CameraDialog : public QDialog {
    Q_OBJECT

public:
    /// `type` must be a camera class. If it inherits its lens, the dialog edits the ancestor that defines the lens.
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
    QLabel* mCameraPreview;
    QLabel* mFilmPreview;
    QLabel* mProblem;
    /// Delays the previews briefly, so that several quick changes cause only one redraw.
    QTimer mPreviewTimer;
};

} // namespace mimica
