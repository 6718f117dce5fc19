#include "tests/bench/peers.h"

#include <cstdio>
#include <filesystem>
#include <regex>

namespace mimica::bench {

std::string peersFolder() {
    const char* named = std::getenv("MIMICA_PEERS");
    return named != nullptr ? named : MIMICA_SOURCE_DIR "/../shared/bench";
}

bool Peer::isInstalled() const {
    return std::filesystem::exists(std::filesystem::path(peersFolder()) / needs);
}

Lap Peer::run(std::string_view workload, int side, int agents, int steps) const {
    // The folder goes by way of the environment, so that the shell takes its name as it is.
    setenv("MIMICA_PEERS", peersFolder().c_str(), 1);
    std::string line = "cd \"$MIMICA_PEERS\" && " + command;
    line.append(" ").append(workload);
    for (const int number : {side, agents, std::max(1, steps / slowness)}) {
        line.append(" ").append(std::to_string(number));
    }
    std::string output;
    if (FILE* pipe = popen(line.c_str(), "r")) {
        for (int byte = std::fgetc(pipe); byte != EOF; byte = std::fgetc(pipe)) {
            output += static_cast<char>(byte);
        }
        pclose(pipe);
    }
    std::smatch found;
    if (!std::regex_search(output, found, std::regex(R"(check (\d*)[^]*agent_steps_per_second (\d+))"))) {
        throw std::runtime_error(name + " gave no speed for: " + line);
    }
    return {std::stod(found[2]), slowness == 1 && found.length(1) > 0 ? std::stoll(found[1]) : 0};
}

} // namespace mimica::bench
