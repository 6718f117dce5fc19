#pragma once

#include "editor/core/files/preferences.h"

namespace mimica::test {

/// While it lives, the studio is in simple mode, as a child first sees it. Other tests run in advanced mode.
struct SimpleMode {
    SimpleMode() { Preferences::setAdvanced(false); }
    SimpleMode(const SimpleMode&) = delete;
    SimpleMode& operator=(const SimpleMode&) = delete;
    ~SimpleMode() { Preferences::setAdvanced(true); }
};

} // namespace mimica::test
