#pragma once

#include <QCoreApplication>

class QActionGroup;
class QMenu;

namespace mimica {

/// Adds the menu entries for advanced mode, smooth motion, the language and the colours.
struct PreferenceMenus {
    Q_DECLARE_TR_FUNCTIONS(mimica::PreferenceMenus)

public:
    /// The entries that rebuild the window are also added to `lockable`.
    static void addTo(QMenu& menu, QActionGroup& lockable);
};

} // namespace mimica
