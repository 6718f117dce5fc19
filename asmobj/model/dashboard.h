#pragma once

#include "asmobj/model/scene.h"

#include <optional>

// The dashboard: the gadgets that display and control a run. It is not part of a run's state. In both projects and
// ASM-OBJ it refers to classes and variables by id, so that a chart keeps its lines when one of them is renamed.

namespace mimica {

/// A control or a display.
struct Gadget {
    enum class Kind : std::uint8_t { Slider, Switch, Button, Sensor, Readout, StripChart, Histogram, XyPlot };
    /// Whether a button adds `amount` to a numeric variable, or sets the variable to `amount`.
    enum class Press : std::uint8_t { Add, Set };

    Id id = Id::None;
    Kind kind = Kind::Readout;
    /// If this is empty, a title is made from the subjects.
    std::string title;
    /// What the gadget shows or sets: world variables, and classes, which stand for their number of characters. It is
    /// empty until the user picks a subject.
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

    /// Whether the gadget sets its variable, rather than only showing it.
    [[nodiscard]] bool isControl() const { return kind <= Kind::Sensor; }
    [[nodiscard]] bool isChart() const { return kind >= Kind::StripChart; }
};
inline constexpr Names<Gadget::Kind, 8> gadgetKindNames{
    {"slider", "switch", "button", "sensor", "readout", "strip-chart", "histogram", "xy-plot"}};
inline constexpr Names<Gadget::Press, 2> pressNames{{"add", "set"}};

/// Makes the characters of a class, subclasses included, show a value. It changes only how they are drawn.
struct LookLink {
    /// Rotation is in degrees counterclockwise, and Size, Opacity and Tint are in percent. Number and Bar draw the
    /// variable on the character, and do not use `from` and `to`. Line joins it to the character that the variable
    /// holds.
    enum class Aspect : std::uint8_t { Size, Rotation, Opacity, Tint, Number, Bar, Line };

    Id type = Id::None;
    Aspect aspect = Aspect::Size;
    /// A world variable, or an attribute of the class.
    Id variable = Id::None;
    /// The aspect goes from `from` to `to` as the variable goes from `low` to `high`, and no further.
    double low = 0;
    double high = 100;
    double from = 0;
    double to = 100;
    /// The colour of a tint, as "#rrggbb".
    std::string colour = "#d9363e";
    Provenance source;

    bool operator==(const LookLink&) const = default;
};
inline constexpr Names<LookLink::Aspect, 7> aspectNames{
    {"size", "rotation", "opacity", "tint", "number", "bar", "line"}};

/// How a measure must compare with a number for a run to stop.
enum class Until : std::uint8_t { Equal, AtMost, AtLeast };
inline constexpr Names<Until, 3> untilNames{{"equal", "lessOrEqual", "greaterOrEqual"}};

/// The settings of the parameter sweep that the studio offers to run.
struct Experiment {
    struct Range {
        Id variable = Id::None;
        double from = 0;
        double to = 1;
        double step = 1;

        bool operator==(const Range&) const = default;
    };

    struct Stop {
        /// Like a measure. With Id::None, runs do not stop early.
        Id subject = Id::None;
        Until relation = Until::AtLeast;
        double number = 0;

        bool operator==(const Stop&) const = default;
    };

    std::vector<Range> ranges;
    /// What is measured: world variables and classes, as in Gadget::subjects.
    std::vector<Id> measures;
    int repeats = 10;
    int steps = 100;
    /// The random seed of the first run.
    int seed = 1;
    Provenance source;
    /// The steps between measurements. With 0, a run is measured only at its end.
    int every = 0;
    Stop stop;

    bool operator==(const Experiment&) const = default;
};

struct Dashboard {
    /// The gadgets, in reading order.
    std::vector<Gadget> gadgets;
    std::vector<LookLink> links;
    Experiment experiment;

    bool operator==(const Dashboard&) const = default;
};

} // namespace mimica
