#include "editor/core/widgets/notice_bar.h"

#include "editor/core/widgets/controls.h"

#include <QApplication>
#include <QBoxLayout>
#include <QEvent>
#include <QLabel>

namespace mimica {

NoticeBar::NoticeBar(QWidget* parent) : QFrame(parent), mText(controls::paragraph({})) {
    setObjectName("notice");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    mText->setAlignment(Qt::AlignCenter);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 10, 14, 10);
    row->addWidget(mText, 1);
    mExpiry.setSingleShot(true);
    connect(&mExpiry, &QTimer::timeout, this, &QWidget::hide);
    hide();
}

void NoticeBar::say(const QString& text) {
    mText->setText(text);
    fit();
    raise();
    show();
    qApp->installEventFilter(this);
    // The timeout leaves enough time for a slow reader.
    mExpiry.start(std::chrono::seconds(6 + text.size() / 8));
}

bool NoticeBar::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize && watched == parent()) {
        fit();
    } else if (event->type() == QEvent::MouseButtonPress && watched->isWindowType()) {
        // This comes before the click reaches a widget, so a notice that the click causes stays.
        hide();
        qApp->removeEventFilter(this);
    }
    return false;
}

void NoticeBar::fit() {
    constexpr QPoint inset(28, 54);
    const int across = parentWidget()->width() - 2 * inset.x();
    setGeometry(inset.x(), inset.y(), across, layout()->totalHeightForWidth(across));
}

} // namespace mimica
