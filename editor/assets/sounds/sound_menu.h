#pragma once

#include "asmobj/model/scene.h"

#include <functional>

class QMenu;
class QWidget;

namespace mimica {

/// What a sound is chosen for: to be played once, or to loop.
enum class SoundUse : std::uint8_t { Effect, Music };

using SoundCallback = std::function<void(const Sound&)>;

/// Adds to a menu all the ways to get a sound: the project's `own`, the library's, a file and a recording. `choose`
/// gets a sound that may not be in the project yet. Dialogs open over `host`, and `choose` must stay good for as long
/// as that lives.
void addSoundChoices(QMenu& menu, SoundUse use, const std::vector<Sound>& own, QWidget* host,
                     const SoundCallback& choose);

} // namespace mimica
