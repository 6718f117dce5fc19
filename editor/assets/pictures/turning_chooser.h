#pragma once

#include "editor/assets/pictures/easel.h"

#include <QWidget>

namespace mimica {

/// Chooses how a picture follows its character's rotation, and previews the choice by moving the picture round a
/// circle.
class TurningChooser : public QWidget {
    Q_OBJECT

public:
    explicit TurningChooser(Easel& easel, QWidget* parent = nullptr);
};

} // namespace mimica
