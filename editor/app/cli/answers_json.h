#pragma once

#include "editor/behaviour/why/answers.h"

#include <QJsonArray>

namespace mimica::cli {

[[nodiscard]] QJsonArray answersJson(const std::vector<Answer>& answers);

} // namespace mimica::cli
