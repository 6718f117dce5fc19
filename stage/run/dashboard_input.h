#pragma once

#include "interpreter/compile/program.h"

#include <map>
#include <utility>

namespace mimica {

/// What the user does to a run through sliders, switches, buttons and sensors.
class DashboardInput {
public:
    using Adjustments = std::vector<Adjustment>;
    /// Adjustments by the number of steps that were complete when they were made.
    using Script = std::map<std::uint64_t, Adjustments>;

    /// Whether a program has the variable, as an input of that type.
    [[nodiscard]] static bool suits(const Adjustment& adjustment, const Program& program);

    /// Where the sliders and switches were left. Every fresh run starts with these values.
    [[nodiscard]] const Adjustments& settings() const { return mSettings; }
    void keepSetting(const Adjustment& setting);
    void forgetSettings() { mSettings.clear(); }

    /// The adjustments that wait for the next step.
    [[nodiscard]] const Adjustments& waiting() const { return mWaiting; }
    void add(const Adjustment& adjustment);
    [[nodiscard]] Adjustments takeWaiting() { return std::exchange(mWaiting, {}); }
    /// For the adjustments of a step that was not taken after all.
    void putBack(const Adjustments& adjustments);
    void forgetWaiting() { mWaiting.clear(); }

    /// The adjustments of the recorded steps. After going back, the sliders move by it until the player takes over.
    [[nodiscard]] Script& script() { return mScript; }

    /// After an edit, keeps the adjustments that still mean something, under the new names of their variables.
    void carryOver(const Program& from, const Program& to);

private:
    Adjustments mSettings;
    Adjustments mWaiting;
    Script mScript;
};

} // namespace mimica
