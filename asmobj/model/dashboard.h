#pragma once

#include "asmobj/model/scene.h"

#include <optional>

// What watches a run and what steers it. None of it is part of a run's state. It refers to classes and variables by
// id in both formats, so that a chart keeps its lines when one is renamed.

namespace mimica {

/// A control or a display.
struct Gadget {
    enum class Kind : std::uint8_t { Slider, Switch, Button, Sensor, Readout, StripChart, Histogram, XyPlot };
    /// What a button does to a number.
    enum class Press : std::uint8_t { Add, Set };

    Id id = Id::None;
    Kind kind = Kind::Readout;
    /// Empty for one made from what it shows.
    std::string title;
    /// World variables, and classes, which stand for their count. Empty until one is picked.
    std::vector<Id> subjects;
    /// For a histogram of a class, what it sorts the characters by: "x", "y", "facing" or the id of an attribute.
    std::string trait;
    /// A slider's range.
    double low = 0;
    double high = 100;
    double step = 1;
    Press press = Press::Add;
    double amount = 1;
    Provenance source;

    bool operator==(const Gadget&) const = default;

    /// Whether it sets its variable.
    [[nodiscard]] bool isControl() const { return kind <= Kind::Sensor; }
    [[nodiscard]] bool isChart() const { return kind >= Kind::StripChart; }
};
inline constexpr Names<Gadget::Kind, 8> gadgetKindNames{
    {"slider", "switch", "button", "sensor", "readout", "strip-chart", "histogram", "xy-plot"}};
inline constexpr Names<Gadget::Press, 2> pressNames{{"add", "set"}};

/// Makes the characters of a class, subclasses included, show a value. It changes only how they are drawn.
struct LookLink {
    /// Rotation is in degrees counterclockwise, and the others are in percent.
    enum class Aspect : std::uint8_t { Size, Rotation, Opacity, Tint };

    Id type = Id::None;
    Aspect aspect = Aspect::Size;
    /// A world variable, or an attribute of the class.
    Id variable = Id::None;
    /// The aspect goes from `from` to `to` as the variable goes from `low` to `high`, and no further.
    double low = 0;
    double high = 100;
    double from = 0;
    double to = 100;
    /// Of a tint, as "#rrggbb".
    std::string colour = "#d9363e";
    Provenance source;

    bool operator==(const LookLink&) const = default;
};
inline constexpr Names<LookLink::Aspect, 4> aspectNames{{"size", "rotation", "opacity", "tint"}};

/// The sweep that the studio offers to run.
struct Experiment {
    struct Range {
        Id variable = Id::None;
        double from = 0;
        double to = 1;
        double step = 1;

        bool operator==(const Range&) const = default;
    };

    std::vector<Range> ranges;
    /// As a gadget's subjects.
    std::vector<Id> measures;
    int repeats = 10;
    int steps = 100;
    /// That of the first run.
    int seed = 1;
    Provenance source;

    bool operator==(const Experiment&) const = default;
};

struct Dashboard {
    /// In reading order.
    std::vector<Gadget> gadgets;
    std::vector<LookLink> links;
    Experiment experiment;

    bool operator==(const Dashboard&) const = default;
};

} // namespace mimica
