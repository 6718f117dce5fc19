#pragma once

#include <QFrame>

namespace mimica {

/// A small form that closes, and deletes itself, at a click outside.
class Popup : public QFrame {
    Q_OBJECT

public:
    explicit Popup(QWidget* parent);
    ~Popup() override;

    /// As near to a global position as the screen allows.
    void showAt(QPoint position);

Q_SIGNALS:
    void closing();

protected:
    /// It closes with its parent's window.
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void moveNear(QPoint position);
};

} // namespace mimica
