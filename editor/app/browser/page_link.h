#pragma once

#include "stage/run/run.h"

#include <QObject>

namespace mimica {

/// Ties the program to its web page: `window.mimica`, files that are dropped or pasted, and the size of windows.
class PageLink : public QObject {
public:
    /// Make it before the first window.
    PageLink();

    /// Has `window.mimica.state()` tell of a run, which must last as long as the page.
    static void show(const Run& run);

protected:
    /// Fits each new window into the tab. One that has no room fills it, like a pane.
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace mimica
