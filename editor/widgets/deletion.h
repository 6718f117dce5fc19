#pragma once

#include "editor/document/document.h"

class QWidget;

namespace mimica {

/// Deletes a class or a value as one undo step. Where anything else uses it, it first lists what, and asks.
void confirmDeletion(QWidget* host, Document& document, const QString& name,
                     const std::function<void(Project&)>& remove);

} // namespace mimica
