#include "editor/film/export/camera_list.h"

#include "editor/core/widgets/theme.h"

namespace mimica {

CameraList::CameraList() {
    setAccessibleName(tr("Seen through"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(16);
}

void CameraList::offer(const Program& program) {
    const std::vector<std::string> names = cameraNames(program);
    std::vector<CameraChoice> vantages{{Viewpoint::Third}, {Viewpoint::First}};
    if (!names.empty()) {
        vantages.insert(vantages.begin(), CameraChoice());
    }
    std::ranges::transform(names, std::back_inserter(vantages),
                           [](const std::string& name) { return CameraChoice{.camera = name}; });
    if (vantages == mChoices) {
        return;
    }
    const CameraChoice chosen = hasCameras() || currentIndex() > 0 ? cameraChoice() : CameraChoice();
    mChoices = std::move(vantages);
    clear();
    for (const CameraChoice& one : mChoices) {
        if (one.preset) {
            const bool isFirst = one.preset == Viewpoint::First;
            addItem(theme::icon(isFirst ? "first-person" : "third-person"),
                    isFirst ? tr("First person") : tr("Third person"));
        } else {
            addItem(theme::icon(one.camera.empty() ? "film" : "camera"),
                    one.camera.empty() ? tr("The scene’s cameras") : QString::fromStdString(one.camera));
        }
    }
    choose(chosen);
}

CameraChoice CameraList::cameraChoice() const {
    return mChoices.at(static_cast<std::size_t>(currentIndex()));
}

void CameraList::choose(const CameraChoice& cameraChoice) {
    const auto found = std::ranges::find(mChoices, cameraChoice);
    setCurrentIndex(found == mChoices.end() ? 0 : static_cast<int>(found - mChoices.begin()));
}

} // namespace mimica
