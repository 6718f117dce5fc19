#include "stage/platform/full_screen.h"

#include <QWindow>

namespace mimica::platform {

FullScreen::FullScreen(QWidget& window, std::function<void()> onEnded)
    : mWindow(&window), mOnEnded(std::move(onEnded)) {
    window.setWindowState(window.windowState() | Qt::WindowFullScreen);
    connect(
        window.windowHandle(), &QWindow::windowStateChanged, this,
        [this] {
            if (!mWindow->isFullScreen()) {
                // The call may delete this object, so it is made on a copy.
                std::function{mOnEnded}();
            }
        },
        Qt::QueuedConnection);
}

FullScreen::~FullScreen() {
    if (mWindow != nullptr) {
        mWindow->setWindowState(mWindow->windowState() & ~Qt::WindowFullScreen);
    }
}

} // namespace mimica::platform
