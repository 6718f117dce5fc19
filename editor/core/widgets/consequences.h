#pragma once

#include "editor/core/document/document.h"

class QWidget;

// Edits that can take something from other parts of the project. Each is one undo step. Where it would, it first lists
// what, and asks.

namespace mimica {

/// For a class or a value.
void confirmDeletion(QWidget* host, Document& document, const QString& name, const Document::Change& remove);
void confirmNewParent(QWidget* host, Document& document, Id type, Id parent);

} // namespace mimica
