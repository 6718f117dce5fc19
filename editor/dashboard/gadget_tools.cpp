#include "editor/dashboard/gadget_tools.h"

#include "editor/dashboard/exports.h"
#include "editor/data/column_dialog.h"
#include "editor/data/log_follower.h"
#include "editor/document/csv.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/theme.h"
#include "stage/dashboard/chart_view.h"

#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

#include <cmath>

namespace mimica {
namespace {

std::string csvOf(const PlotTable& table) {
    std::string text = csv::record({table.header.begin(), table.header.end()});
    for (const std::vector<double>& numbers : table.rows) {
        csv::Row row;
        for (const double number : numbers) {
            row.push_back(std::isnan(number) ? csv::Cell(QString()) : number);
        }
        text += csv::record(row);
    }
    return text;
}

} // namespace

void GadgetTools::equipForPlaying(GadgetView& view) {
    addFollowing(view);
    if (view.gadget().isChart()) {
        QToolButton* tool = controls::iconTool("export", tr("Export this chart"), {});
        QObject::connect(tool, &QToolButton::clicked, &view, [&view, tool] {
            QMenu* menu = controls::menu(&view);
            addExports(*menu, view);
            controls::popUpBelow(menu, tool);
        });
        view.addTool(tool);
    }
}

void GadgetTools::addExports(QMenu& menu, GadgetView& chart) {
    if (auto* view = qobject_cast<ChartView*>(&chart)) {
        menu.addAction(theme::icon("picture"), tr("Export PNG…"), view,
                       [view] { exportPicture(view->window(), view->title(), view->picture()); });
        menu.addAction(theme::icon("table"), tr("Export CSV…"), view,
                       [view] { exportTable(view->window(), view->title(), csvOf(view->table())); });
    }
}

void GadgetTools::addFollowing(GadgetView& sensor) {
    if (sensor.gadget().kind != Gadget::Kind::Sensor || sensor.gadget().subjects.empty()) {
        return;
    }
    Run& run = sensor.run();
    const Id id = sensor.gadget().id;
    QLabel* status = controls::paragraph({}, "hint");
    QPushButton* button = controls::button({}, {}, "", [&run, &sensor, id] {
        if (LogFollower* follower = LogFollower::of(run, id)) {
            follower->stop();
        } else {
            ColumnDialog::chooseLog(
                sensor.window(), [&run, id](const LogFollower::Source& source) { new LogFollower(run, id, source); });
        }
    });
    // The button comes first, so that it stays under the pointer when the status takes more lines or fewer.
    sensor.addBelow(button);
    sensor.addBelow(status);
    // Any window on the run may start or stop it.
    const auto show = [&run, id, status, button] {
        const LogFollower* follower = LogFollower::of(run, id);
        button->setText(follower == nullptr ? tr("Follow a file…") : tr("Stop following"));
        status->setText(follower == nullptr ? QString() : follower->status());
        status->setVisible(follower != nullptr);
        controls::restyle(status, "troubled", follower != nullptr && follower->isTroubled());
    };
    auto* timer = new QTimer(&sensor);
    QObject::connect(timer, &QTimer::timeout, status, show);
    QObject::connect(button, &QPushButton::clicked, status, show);
    timer->start(std::chrono::milliseconds(200));
    show();
}

} // namespace mimica
