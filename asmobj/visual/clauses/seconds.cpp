#include "asmobj/visual/clauses/seconds.h"

#include <algorithm>
#include <cmath>

namespace mimica {

double stepsIn(double seconds, const Project& project, Id type) {
    return std::max(1.0, std::round(seconds / secondsATurn(project, type))) * project.bodyOf(type).period;
}

double secondsATurn(const Project& project, Id type) {
    return project.bodyOf(type).period / project.speed;
}

bool isInSeconds(const Clause& clause) {
    return clause.text("unit") == "seconds";
}

} // namespace mimica
