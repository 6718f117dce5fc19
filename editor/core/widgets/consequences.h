#pragma once

#include "editor/core/document/document.h"

class QWidget;

// Edits that can break or remove other parts of the project. Each is one undo step. If an edit would affect other
// parts, a dialog first lists them and asks for confirmation.

namespace mimica {

/// Deletes a class or a variable called `name`, by applying `remove`.
void confirmDeletion(QWidget* host, Document& document, const QString& name, const Document::Change& remove);
void confirmNewParent(QWidget* host, Document& document, Id type, Id parent);

} // namespace mimica
