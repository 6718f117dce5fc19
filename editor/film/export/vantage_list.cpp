#include "editor/film/export/vantage_list.h"

#include "editor/core/widgets/theme.h"

namespace mimica {

VantageList::VantageList() {
    setAccessibleName(tr("Seen through"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(16);
}

void VantageList::offer(const Program& program) {
    const std::vector<std::string> names = cameraNames(program);
    std::vector<Vantage> vantages{{Viewpoint::Third}, {Viewpoint::First}};
    if (!names.empty()) {
        vantages.insert(vantages.begin(), Vantage());
    }
    std::ranges::transform(names, std::back_inserter(vantages),
                           [](const std::string& name) { return Vantage{.camera = name}; });
    if (vantages == mVantages) {
        return;
    }
    const Vantage chosen = hasCameras() || currentIndex() > 0 ? vantage() : Vantage();
    mVantages = std::move(vantages);
    clear();
    for (const Vantage& one : mVantages) {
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

Vantage VantageList::vantage() const {
    return mVantages.at(static_cast<std::size_t>(currentIndex()));
}

void VantageList::choose(const Vantage& vantage) {
    const auto found = std::ranges::find(mVantages, vantage);
    setCurrentIndex(found == mVantages.end() ? 0 : static_cast<int>(found - mVantages.begin()));
}

} // namespace mimica
