#include "editor/school/help/help_menu.h"

#include "editor/core/widgets/dialogs.h"
#include "editor/core/widgets/side_window.h"
#include "editor/core/widgets/theme.h"
#include "editor/school/help/manual_window.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>

namespace mimica {

void HelpMenu::addTo(QMainWindow& window) {
    QMenu* menu = window.menuBar()->addMenu(tr("&Help"));
    QAction* manual = menu->addAction(theme::icon("lesson"), tr("Manual"), Qt::Key_F1);
    manual->setShortcutContext(Qt::ApplicationShortcut);
    opensSideWindow(*manual, [&window] { return new ManualWindow(&window); });
    menu->addAction(theme::icon("mimica"), tr("About Mimica"), &window, [&window] {
        QMessageBox* box = dialogs::message(
            &window, "Mimica " MIMICA_VERSION,
            tr("Make games and simulations by showing what should happen.") + "\n\n" +
                tr("It uses Qt %1. Qt Charts is under version 3 of the GNU General Public License.").arg(qVersion()));
        box->setIconPixmap(theme::icon("mimica").pixmap(64));
        box->addButton(QMessageBox::Ok);
        box->open();
    });
}

} // namespace mimica
