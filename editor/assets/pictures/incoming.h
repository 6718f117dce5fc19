#pragma once

#include "editor/assets/pictures/picture_files.h"

#include <QCoreApplication>

#include <vector>

class QMimeData;

namespace mimica {

/// What is dropped or pasted.
class Incoming {
    Q_DECLARE_TR_FUNCTIONS(mimica::Incoming)

public:
    [[nodiscard]] static const QMimeData& clipboard();
    /// Whether it is files or a picture, and not, say, a class from the Cast.
    [[nodiscard]] static bool holdsFiles(const QMimeData& data);
    /// Never empty. An error is a sentence for the user. Nothing is fetched from the network.
    [[nodiscard]] static tl::expected<std::vector<OutsideFile>, QString> filesIn(const QMimeData& data);
    /// Says that an import was cut short.
    [[nodiscard]] static QString cutShortText();
};

} // namespace mimica
