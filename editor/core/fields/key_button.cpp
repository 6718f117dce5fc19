#include "editor/core/fields/key_button.h"

#include "asmobj/model/keys.h"
#include "editor/core/widgets/theme.h"
#include "stage/views/keyboard.h"

#include <QKeyEvent>

namespace mimica {

KeyButton::KeyButton(const QString& caption, QWidget* parent) : QPushButton(parent), mCaption(caption) {
    setIcon(theme::icon("key"));
    setIconSize({18, 18});
    setCheckable(true);
    setAutoDefault(false);
    setToolTip(tr("An arrow, a letter, a digit, Space or Enter"));
    connect(this, &QPushButton::toggled, this, &KeyButton::showState);
    showState();
}

void KeyButton::setCaption(const QString& caption) {
    mCaption = caption;
    showState();
}

void KeyButton::showState() {
    setText(isChecked() ? tr("Press a key…") : mCaption);
    if (isChecked()) {
        setFocus();
    }
}

bool KeyButton::event(QEvent* event) {
    if (!isChecked()) {
        return QPushButton::event(event);
    }
    if (event->type() == QEvent::ShortcutOverride) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::KeyPress) {
        const auto& press = *static_cast<QKeyEvent*>(event);
        const std::optional<std::size_t> key = ruleKey(press);
        setChecked(!key && press.key() != Qt::Key_Escape);
        if (key) {
            Q_EMIT heard(std::string(keyNames[*key]));
        }
        return true;
    }
    if (event->type() == QEvent::FocusOut) {
        setChecked(false);
    }
    return QPushButton::event(event);
}

} // namespace mimica
