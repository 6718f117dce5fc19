#pragma once

#include <QFrame>

namespace mimica {

/// A small form that closes, and deletes itself, at a click outside.
class Popup : public QFrame {
    Q_OBJECT

public:
    explicit Popup(QWidget* parent);
    ~Popup() override;

    /// Shows the popup as near to a global position as the screen allows.
    void showAt(QPoint position);

Q_SIGNALS:
    void closing();

protected:
    /// Closes the popup when its parent's window closes.
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void moveNear(QPoint position);
};

} // namespace mimica
