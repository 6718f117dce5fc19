#pragma once

#include <QAction>
#include <QPointer>
#include <QWidget>

#include <functional>
#include <memory>

namespace mimica {

/// Makes an action open a window, or raise it if it is already open. The window is disabled whenever the action is
/// visible but disabled.
inline void opensSideWindow(QAction& action, const std::function<QWidget*()>& make) {
    QObject::connect(&action, &QAction::triggered, &action,
                     [&action, make, window = std::make_shared<QPointer<QWidget>>()] {
                         if (*window == nullptr) {
                             *window = make();
                             QObject::connect(&action, &QAction::changed, *window, [&action, open = window->data()] {
                                 open->setEnabled(action.isEnabled() || !action.isVisible());
                             });
                         }
                         (*window)->show();
                         (*window)->raise();
                         (*window)->activateWindow();
                     });
}

} // namespace mimica
