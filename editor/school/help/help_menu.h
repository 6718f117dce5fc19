#pragma once

#include <QCoreApplication>

class QMainWindow;

namespace mimica {

/// Adds the Help menu, with the manual and the About box.
class HelpMenu {
    Q_DECLARE_TR_FUNCTIONS(mimica::HelpMenu)

public:
    static void addTo(QMainWindow& window);
};

} // namespace mimica
