#pragma once

#include "editor/core/workspace/workspace.h"

#include <QDialog>

class QLabel;
class QListWidget;

namespace mimica {

class FrameView;

/// A dialog for picking one level of a collection, with a preview of the selected one.
class LevelPicker : public QDialog {
    Q_OBJECT

public:
    LevelPicker(Workspace& workspace, QString path, const QStringList& titles, QWidget* parent);

    /// The number of the selected level, counted from 1.
    [[nodiscard]] std::size_t number() const;

private:
    void preview();

    Workspace& mWorkspace;
    QString mPath;
    QListWidget* mList;
    FrameView* mView;
    QLabel* mProblem;
};

} // namespace mimica
