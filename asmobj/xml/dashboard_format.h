#pragma once

#include "asmobj/model/dashboard.h"
#include "asmobj/xml/element.h"
#include "asmobj/xml/writer.h"

namespace mimica::xml {

/// From the Dashboard child of a project or an environment, if it has one.
[[nodiscard]] Dashboard readDashboard(const Element& root);
void write(Writer& writer, const Dashboard& dashboard);

} // namespace mimica::xml
