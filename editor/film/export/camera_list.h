#pragma once

#include "stage/render/lenses.h"

#include <QComboBox>

namespace mimica {

/// Chooses what to look through: the cameras that are on the stage, a preset, or one camera.
class CameraList : public QComboBox {
    Q_OBJECT

public:
    CameraList();

    /// Lists the program's cameras and the presets. The current choice is kept if the program still has it.
    void offer(const Program& program);
    [[nodiscard]] bool hasCameras() const { return mChoices.size() > 2; }
    [[nodiscard]] CameraChoice cameraChoice() const;
    void choose(const CameraChoice& cameraChoice);

private:
    std::vector<CameraChoice> mChoices;
};

} // namespace mimica
