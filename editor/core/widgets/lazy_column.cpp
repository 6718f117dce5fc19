#include "editor/core/widgets/lazy_column.h"

#include <QApplication>
#include <QEvent>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QScrollBar>

#include <algorithm>
#include <array>

namespace mimica {

namespace {

constexpr int gapBetweenItems = 4;

void discardLater(QWidget* widget) {
    if (widget != nullptr) {
        widget->hide();
        widget->deleteLater();
    }
}

} // namespace

LazyColumn::LazyColumn(QScrollArea& area) : mArea(area) {
    connect(area.verticalScrollBar(), &QScrollBar::valueChanged, this, &LazyColumn::arrange);
    area.viewport()->installEventFilter(this);
}

void LazyColumn::setItems(std::vector<Item> items) {
    std::map<QString, int> heights;
    std::ranges::for_each(mItems, [&](const Item& item) { heights[item.key] = item.height; });
    mItems = std::move(items);
    std::map<QString, QPointer<QWidget>> old = std::exchange(mWidgets, {});
    for (Item& item : mItems) {
        item.height = heights.contains(item.key) ? heights.at(item.key) : item.height;
        if (auto kept = old.extract(item.key); kept && kept.mapped()) {
            if (item.refresh) {
                item.refresh(*kept.mapped());
            }
            mWidgets.insert(std::move(kept));
        }
    }
    std::ranges::for_each(old, [](const auto& entry) { discardLater(entry.second); });
    arrange();
}

QWidget* LazyColumn::reveal(std::size_t index) {
    // Scrolling makes widgets, whose real heights can move the item, so it takes more than one go.
    for (int go = 0; go < 3; ++go) {
        arrange();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        const QRect place = rectOf(index).translated(mapTo(mArea.widget(), QPoint()));
        mArea.ensureVisible(0, place.bottom(), 0, gapBetweenItems);
        mArea.ensureVisible(0, place.top(), 0, gapBetweenItems);
    }
    const auto found = mWidgets.find(mItems.at(index).key);
    return found == mWidgets.end() ? nullptr : found->second.data();
}

QRect LazyColumn::rectOf(std::size_t index) const {
    return {0, mTops.at(index), width(), mItems.at(index).height};
}

std::size_t LazyColumn::indexAt(int y) const {
    const auto after = std::upper_bound(mTops.begin() + 1, mTops.end() - 1, y);
    return static_cast<std::size_t>(after - mTops.begin()) - 1;
}

std::optional<std::size_t> LazyColumn::indexOf(const QWidget* widget) const {
    const auto entry = std::ranges::find_if(mWidgets, [widget](const auto& one) { return one.second == widget; });
    if (entry == mWidgets.end()) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(std::ranges::find(mItems, entry->first, &Item::key) - mItems.begin());
}

bool LazyColumn::event(QEvent* event) {
    if (std::ranges::count(std::array{QEvent::LayoutRequest, QEvent::Resize, QEvent::Move, QEvent::Show},
                           event->type()) > 0) {
        arrange();
    }
    return QWidget::event(event);
}

bool LazyColumn::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        arrange();
    }
    return false;
}

int LazyColumn::heightOf(const QWidget& widget) const {
    return widget.hasHeightForWidth() ? widget.heightForWidth(width()) : widget.sizeHint().height();
}

void LazyColumn::arrange() {
    if (mIsArranging) {
        return;
    }
    const QScopedValueRollback arranging(mIsArranging, true);
    const int sight = mArea.viewport()->height();
    const int sightTop = mArea.verticalScrollBar()->value() - y();
    int narrowest = 0;
    mTops.assign(1, 0);
    for (Item& item : mItems) {
        const int top = mTops.back();
        const auto found = mWidgets.find(item.key);
        QWidget* widget = found == mWidgets.end() ? nullptr : found->second.data();
        const bool isNear = top + item.height > sightTop - sight / 2 && top < sightTop + sight * 3 / 2;
        const bool isInUse = widget != nullptr && widget->isAncestorOf(QApplication::focusWidget());
        if (!isNear && !item.isPinned && !isInUse) {
            discardLater(widget);
            mWidgets.erase(item.key);
        } else {
            if (widget == nullptr) {
                widget = mWidgets[item.key] = item.make();
                widget->setParent(this);
                widget->show();
            }
            item.height = heightOf(*widget);
            widget->setGeometry(0, top, width(), item.height);
            narrowest = std::max(narrowest, widget->minimumSizeHint().width());
        }
        mTops.push_back(top + item.height + gapBetweenItems);
    }
    setMinimumWidth(narrowest);
    setFixedHeight(mTops.back());
}

} // namespace mimica
