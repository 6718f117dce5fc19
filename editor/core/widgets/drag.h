#pragma once

#include <QMimeData>
#include <QPixmap>

#include <memory>

// QDrag runs an event loop of its own, which freezes a browser's tab, and it does not follow a finger. These send the
// same events to the same widgets, but only within the program.

namespace mimica {

/// Carries `data` with the pointer until its button is released, or Escape is pressed. It returns at once. `grip` is
/// the point of `picture` that is under the pointer.
void startDrag(std::unique_ptr<QMimeData> data, const QPixmap& picture, QPoint grip);

/// Drops `data` on whichever widget takes it at a place on the screen.
void dropAt(const QMimeData& data, QPoint globalPosition);

} // namespace mimica
