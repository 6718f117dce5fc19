#pragma once

#include <QPointer>
#include <QWidget>

#include <functional>
#include <map>
#include <optional>
#include <vector>

class QScrollArea;

namespace mimica {

/// A column of widgets in a scroll area, of which only those in or near sight exist. So a long column opens as quickly
/// as a short one. Unlike the index widgets of a QListView, a widget outlives a change of the list, and so do its open
/// menus and forms.
class LazyColumn : public QWidget {
    Q_OBJECT

public:
    struct Item {
        /// Items with the same key share their widget from one setItems() to the next.
        QString key;
        /// Used until the widget has been made and measured.
        int height = 0;
        std::function<QWidget*()> make;
        /// If set, it is called for a widget that is kept from the last list.
        std::function<void(QWidget&)> refresh;
        /// Whether the widget exists even when it is far out of sight.
        bool isPinned = false;
    };

    /// The column must be put into the page of `area`.
    explicit LazyColumn(QScrollArea& area);

    void setItems(std::vector<Item> items);

    /// Scrolls to an item, and returns its widget.
    QWidget* reveal(std::size_t index);
    [[nodiscard]] QRect rectOf(std::size_t index) const;
    /// The item at a height, or the nearest one. The column must not be empty.
    [[nodiscard]] std::size_t indexAt(int y) const;
    [[nodiscard]] std::optional<std::size_t> indexOf(const QWidget* widget) const;

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Makes the widgets that have come near, deletes those that are far away, and puts all in their places.
    void arrange();
    [[nodiscard]] int heightOf(const QWidget& widget) const;

    QScrollArea& mArea;
    std::vector<Item> mItems;
    /// The top of each item, and then the bottom of the column.
    std::vector<int> mTops{0};
    std::map<QString, QPointer<QWidget>> mWidgets;
    bool mIsArranging = false;
};

} // namespace mimica
