#include "editor/assets/pictures/big_tool.h"

#include <QToolButton>

namespace mimica {

QToolButton* bigTool(const QString& icon, const QString& text, const controls::Callback& onClick) {
    QToolButton* made = controls::tool(icon, text, "", onClick);
    made->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    made->setIconSize({30, 30});
    made->setMinimumWidth(made->sizeHint().expandedTo({60, 0}).width());
    made->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    return made;
}

} // namespace mimica
