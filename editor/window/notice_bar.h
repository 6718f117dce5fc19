#pragma once

#include <QFrame>
#include <QTimer>

class QLabel;

namespace mimica {

/// Says something across the top of its parent, over what is there, so that nothing shifts under the pointer.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent);

    void say(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fit();

    QLabel* mText;
    QTimer mExpiry;
};

} // namespace mimica
