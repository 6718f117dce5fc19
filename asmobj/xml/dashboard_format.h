#pragma once

#include "asmobj/model/dashboard.h"
#include "asmobj/xml/element.h"
#include "asmobj/xml/writer.h"

namespace mimica::xml {

/// Reads the Dashboard child of a project or an environment. Without that child, the dashboard is empty.
[[nodiscard]] Dashboard readDashboard(const Element& root);
void write(Writer& writer, const Dashboard& dashboard);

} // namespace mimica::xml
