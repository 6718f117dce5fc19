#include "editor/lab/dashboard/gadget_tools.h"

#include "editor/core/files/csv.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/exports.h"
#include "editor/core/widgets/theme.h"
#include "editor/core/workspace/playback.h"
#include "editor/values/column_dialog.h"
#include "stage/dashboard/chart_view.h"
#include "stage/platform/host.h"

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

void GadgetTools::equipForPlaying(GadgetView& view, Playback& playback) {
    addFollowing(view, playback);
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

void GadgetTools::addFollowing(GadgetView& sensor, Playback& playback) {
    if (sensor.gadget().kind != Gadget::Kind::Sensor || sensor.gadget().subjects.empty() || platform::isInBrowser()) {
        return;
    }
    const Id id = sensor.gadget().id;
    QLabel* status = controls::paragraph({}, "hint");
    QPushButton* button = controls::button({}, {}, "", [&playback, &sensor, id] {
        if (playback.followerOf(id) != nullptr) {
            playback.stopFollowing(id);
        } else {
            ColumnDialog::chooseLog(
                sensor.window(), [&playback, id](const LogFollower::Source& source) { playback.follow(id, source); });
        }
    });
    // The button comes first, so that it stays under the pointer when the status takes more lines or fewer.
    sensor.addBelow(button);
    sensor.addBelow(status);
    // Any window on the run may start or stop it.
    const auto show = [&playback, id, status, button] {
        const LogFollower* follower = playback.followerOf(id);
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
