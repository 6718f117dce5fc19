#include "editor/assets/sounds/listen_button.h"

#include "editor/core/widgets/theme.h"
#include "stage/run/sound_player.h"

#include <QToolTip>

namespace mimica {

ListenButton::ListenButton() {
    setAutoDefault(false);
    setEnabled(false);
    showState(false);
    connect(this, &QPushButton::clicked, this, [this] {
        if (mPlaying != nullptr) {
            stop();
        } else if (platform::hasSoundOutput()) {
            listen();
        } else {
            QToolTip::showText(mapToGlobal(rect().center()), tr("No loudspeaker or headphones were found."), this);
        }
    });
}

ListenButton::~ListenButton() {
    // The end of the sound changes the button, which must still be whole then.
    stop();
}

void ListenButton::setSound(std::optional<Sound> sound) {
    stop();
    mSound = std::move(sound);
    setEnabled(mSound.has_value());
}

void ListenButton::listen() {
    stop();
    mPlaying = mSound ? startSound(*mSound, {}, *this) : nullptr;
    if (mPlaying != nullptr) {
        showState(true);
        connect(mPlaying, &QObject::destroyed, this, [this] { showState(false); });
    }
}

void ListenButton::hideEvent(QHideEvent* event) {
    stop();
    QPushButton::hideEvent(event);
}

void ListenButton::showState(bool isPlaying) {
    setIcon(theme::icon(isPlaying ? "stop" : "play"));
    setText(isPlaying ? tr("Stop") : tr("Listen"));
}

} // namespace mimica
