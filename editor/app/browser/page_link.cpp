#include "editor/app/browser/page_link.h"

#include "editor/core/files/state_json.h"
#include "editor/core/widgets/drag.h"
#include "stage/platform/browser/page.h"
#include "stage/views/keyboard.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QMenu>
#include <QMenuBar>
#include <QScreen>
#include <QTabBar>

namespace mimica {
namespace {

using namespace platform;

/// Takes a list of paths, and the place of the drop. Pasted files have none, and go to the window in front.
void dropFiles(const QJsonArray& arguments) {
    QList<QUrl> urls;
    for (const auto& path : arguments[0].toArray()) {
        urls << QUrl::fromLocalFile(path.toString());
    }
    QMimeData data;
    data.setUrls(urls);
    if (arguments.size() > 1) {
        dropAt(data, {arguments[1].toInt(), arguments[2].toInt()});
    } else if (const QWidget* window = QApplication::activeWindow()) {
        dropAt(data, window->geometry().center());
    }
}

/// What a widget shows by name, with the place of each thing in the widget.
std::vector<std::pair<QString, QRect>> namedPartsOf(const QWidget& widget) {
    std::vector<std::pair<QString, QRect>> parts{{widget.accessibleName(), widget.rect()},
                                                 {widget.property("text").toString(), widget.rect()}};
    const auto* menu = qobject_cast<const QMenu*>(&widget);
    const auto* bar = qobject_cast<const QMenuBar*>(&widget);
    for (QAction* action : menu != nullptr || bar != nullptr ? widget.actions() : QList<QAction*>()) {
        parts.emplace_back(action->text().remove('&'),
                           menu != nullptr ? menu->actionGeometry(action) : bar->actionGeometry(action));
    }
    if (const auto* tabs = qobject_cast<const QTabBar*>(&widget)) {
        for (int tab = 0; tab < tabs->count(); ++tab) {
            parts.emplace_back(tabs->tabText(tab), tabs->tabRect(tab));
        }
    }
    if (const auto* list = qobject_cast<const QAbstractItemView*>(&widget)) {
        const QAbstractItemModel& model = *list->model();
        for (const QModelIndex& item :
             model.match(model.index(0, 0), Qt::DisplayRole, "", -1, Qt::MatchContains | Qt::MatchRecursive)) {
            parts.emplace_back(item.data().toString(), list->visualRect(item).translated(list->viewport()->pos()));
        }
    }
    return parts;
}

/// Everything in sight that has a name, with its box on the page. The page is one picture, so tests find their way by
/// this.
QJsonValue namedThings(const QJsonArray& /*arguments*/) {
    QJsonArray things;
    for (const QWidget* widget : QApplication::allWidgets()) {
        // A pane behind another's tab is moved far out of the window.
        if (!widget->isVisible() || widget->mapTo(widget->window(), widget->rect().topRight()).x() < 0) {
            continue;
        }
        for (const auto& [name, box] : namedPartsOf(*widget)) {
            if (const QPoint corner = widget->mapToGlobal(box.topLeft()); !name.isEmpty() && !box.isEmpty()) {
                things.append(
                    QJsonObject{{"name", name},
                                {"x", corner.x()},
                                {"y", corner.y()},
                                {"width", box.width()},
                                {"height", box.height()},
                                {"isInFront", widget->window() == (QApplication::activePopupWidget() != nullptr
                                                                       ? QApplication::activePopupWidget()
                                                                       : QApplication::activeWindow())}});
            }
        }
    }
    return things;
}

} // namespace

void PageLink::show(const Run& run) {
    page::answer("state", [&run](const QJsonArray& /*arguments*/) {
        QJsonObject json = summaryJson(*run.program(), run.state(), run.seed());
        json["agents"] = agentsJson(*run.program(), run.state());
        return QJsonValue(json);
    });
}

PageLink::PageLink() : QObject(qApp) {
    page::answer("things", namedThings);
    page::listen("dropped", *this, dropFiles);
    connect(qApp, &QApplication::focusChanged, this, [](const QWidget* /*old*/, const QWidget* now) {
        page::call("setTyping", {now != nullptr && Keyboard::isForTyping(*now)});
    });
    qApp->installEventFilter(this);
}

bool PageLink::eventFilter(QObject* watched, QEvent* event) {
    auto* window = watched->isWidgetType() ? static_cast<QWidget*>(watched) : nullptr;
    if (window == nullptr || !window->isWindow()) {
        return false;
    }
    // Qt activates a new window before it shows, and then gives the focus to another widget than the one that was to
    // have it.
    if (QWidget* wanted = window->focusWidget();
        event->type() == QEvent::WindowActivate && wanted != nullptr && !wanted->isVisible()) {
        QTimer::singleShot(0, wanted, [wanted] { wanted->setFocus(Qt::ActiveWindowFocusReason); });
    }
    const bool isMain = window->windowFlags().testFlag(Qt::WindowStaysOnBottomHint);
    // Qt would show every window on the whole tab, without a way to close it.
    if (!isMain && event->type() == QEvent::WindowStateChange && window->isFullScreen()) {
        window->setWindowState(Qt::WindowNoState);
    }
    if (isMain && (event->type() == QEvent::WindowTitleChange || event->type() == QEvent::ModifiedChange ||
                   event->type() == QEvent::Show)) {
        page::call("setTitle", {window->windowTitle().replace("[*]", window->isWindowModified() ? "*" : "")});
    }
    if (!isMain && event->type() == QEvent::Show &&
        (window->windowType() == Qt::Window || window->windowType() == Qt::Dialog)) {
        QTimer::singleShot(0, window, [window] {
            const QRect tab = window->screen()->geometry();
            const QRect frame = window->frameGeometry();
            if (frame.width() > tab.width() || frame.height() > tab.height()) {
                window->setWindowState(Qt::WindowMaximized);
            } else if (!tab.contains(frame)) {
                window->move(tab.center() - QRect({}, frame.size()).center());
            }
        });
    }
    return false;
}

} // namespace mimica
