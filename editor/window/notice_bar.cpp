#include "editor/window/notice_bar.h"

#include "editor/widgets/controls.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QToolButton>

namespace mimica {

NoticeBar::NoticeBar(QWidget* parent) : QFrame(parent), mText(controls::paragraph({})) {
    setObjectName("notice");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 7, 6, 7);
    row->addWidget(mText, 1);
    row->addWidget(controls::iconTool("close", tr("Close"), [this] { hide(); }));
    mExpiry.setSingleShot(true);
    connect(&mExpiry, &QTimer::timeout, this, &QWidget::hide);
    parent->installEventFilter(this);
    hide();
}

void NoticeBar::say(const QString& text) {
    mText->setText(text);
    fit();
    raise();
    show();
    // Time for a slow reader.
    mExpiry.start(std::chrono::seconds(6 + text.size() / 8));
}

bool NoticeBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        fit();
    }
    return false;
}

void NoticeBar::fit() {
    const int across = parentWidget()->width();
    setGeometry(0, 0, across, layout()->totalHeightForWidth(across));
}

} // namespace mimica
