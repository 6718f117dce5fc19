#include "stage/run/dashboard_input.h"

#include "interpreter/evaluate/world_values.h"

namespace mimica {
namespace {

/// A starting value that has been edited wins over the slider, so its adjustments are dropped too.
std::vector<Adjustment> carriedOver(const std::vector<Adjustment>& adjustments, const Program& from,
                                    const Program& to) {
    const std::vector<Variable>& old = from.environment.variables;
    std::vector<Adjustment> kept;
    for (const Adjustment& adjustment : adjustments) {
        const Variable& was = old[findVariable(old, adjustment.variable).value()];
        for (const Variable& now : to.environment.variables) {
            if (now.id == was.id && (now.id != Id::None || now.name == was.name) && now.initial == was.initial &&
                now.isInput()) {
                kept.push_back({now.name, adjustment.value, adjustment.how});
            }
        }
    }
    return kept;
}

/// Setting a value makes earlier adjustments of it pointless, and a slider sends many.
void appendAdjustment(std::vector<Adjustment>& adjustments, const Adjustment& adjustment) {
    if (adjustment.how != Adjustment::How::Add) {
        std::erase_if(adjustments, [&](const Adjustment& one) { return one.variable == adjustment.variable; });
    }
    adjustments.push_back(adjustment);
}

} // namespace

bool DashboardInput::suits(const Adjustment& adjustment, const Program& program) {
    State scratch{.worldValues = std::vector<double>(program.environment.variables.size()),
                  .texts = std::make_shared<TextPool>()};
    return attempt([&] { WorldValues(program, scratch).adjust({&adjustment, 1}); }).has_value();
}

void DashboardInput::keepSetting(const Adjustment& setting) {
    appendAdjustment(mSettings, setting);
}

void DashboardInput::add(const Adjustment& adjustment) {
    appendAdjustment(mWaiting, adjustment);
}

void DashboardInput::putBack(const Adjustments& adjustments) {
    mWaiting.insert(mWaiting.begin(), adjustments.begin(), adjustments.end());
}

void DashboardInput::carryOver(const Program& from, const Program& to) {
    mSettings = carriedOver(mSettings, from, to);
    mWaiting = carriedOver(mWaiting, from, to);
    for (auto& [step, adjustments] : mScript) {
        adjustments = carriedOver(adjustments, from, to);
    }
}

} // namespace mimica
