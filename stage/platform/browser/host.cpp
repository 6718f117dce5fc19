#include "stage/platform/host.h"

#include "stage/platform/browser/page.h"

#include <QJsonObject>
#include <QWidget>

namespace mimica::platform {

bool isInBrowser() {
    return true;
}

bool hasTouchScreen() {
    return page::call("hasTouchScreen").toBool();
}

void showMainWindow(QWidget& window) {
    // A click would otherwise raise it over the smaller windows, and there is no task bar to get them back.
    window.setWindowFlags(Qt::Window | Qt::FramelessWindowHint | Qt::WindowStaysOnBottomHint);
    window.showFullScreen();
    window.activateWindow();
}

void toggleFullScreen(QWidget& /*window*/) {
    page::call("toggleFullScreen");
}

Result<std::string> playerPage() {
    return page::callForBytes("playerPage").toStdString();
}

DecodedText decode(std::string_view bytes, const std::string& encoding) {
    const QJsonObject decoded = page::call("decode", {QString::fromStdString(encoding)}, bytes).toObject();
    return {decoded["text"].toString(), decoded["hasError"].toBool()};
}

} // namespace mimica::platform
