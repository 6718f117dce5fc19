#pragma once

#include "editor/core/workspace/workspace.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace mimica {

class DialWidget;

/// The Image Configurator: which picture a class shows for each range of rotation.
class DialDialog : public QDialog {
    Q_OBJECT

public:
    DialDialog(Workspace& workspace, Id type, QWidget* parent);

private:
    using Dial = std::vector<DialRange>;

    [[nodiscard]] const Dial& dial() const { return mWorkspace.project().classAt(mType).dial; }
    [[nodiscard]] std::size_t selected() const;
    void setDial(Dial ranges);
    void divide(int count);
    void split();
    void join();
    void askForPicture();
    void showCode();
    void refresh();
    void showSelection();

    Workspace& mWorkspace;
    Id mType;
    DialWidget* mDial;
    QLabel* mRange;
    QPushButton* mPicture;
    QPushButton* mSplit;
    QPushButton* mJoin;
    QPushButton* mCode;
};

} // namespace mimica
