#pragma once

#include "interpreter/step.h"
#include "stage/camera.h"

#include <QString>

namespace mimica::cli {

/// What `mimica run` was asked. A path is empty where its option was not given.
struct RunOptions {
    QString file;
    std::optional<std::uint64_t> steps;
    std::int64_t seed = 1;
    std::optional<std::string> scene;
    QString level;
    /// From 1.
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
};

} // namespace mimica::cli
