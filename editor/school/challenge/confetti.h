#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace mimica {

/// A short confetti animation over its parent. It lets every click through, and deletes itself when it ends.
class Confetti : public QWidget {
    Q_OBJECT

public:
    explicit Confetti(QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVariantAnimation mFall;
};

} // namespace mimica
