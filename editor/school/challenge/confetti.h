#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace mimica {

/// Falls over its parent for a moment, lets every click through, and deletes itself.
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
