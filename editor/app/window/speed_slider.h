#pragma once

#include "editor/core/document/document.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace mimica {

class Workspace;

/// The project's saved speed.
class SpeedSlider : public QWidget {
    Q_OBJECT

public:
    explicit SpeedSlider(Workspace& workspace, QWidget* parent = nullptr);

private:
    void refresh();

    Document& mDocument;
    QSlider* mSlider;
    QLabel* mLabel;
};

} // namespace mimica
