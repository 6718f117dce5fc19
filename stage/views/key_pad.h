#pragma once

#include "interpreter/state/input.h"

#include <QWidget>

#include <map>

namespace mimica {

/// Buttons for the keys of a game, for a screen without a keyboard. Several can be held at once. They reach the parent
/// as key events.
class KeyPad : public QWidget {
    Q_OBJECT

public:
    using Keys = std::bitset<keyCount>;

    explicit KeyPad(QWidget& stage);

    void setKeys(Keys keys);
    /// The place of each button, by the index of its key. The arrows are on the left, and the other keys on the right.
    [[nodiscard]] std::map<std::size_t, QRectF> buttons() const;
    [[nodiscard]] QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void hold(const QList<QEventPoint>& points);

    Keys mKeys;
    Keys mHeld;
};

} // namespace mimica
