#pragma once

#include "editor/assets/pictures/paint_document.h"

#include <QWidget>

namespace mimica {

/// Chooses how a picture follows its character's rotation, and previews the choice by moving the picture round a
/// circle.
class TurningChooser : public QWidget {
    Q_OBJECT

public:
    explicit TurningChooser(PaintDocument& painting, QWidget* parent = nullptr);
};

} // namespace mimica
