#pragma once

#include "editor/document/document.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace mimica {

/// The project's saved speed.
class SpeedSlider : public QWidget {
    Q_OBJECT

public:
    explicit SpeedSlider(Document& document, QWidget* parent = nullptr);

private:
    void refresh();

    Document& mDocument;
    QSlider* mSlider;
    QLabel* mLabel;
};

} // namespace mimica
