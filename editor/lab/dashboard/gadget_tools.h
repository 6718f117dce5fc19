#pragma once

#include "stage/dashboard/gadget_view.h"

#include <QCoreApplication>

class QMenu;

namespace mimica {

class Playback;

/// What a gadget offers that needs a file, and changes nothing in the project.
class GadgetTools {
    Q_DECLARE_TR_FUNCTIONS(mimica::GadgetTools)

public:
    /// For a window with only a run. See DashboardView::Equip.
    static void equipForPlaying(GadgetView& view, Playback& playback);

    /// addExports() does nothing unless the gadget is a chart, and addFollowing() nothing unless it is a bound sensor.
    static void addExports(QMenu& menu, GadgetView& chart);
    static void addFollowing(GadgetView& sensor, Playback& playback);
};

} // namespace mimica
