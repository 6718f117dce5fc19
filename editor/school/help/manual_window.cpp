#include "editor/school/help/manual_window.h"

#include "editor/school/help/manual_page.h"

#include <QHBoxLayout>
#include <QListWidget>
#include <QScreen>

namespace mimica {

ManualWindow::ManualWindow(QWidget* parent)
    : QWidget(parent, Qt::Window), mContents(new QListWidget), mPage(new ManualPage) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Manual – Mimica"));
    mContents->setAccessibleName(tr("Contents"));
    mContents->setFixedWidth(210);
    mContents->setSpacing(3);
    mPage->setAccessibleName(tr("Manual"));
    for (const QString& page : ManualPage::all()) {
        mContents->addItem(ManualPage::titleOf(page));
    }
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(mContents);
    layout->addWidget(mPage, 1);
    connect(mContents, &QListWidget::currentRowChanged, this,
            [this](int row) { mPage->turnTo(ManualPage::all().value(row)); });
    connect(mPage, &QTextBrowser::anchorClicked, this, &ManualWindow::follow);
    mContents->setCurrentRow(0);
    resize(QSize(1080, 700).boundedTo(screen()->availableSize()));
}

void ManualWindow::follow(const QUrl& link) {
    if (const qsizetype row = ManualPage::all().indexOf(link.path()); row >= 0) {
        mContents->setCurrentRow(static_cast<int>(row));
    }
    mPage->scrollToAnchor(link.fragment());
}

} // namespace mimica
