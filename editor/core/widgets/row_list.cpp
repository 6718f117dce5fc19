#include "editor/core/widgets/row_list.h"

#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/layouts.h"

#include <QBoxLayout>
#include <QFrame>
#include <QToolButton>

namespace mimica {

RowList::RowList(const QString& addText, const std::function<QWidget*()>& makeRow, QWidget* parent)
    : QWidget(parent), mColumn(new QVBoxLayout) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(mColumn);
    layout->addWidget(controls::tool("add", addText, "link",
                                     [this, makeRow] {
                                         if (QWidget* row = makeRow()) {
                                             add(row);
                                         }
                                     }),
                      0, Qt::AlignLeft);
    layout->addStretch();
}

void RowList::add(QWidget* row) {
    auto* frame = new QFrame;
    frame->setObjectName("gadget");
    auto* line = new QHBoxLayout(frame);
    line->setContentsMargins(8, 6, 6, 6);
    line->addWidget(row, 1);
    line->addWidget(controls::iconTool("delete", tr("Remove this row"),
                                       [this, frame, row] {
                                           std::erase(mRows, row);
                                           frame->hide();
                                           frame->deleteLater();
                                           Q_EMIT rowsChanged();
                                       }),
                    0, Qt::AlignTop);
    row->layout()->setContentsMargins({});
    mColumn->addWidget(frame);
    mRows.push_back(row);
    Q_EMIT rowsChanged();
}

void RowList::clear() {
    mRows.clear();
    discardContents(*mColumn);
}

} // namespace mimica
