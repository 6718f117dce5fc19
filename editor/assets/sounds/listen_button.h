#pragma once

#include "asmobj/model/scene.h"

#include <QPointer>
#include <QPushButton>

#include <optional>

namespace mimica {

/// Plays a sound, and stops it when it is pressed again or goes out of sight.
class ListenButton : public QPushButton {
    Q_OBJECT

public:
    ListenButton();
    ~ListenButton() override;
    Q_DISABLE_COPY_MOVE(ListenButton)

    /// Without a sound, the button is disabled.
    void setSound(std::optional<Sound> sound);
    void listen();
    void stop() { delete mPlaying; }

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void showState(bool isPlaying);

    std::optional<Sound> mSound;
    QPointer<QObject> mPlaying;
};

} // namespace mimica
