#pragma once

#include <QByteArray>

#include <functional>

namespace mimica::platform {

/// Has Graphviz lay out a graph in its language, and waits for the JSON of that. The result is empty if Graphviz is
/// missing, fails or is cancelled.
[[nodiscard]] QByteArray askGraphviz(const QByteArray& graph, const std::function<bool()>& isCancelled);

} // namespace mimica::platform
