#include "editor/scene/region_field.h"

#include "editor/behaviour/sketch/place_picker.h"

#include <QCheckBox>
#include <QVBoxLayout>

namespace mimica {

RegionField::RegionField(Workspace& workspace, const std::optional<Region>& region, QWidget* parent)
    : QWidget(parent), mIsPart(new QCheckBox(tr("Only in an area that I drag out"))),
      mRegion(region.value_or(Region{0, 0, (workspace.scene().columns + 1) / 2, (workspace.scene().rows + 1) / 2})) {
    const double grid = workspace.project().grid;
    const Point corner = Point{1.0 * mRegion.column, 1.0 * mRegion.row} * grid;
    auto* picker = new PlacePicker(workspace.run().program(), this);
    picker->present(workspace.sceneIndex(), {corner, corner + Point{1.0 * mRegion.columns, 1.0 * mRegion.rows} * grid},
                    true);
    picker->setVisible(region.has_value());
    mIsPart->setChecked(region.has_value());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(mIsPart);
    column->addWidget(picker);
    connect(mIsPart, &QCheckBox::toggled, picker, &QWidget::setVisible);
    connect(mIsPart, &QCheckBox::toggled, this, &RegionField::changed);
    connect(picker, &PlacePicker::picked, this, [this, grid](const Box& place) {
        mRegion = {qRound(place.low.x / grid), qRound(place.low.y / grid), qRound(place.size().x / grid),
                   qRound(place.size().y / grid)};
        Q_EMIT changed();
    });
}

std::optional<Region> RegionField::region() const {
    return mIsPart->isChecked() ? std::optional(mRegion) : std::nullopt;
}

} // namespace mimica
