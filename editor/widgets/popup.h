#pragma once

#include <QFrame>

namespace mimica {

/// A small form that closes, and deletes itself, at a click outside.
class Popup : public QFrame {
    Q_OBJECT

public:
    explicit Popup(QWidget* parent);

    /// As near to a global position as the screen allows.
    void showAt(QPoint position);

protected:
    void closeEvent(QCloseEvent* event) override;
};

} // namespace mimica
