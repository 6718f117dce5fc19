#pragma once

#include "asmobj/support/diagnostic.h"

#include <QString>

class QWidget;

namespace mimica::platform {

/// Whether Mimica runs in a web page. It has no folders, printers or other programs there, and is not quit.
[[nodiscard]] bool isInBrowser();

[[nodiscard]] bool hasTouchScreen();

/// Shows the window that stands for the whole program.
void showMainWindow(QWidget& window);
void toggleFullScreen(QWidget& window);

/// The web page that plays a game, still without a project in it.
[[nodiscard]] Result<std::string> playerPage();

struct DecodedText {
    /// It has a replacement character for what could not be decoded.
    QString text;
    bool hasError = false;
};

/// `encoding` is a name such as "windows-1252".
[[nodiscard]] DecodedText decode(std::string_view bytes, const std::string& encoding);

} // namespace mimica::platform
