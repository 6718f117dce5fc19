#pragma once

#include <QWidget>

#include <functional>

class QVBoxLayout;

namespace mimica {

/// Rows of fields, each with a button that removes it, above a button that adds one.
class RowList : public QWidget {
    Q_OBJECT

public:
    /// The add button calls `makeRow`, which may return null to add nothing. Every row must have a layout.
    RowList(const QString& addText, const std::function<QWidget*()>& makeRow, QWidget* parent = nullptr);

    void add(QWidget* row);
    void clear();

    template <typename Row>
    [[nodiscard]] std::vector<const Row*> rows() const {
        std::vector<const Row*> all;
        for (const QWidget* row : mRows) {
            all.push_back(static_cast<const Row*>(row));
        }
        return all;
    }

Q_SIGNALS:
    void rowsChanged();

private:
    QVBoxLayout* mColumn;
    std::vector<QWidget*> mRows;
};

} // namespace mimica
