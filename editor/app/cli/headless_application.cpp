#include "editor/app/cli/headless_application.h"

#include <QLoggingCategory>

#include <algorithm>

namespace mimica::cli {

HeadlessApplication::HeadlessApplication() {
    // Qt's remarks on a damaged picture would bury our one message. QT_LOGGING_RULES brings them back.
    QLoggingCategory::setFilterRules("*.info=false\n*.warning=false");
    std::ranges::transform(mWords, mArguments.begin(), [](std::string& word) { return word.data(); });
    mApplication.emplace(mCount, mArguments.data());
}

HeadlessApplication::~HeadlessApplication() {
    mApplication.reset();
    QLoggingCategory::setFilterRules({});
}

} // namespace mimica::cli
