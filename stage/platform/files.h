#pragma once

#include "asmobj/support/diagnostic.h"

#include <QString>

#include <functional>

class QWidget;

namespace mimica {

/// Refuses a file of more than limits::fileBytes.
[[nodiscard]] Result<std::string> readBytes(const QString& path);
/// Replaces the file whole, or leaves it as it was. In a browser, the user gets it as a download.
[[nodiscard]] Result<void> saveBytes(std::string_view bytes, const QString& path);

namespace platform {

/// What the user is asked to pick.
struct PathQuestion {
    enum class Kind : std::uint8_t { FileToOpen, FileToSave, Folder };

    Kind kind = Kind::FileToOpen;
    QString title;
    /// As in "Mimica projects (*.mimica);;All files (*)".
    QString filter;
    /// The file name to offer for saving, or the folder to start in.
    QString suggestion;
};

/// Returns at once. `then` is called later with the path, unless the user cancels or `parent` is gone. In a browser,
/// the user picks several files where a folder is asked for, and the path is that of a folder with copies of them.
void askForPath(QWidget* parent, const PathQuestion& question, const std::function<void(const QString&)>& then);

} // namespace platform
} // namespace mimica
