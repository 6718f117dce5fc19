#include "editor/challenge/lock_mark.h"

#include "editor/document/locks.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/theme.h"

#include <QPainter>
#include <QTreeWidgetItem>

namespace mimica {

void LockMark::put(QTreeWidgetItem& row, const Project& project, Id type) {
    if (!isLocked(project, type)) {
        return;
    }
    QPixmap canvas(96, 96);
    canvas.fill(Qt::transparent);
    QPainter painter(&canvas);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    row.icon(0).paint(&painter, {0, 0, 84, 84});
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::colour("surface"));
    painter.drawEllipse(QRect(44, 44, 52, 52));
    theme::icon("lock").paint(&painter, {49, 48, 42, 42});
    painter.end();
    QIcon icon(canvas);
    icon.addPixmap(canvas, QIcon::Selected);
    row.setIcon(0, icon);
    const QString words = tr("%1: locked in this challenge").arg(row.text(0));
    row.setToolTip(0, controls::tip(words));
    row.setData(0, Qt::AccessibleTextRole, words);
}

} // namespace mimica
