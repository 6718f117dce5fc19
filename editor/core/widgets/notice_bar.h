#pragma once

#include <QFrame>
#include <QTimer>

class QLabel;

namespace mimica {

/// Shows a message until the next click or a timeout. It floats over its parent, so that nothing shifts under the
/// pointer.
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
