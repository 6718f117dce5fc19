#include "tests/support/lab_project.h"

#include "tests/support/full_project.h"

namespace mimica::test {

Project labProject() {
    using enum Gadget::Kind;
    Project project = fullProject();
    project.challenge.reset();
    const Id labCoin{3};
    const Id labBee{5};
    const Id labWorth{7};
    const Id bees = project.newId();
    const Id mean = project.newId();
    const Id heat = project.newId();
    const Id on = project.newId();
    project.variables.insert(
        project.variables.end(),
        {{bees, "bees", std::int64_t{2}},
         {.id = mean, .name = "worth", .initial = 0.0, .formula = "mean([3.7]) + earlier([6], 2) * count([5])"},
         {.id = heat, .name = "heat", .initial = 0.1, .data = DataColumn{"°C", Shared(std::vector{0.1, -2e30}), true}},
         {on, "on", true}});
    project.scenes.front().fills = {{labBee, 3, bees, FillUnit::Characters, RandomFacing::FourWays, true}};
    project.dashboard = {
        {{.id = project.newId(), .kind = Slider, .title = "<b>&", .subjects = {bees}, .low = 1, .high = 9, .step = 2},
         {.id = project.newId(), .kind = Switch, .subjects = {on}},
         {.id = project.newId(), .kind = Button, .subjects = {bees}, .press = Gadget::Press::Set, .amount = 4},
         {.id = project.newId(), .kind = Sensor, .subjects = {bees}},
         {.id = project.newId(), .kind = Readout},
         {.id = project.newId(), .kind = StripChart, .subjects = {mean, heat, labBee}},
         {.id = project.newId(), .kind = Histogram, .subjects = {labCoin}, .trait = "7"},
         {.id = project.newId(), .kind = XyPlot, .subjects = {heat, labCoin}}},
        {{labCoin, LookLink::Aspect::Tint, labWorth, 1, 5, 0, 100, "#00ff00"}, {labBee, LookLink::Aspect::Size, mean}},
        {{{bees, 0, 4, 2}}, {mean, labBee}, 3, 7, 11}};
    return project;
}

} // namespace mimica::test
