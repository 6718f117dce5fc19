#pragma once

#include "asmobj/support/diagnostic.h"

#include <QString>

namespace mimica {

/// Describes a problem in one line of plain text. The text may quote the file, so it must never be shown as rich text.
[[nodiscard]] QString describe(const Diagnostic& diagnostic);

/// `FILE:LINE:COLUMN: what is wrong`. A problem of the whole file is put at its start, so that the form never varies.
[[nodiscard]] QString describe(const Diagnostic& diagnostic, const QString& path);

} // namespace mimica
