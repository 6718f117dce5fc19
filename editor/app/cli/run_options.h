#pragma once

#include "interpreter/analysis/sweep.h"
#include "interpreter/step.h"
#include "stage/render/composition.h"
#include "stage/render/lenses.h"

#include <QString>

namespace mimica::cli {

/// The options of `mimica run`, which other commands share in part. A path is empty if its option was not given.
struct RunOptions {
    QString file;
    std::optional<std::uint64_t> steps;
    std::int64_t seed = 1;
    std::optional<std::string> scene;
    QString level;
    /// Which level of a collection to use, counted from 1.
    std::optional<std::size_t> levelIndex;
    QString levelOut;
    std::vector<Input> keys;
    QString keysFile;
    std::vector<Setting<std::string>> variables;
    bool listAgents = false;
    QString screenshot;
    Viewpoint view = Viewpoint::Third;
    StepOptions stepping;
    bool showStats = false;
    /// The agent whose last step is to be explained.
    std::optional<AgentId> why;
    QString csv;
    /// World variables, each with the path of a file that it is to follow.
    std::vector<Setting<std::string>> data;
};

/// The options that `mimica sweep` has in addition to RunOptions.
struct SweepOptions {
    /// World variables, each with a range or a list as it was typed.
    std::vector<Setting<std::string>> varied;
    std::uint64_t repeats = 1;
    std::vector<std::string> measures;
    std::uint64_t every = 0;
    std::optional<Sweep::Stop> stop;
    Sweep::Shard shard;
    QString output = "-";
};

/// The options that `mimica film` has in addition to RunOptions.
struct FilmOptions {
    QString output;
    QSize size = usualFilmSize;
    int framesASecond = 30;
    CameraChoice cameraChoice;
    bool ofTimeline = false;
    bool hasDashboard = false;
};

/// The limits that `mimica net` and `mimica explore` were given.
struct SearchOptions {
    std::optional<std::size_t> states;
    std::optional<std::size_t> megabytes;
    std::optional<std::int64_t> seconds;
};

struct LearnOptions {
    std::string className;
    QString examples;
    QString output;
};

} // namespace mimica::cli
