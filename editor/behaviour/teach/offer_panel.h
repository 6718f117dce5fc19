#pragma once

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
    /// `scene` is the index of the scene that is on the stage.
    OfferPanel(SketchSurface& surface, std::size_t scene, QWidget* parent = nullptr);

private:
    void refresh();
    /// Adds buttons for some offers, under a question if one is given.
    void addButtons(std::span<const Offer> offers, const QString& question, int columns);
    [[nodiscard]] QString textOf(const Offer& offer) const;
    [[nodiscard]] QIcon pictureOf(const Offer& offer) const;

    SketchSurface& mSurface;
    std::size_t mScene;
    QVBoxLayout* mColumn;
};

} // namespace mimica
