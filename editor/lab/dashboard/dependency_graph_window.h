#pragma once

#include "stage/run/run.h"

#include <QDialog>

class QGraphicsSimpleTextItem;
class QGraphicsView;

namespace mimica {

/// Draws the DependencyGraph of a run's variables, with their values as they change.
class DependencyGraphWindow : public QDialog {
    Q_OBJECT

public:
    DependencyGraphWindow(Run& run, QWidget* parent);

private:
    void follow();
    void draw();

    Run& mRun;
    ProgramPtr mDrawn;
    QGraphicsView* mView;
    std::vector<std::pair<Id, QGraphicsSimpleTextItem*>> mValues;
};

} // namespace mimica
