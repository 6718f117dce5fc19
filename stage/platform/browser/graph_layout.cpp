#include "stage/platform/graph_layout.h"

namespace mimica::platform {

// A page cannot start a program.
QByteArray askGraphviz(const QByteArray& /*graph*/, const std::function<bool()>& /*isCancelled*/) {
    return {};
}

} // namespace mimica::platform
