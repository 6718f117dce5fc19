#pragma once

#include "stage/render/lenses.h"

#include <QComboBox>

namespace mimica {

/// Chooses what to look through: the cameras that are on the stage, a preset, or one camera.
class VantageList : public QComboBox {
    Q_OBJECT

public:
    VantageList();

    /// Lists the program's cameras and the presets. The current choice is kept if the program still has it.
    void offer(const Program& program);
    [[nodiscard]] bool hasCameras() const { return mVantages.size() > 2; }
    [[nodiscard]] Vantage vantage() const;
    void choose(const Vantage& vantage);

private:
    std::vector<Vantage> mVantages;
};

} // namespace mimica
