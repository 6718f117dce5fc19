#include "stage/platform/graph_layout.h"

#include "stage/platform/desktop/programs.h"

namespace mimica::platform {

QByteArray askGraphviz(const QByteArray& graph, const std::function<bool()>& isCancelled) {
    OutsideProgram dot("dot", {"-Tjson0"});
    return dot.write(graph) && dot.finish(isCancelled) ? dot.output() : QByteArray();
}

} // namespace mimica::platform
