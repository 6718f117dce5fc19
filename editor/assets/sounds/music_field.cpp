#include "editor/assets/sounds/music_field.h"

#include "asmobj/visual/edit/edits.h"
#include "editor/assets/sounds/listen_button.h"
#include "editor/assets/sounds/sound_files.h"
#include "editor/assets/sounds/sound_menu.h"
#include "editor/core/document/draft.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/theme.h"

#include <QBoxLayout>
#include <QMenu>

#include <algorithm>

namespace mimica {
namespace {

bool isPlayed(const Project& project, Id sound) {
    const auto playsIt = [sound](const Clause& action) {
        return action.has("sound") && action.reference("sound") == sound;
    };
    for (const CharacterClass* owner : project.cardOwners()) {
        for (const Card& card : owner->cards) {
            for (const Branch& branch : card.branches) {
                if (std::ranges::any_of(branch.actions, playsIt)) {
                    return true;
                }
            }
        }
    }
    return std::ranges::count(project.scenes, sound, &Scene::music) > 0;
}

} // namespace

MusicField::MusicField(Workspace& workspace)
    : mWorkspace(workspace), mChoice(controls::button("music", {}, "", [this] { offerChoices(); })),
      mListen(new ListenButton),
      mUnkept(new Draft(workspace.document(), *this, tr("Add Sound"), [this](Project& project) {
          if (mMusic && !holdsSound(libraryTunes(), *mMusic)) {
              edits::addSound(project, *mMusic);
          }
      })) {
    mChoice->setAccessibleName(tr("Music"));
    setFocusProxy(mChoice);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(mChoice, 1);
    row->addWidget(mListen);
    const Sound* music = workspace.project().findSound(workspace.scene().music);
    take(music == nullptr ? std::nullopt : std::optional(*music));
}

void MusicField::applyTo(Project& project, Scene& scene) const {
    const Id old = std::exchange(scene.music, mMusic ? edits::addSound(project, *mMusic) : Id::None);
    // Music that nothing plays any more is removed from the project only if the library has it too.
    if (const Sound* left = project.findSound(old);
        left != nullptr && holdsSound(libraryTunes(), *left) && !isPlayed(project, old)) {
        std::erase_if(project.sounds, [old](const Sound& sound) { return sound.id == old; });
    }
}

void MusicField::offerChoices() {
    // A recording must not pick up the tune.
    mListen->stop();
    QMenu* menu = controls::menu(this);
    menu->addAction(theme::icon("close"), tr("No music"), this, [this] { take(std::nullopt); });
    addSoundChoices(*menu, SoundUse::Music, mWorkspace.project().sounds, this, [this](const Sound& music) {
        take(music);
        if (!mWorkspace.playback().sound().isMuted()) {
            mListen->listen();
        }
    });
    controls::popUpBelow(menu, mChoice);
}

void MusicField::take(const std::optional<Sound>& music) {
    mMusic = music;
    mUnkept->touch();
    mListen->setSound(music);
    const QString name = music ? QString::fromStdString(music->name) : tr("No music");
    mChoice->setText(controls::literal(name));
    mChoice->setAccessibleDescription(name);
}

} // namespace mimica
