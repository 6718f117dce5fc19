#include "stage/platform/full_screen.h"

#include "stage/platform/browser/page.h"

namespace mimica::platform {

FullScreen::FullScreen(QWidget& window, std::function<void()> onEnded)
    : mWindow(&window), mOnEnded(std::move(onEnded)) {
    page::listen("fullScreenEnded", *this, [ended = mOnEnded](const QJsonArray& /*arguments*/) { ended(); });
    page::call("setFullScreen", {true});
}

FullScreen::~FullScreen() {
    page::call("setFullScreen", {false});
}

} // namespace mimica::platform
