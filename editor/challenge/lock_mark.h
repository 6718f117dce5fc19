#pragma once

#include "asmobj/visual/project.h"

#include <QCoreApplication>

class QTreeWidgetItem;

namespace mimica {

class LockMark {
    Q_DECLARE_TR_FUNCTIONS(mimica::LockMark)

public:
    /// Where a challenge locks a class, adds a padlock to its row's icon, and says so in words.
    static void put(QTreeWidgetItem& row, const Project& project, Id type);
};

} // namespace mimica
