#include "stage/platform/host.h"

#include "stage/platform/files.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QInputDevice>
#include <QScreen>
#include <QStringDecoder>
#include <QWidget>

namespace mimica::platform {

bool isInBrowser() {
    return false;
}

bool hasTouchScreen() {
    return std::ranges::count(QInputDevice::devices(), QInputDevice::DeviceType::TouchScreen, &QInputDevice::type) > 0;
}

void showMainWindow(QWidget& window) {
    // The window's frame needs room too.
    const bool fillsScreen = window.screen()->availableSize().height() < window.height() + 40;
    fillsScreen ? window.showMaximized() : window.show();
}

void toggleFullScreen(QWidget& window) {
    window.setWindowState(window.windowState() ^ Qt::WindowFullScreen);
}

Result<std::string> playerPage() {
    // These are its places beside an installed program, and in a build folder.
    for (const char* place : {"/../share/mimica/player.html", "/../web/player.html"}) {
        if (const QString path = QCoreApplication::applicationDirPath() + place; QFileInfo::exists(path)) {
            return readBytes(path);
        }
    }
    return refusal(Problem::NoPlayer);
}

DecodedText decode(std::string_view bytes, const std::string& encoding) {
    QStringDecoder decoder(encoding.c_str(), QStringConverter::Flag::Stateless);
    const QString text = decoder.isValid() ? decoder(bytes) : QString();
    return {text, decoder.hasError()};
}

} // namespace mimica::platform
