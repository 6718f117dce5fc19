#pragma once

#include <QLayout>
#include <QWidget>

#include <memory>

namespace mimica {

/// Empties a layout of widgets. They are deleted later, since one of them may be handling a click.
inline void discardContents(QLayout& layout) {
    while (const std::unique_ptr<QLayoutItem> old{layout.takeAt(0)}) {
        old->widget()->hide();
        old->widget()->deleteLater();
    }
}

} // namespace mimica
