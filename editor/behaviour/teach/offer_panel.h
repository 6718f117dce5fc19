#pragma once

#include "asmobj/support/geometry.h"
#include "asmobj/visual/edit/offers.h"

#include <QWidget>

#include <span>

class QVBoxLayout;

namespace mimica {

class SketchSurface;

/// The buttons on a draft card for what else a demonstration may have meant. Each shows its result as a picture.
class OfferPanel : public QWidget {
    Q_OBJECT

public:
    /// `surface` must outlive the panel.
    /// `scene` and `bounds` are as in Surroundings.
    OfferPanel(SketchSurface& surface, std::size_t scene, const Box& bounds, QWidget* parent = nullptr);

private:
    void refresh();
    /// Adds buttons for some offers, under a question if one is given.
    void addButtons(std::span<const Offer> offers, const QString& question, int columns);
    [[nodiscard]] QString textOf(const Offer& offer) const;
    [[nodiscard]] QIcon pictureOf(const Offer& offer) const;

    SketchSurface& mSurface;
    std::size_t mScene;
    Box mBounds;
    QVBoxLayout* mColumn;
};

} // namespace mimica
