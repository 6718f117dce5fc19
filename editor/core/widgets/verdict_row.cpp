#include "editor/core/widgets/verdict_row.h"

#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace mimica {

VerdictRow::VerdictRow()
    : mSign(new QLabel), mText(controls::paragraph({})),
      mButton(controls::tool({}, tr("Show me"), "link", [this] { mShow(); })) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(mSign);
    row->addWidget(mText, 1);
    row->addWidget(mButton);
    hide();
}

void VerdictRow::present(const QString& text, std::optional<bool> isDesirable, std::function<void()> show) {
    mShow = std::move(show);
    mSign->setPixmap(theme::icon(!isDesirable ? "why" : *isDesirable ? "yes" : "warning").pixmap(18));
    mText->setText(text);
    mButton->setAccessibleDescription(text);
    mButton->setVisible(static_cast<bool>(mShow));
    setVisible(!text.isEmpty());
}

} // namespace mimica
