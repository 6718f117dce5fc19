#pragma once

#include <QWidget>

#include <functional>
#include <optional>

class QLabel;
class QToolButton;

namespace mimica {

/// A sentence with a tick, a warning or a question mark, and a button that shows why it is true.
class VerdictRow : public QWidget {
    Q_OBJECT

public:
    VerdictRow();

    /// An empty text hides the row. `isDesirable` picks the tick or the warning, and std::nullopt the question mark.
    /// The button calls `show`, and is hidden without it.
    void present(const QString& text, std::optional<bool> isDesirable = {}, std::function<void()> show = {});

private:
    QLabel* mSign;
    QLabel* mText;
    QToolButton* mButton;
    std::function<void()> mShow;
};

} // namespace mimica
