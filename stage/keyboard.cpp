#include "stage/keyboard.h"

#include "asmobj/model/keys.h"

#include <QKeyEvent>

#include <map>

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

std::optional<Point> arrowOf(const QKeyEvent& event) {
    const std::map<int, Point> ways{
        {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Left, {-1, 0}}, {Qt::Key_Down, {0, 1}}};
    return ways.contains(event.key()) ? std::optional(ways.at(event.key())) : std::nullopt;
}

} // namespace mimica
