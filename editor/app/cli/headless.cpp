#include "editor/app/cli/headless.h"

#include <QLoggingCategory>

#include <algorithm>

namespace mimica::cli {

Headless::Headless() {
    // Qt's remarks on a damaged picture would bury our one message. QT_LOGGING_RULES brings them back.
    QLoggingCategory::setFilterRules("*.info=false\n*.warning=false");
    std::ranges::transform(mWords, mArguments.begin(), [](std::string& word) { return word.data(); });
    mApplication.emplace(mCount, mArguments.data());
}

Headless::~Headless() {
    mApplication.reset();
    QLoggingCategory::setFilterRules({});
}

} // namespace mimica::cli
