#pragma once

#include "editor/core/workspace/workspace.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;

namespace mimica {

class PictureGrid;
struct ImportedPictures;

/// Makes a class. A picture suggests a name, so that no typing is needed.
class NewClassDialog : public QDialog {
    Q_OBJECT

public:
    NewClassDialog(Workspace& workspace, Id parentClass, QWidget* parent);

    /// Offers pictures that were dropped or pasted elsewhere.
    void startWith(const ImportedPictures& imported);

    void accept() override;
    void reject() override;

private:
    void suggestName();

    Workspace& mWorkspace;
    PictureGrid* mPictures;
    QLineEdit* mName;
    QComboBox* mParent;
    QLabel* mProblem;
};

/// Sets a class's picture, or removes it for std::nullopt. The class also takes the way of turning that the picture was
/// drawn for, and the library's views of it for the other directions.
void setClassPicture(Project& project, Id type, const std::optional<Picture>& picture);

} // namespace mimica
