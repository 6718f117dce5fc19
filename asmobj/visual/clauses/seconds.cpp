#include "asmobj/visual/clauses/seconds.h"

#include <algorithm>
#include <cmath>

namespace mimica {

Amount stepsIn(const Amount& seconds, const Project& project, Id type) {
    return (seconds / secondsATurn(project, type)).rounded().atLeast(1) * project.bodyOf(type).period;
}

double secondsATurn(const Project& project, Id type) {
    return project.bodyOf(type).period / project.speed;
}

bool isInSeconds(const Clause& clause) {
    return clause.text("unit") == "seconds";
}

} // namespace mimica
