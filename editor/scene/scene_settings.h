#pragma once

#include "editor/core/workspace/workspace.h"

#include <QColor>
#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QSpinBox;

namespace mimica {

class BackdropField;
class MusicField;

/// Edits the project's title and note, and the shown scene's size, edges, scheduler, colour, backdrop and music.
class SceneSettings : public QDialog {
    Q_OBJECT

public:
    SceneSettings(Workspace& workspace, QWidget* parent);

    void accept() override;
    void reject() override;

private:
    /// A scene with only the size and the colour that the form currently holds.
    [[nodiscard]] Scene draft() const;
    void askForColour();
    void setColour(const QColor& colour);

    Workspace& mWorkspace;
    QLineEdit* mTitle;
    QPlainTextEdit* mNote;
    QLineEdit* mName;
    QSpinBox* mColumns;
    QSpinBox* mRows;
    QComboBox* mEdges;
    QComboBox* mScheduler;
    QSpinBox* mShare;
    QPushButton* mSwatch;
    BackdropField* mBackdrop;
    MusicField* mMusic;
    QLabel* mProblem;
    QColor mColour;
};

} // namespace mimica
