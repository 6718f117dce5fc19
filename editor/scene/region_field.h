#pragma once

#include "editor/core/workspace/workspace.h"

#include <QWidget>

class QCheckBox;

namespace mimica {

/// Chooses between the whole of the shown scene and a part of it, which is dragged out on a small picture.
class RegionField : public QWidget {
    Q_OBJECT

public:
    RegionField(Workspace& workspace, const std::optional<Region>& region, QWidget* parent = nullptr);

    [[nodiscard]] std::optional<Region> region() const;

Q_SIGNALS:
    void changed();

private:
    QCheckBox* mIsPart;
    Region mRegion;
};

} // namespace mimica
