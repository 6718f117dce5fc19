#include "editor/app/window/hidden_panes.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QStatusBar>
#include <QToolBar>

namespace mimica {

void HiddenPanes::hideIn(QMainWindow& window) {
    for (QWidget* part : window.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        const bool isPane = qobject_cast<QDockWidget*>(part) != nullptr || qobject_cast<QToolBar*>(part) != nullptr;
        if (isPane || part == window.statusBar()) {
            hide(*part);
        }
    }
}

void HiddenPanes::hide(QWidget& part) {
    if (part.isVisibleTo(part.parentWidget())) {
        mParts << &part;
        part.hide();
    }
}

void HiddenPanes::restore() {
    for (QWidget* part : std::exchange(mParts, {})) {
        if (part != nullptr) {
            part->show();
        }
    }
}

} // namespace mimica
