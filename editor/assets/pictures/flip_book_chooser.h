#pragma once

#include "editor/assets/pictures/paint_document.h"

#include <QWidget>

namespace mimica {

/// Chooses when the pictures of a PaintDocument take turns and how fast, and shows them doing so.
class FlipBookChooser : public QWidget {
    Q_OBJECT

public:
    explicit FlipBookChooser(PaintDocument& painting, QWidget* parent = nullptr);
};

} // namespace mimica
