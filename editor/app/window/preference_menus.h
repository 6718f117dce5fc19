#pragma once

#include <QCoreApplication>

class QActionGroup;
class QMenu;

namespace mimica {

/// The entries for the mode, smooth motion, the language and the colours.
struct PreferenceMenus {
    Q_DECLARE_TR_FUNCTIONS(mimica::PreferenceMenus)

public:
    /// Those that rebuild the window join `lockable`.
    static void addTo(QMenu& menu, QActionGroup& lockable);
};

} // namespace mimica
