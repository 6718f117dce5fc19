#pragma once

#include <QCoreApplication>

class QMainWindow;

namespace mimica {

class HelpMenu {
    Q_DECLARE_TR_FUNCTIONS(mimica::HelpMenu)

public:
    static void addTo(QMainWindow& window);
};

} // namespace mimica
