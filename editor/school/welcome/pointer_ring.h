#pragma once

#include <QPointer>
#include <QTimer>
#include <QWidget>

namespace mimica {

/// A pulsing ring round the widget that is to be used next. It lets every click through.
class PointerRing : public QWidget {
    Q_OBJECT

public:
    explicit PointerRing(QWidget* window);

    /// Puts the ring round `target`, or hides it if `target` is null.
    void pointAt(QWidget* target);
    [[nodiscard]] QWidget* target() const { return mTarget; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void follow();

    QPointer<QWidget> mTarget;
    QTimer mTimer;
    int mTicks = 0;
};

} // namespace mimica
