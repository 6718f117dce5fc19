#pragma once

#include "editor/assets/pictures/picture_files.h"

#include <QCoreApplication>

#include <vector>

class QMimeData;

namespace mimica {

/// Extracts files and pictures from data that is dropped or pasted.
class MimeFiles {
    Q_DECLARE_TR_FUNCTIONS(mimica::MimeFiles)

public:
    [[nodiscard]] static const QMimeData& clipboard();
    /// Whether the data holds files, links or a picture, and not, say, a class from the Cast.
    [[nodiscard]] static bool holdsFiles(const QMimeData& data);
    /// Reads the data's local files, or else its picture; the list is never empty. An error is a sentence for the user.
    /// Nothing is fetched from the network.
    [[nodiscard]] static tl::expected<std::vector<OutsideFile>, QString> filesIn(const QMimeData& data);
    /// Returns the message that an import had more pictures than could be taken.
    [[nodiscard]] static QString cutShortText();
};

} // namespace mimica
