#pragma once

#include "editor/hierarchy/cast/class_commands.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace mimica {

/// Edits the name, parent, picture and body of the selected class.
class ClassForm : public QWidget {
    Q_OBJECT

public:
    explicit ClassForm(Workspace& workspace, QWidget* parent = nullptr);

private:
    [[nodiscard]] QSpinBox* spinBox(const QString& name, int least, int most,
                                    const std::function<void(Body&, int)>& set);
    void changeBody(const std::function<void(Body&)>& change) { mCommands.changeBody(mType, change); }
    void refresh();

    Workspace& mWorkspace;
    ClassCommands mCommands;
    /// The class that the fields show. It is stored because a field that is losing the focus still needs it after the
    /// selection has changed.
    Id mType = rootClassId;
    QLineEdit* mName;
    QComboBox* mParent;
    QPushButton* mPicture;
    QComboBox* mTurning;
    QSpinBox* mWidth;
    QSpinBox* mHeight;
    QSpinBox* mLayer;
    QSpinBox* mPeriod;
    QCheckBox* mSolid;
};

} // namespace mimica
