#include "stage/keyboard.h"

#include "asmobj/model/keys.h"

#include <QKeyEvent>

namespace mimica {

std::optional<std::size_t> ruleKey(const QKeyEvent& event) {
    if (event.type() != QEvent::KeyRelease &&
        event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        return std::nullopt;
    }
    const bool isEnter = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    return keyNames.find(isEnter ? "Enter"
                                 : QKeySequence(event.key()).toString(QKeySequence::PortableText).toStdString());
}

} // namespace mimica
