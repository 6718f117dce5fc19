#include "editor/assets/sounds/sound_menu.h"

#include "editor/assets/sounds/microphone_dialog.h"
#include "editor/assets/sounds/sound_files.h"
#include "editor/core/text/problems.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/dialogs.h"
#include "editor/core/widgets/theme.h"

#include <QCoreApplication>
#include <QMenu>

namespace mimica {
namespace {

class SoundMenu {
    Q_DECLARE_TR_FUNCTIONS(mimica::SoundMenu)

public:
    SoundMenu(QWidget* host, SoundCallback choose) : mHost(host), mChoose(std::move(choose)) {}

    void fill(QMenu& menu, SoundUse use, const std::vector<Sound>& own) const {
        if (use == SoundUse::Music) {
            list(menu, "music", libraryTunes());
            list(menu, "sound", own, libraryTunes());
        } else {
            list(menu, "sound", own, libraryTunes());
            list(menu, "sound", librarySounds(), own);
            list(*menu.addMenu(theme::icon("music"), tr("Tunes")), "music", libraryTunes());
        }
        menu.addSeparator();
        menu.addAction(theme::icon("open"), tr("From a file…"), mHost, [*this] { askForFile(); });
        menu.addAction(theme::icon("microphone"), tr("Record…"), mHost,
                       [*this] { (new MicrophoneDialog(mChoose, mHost))->open(); });
    }

private:
    void list(QMenu& menu, const char* icon, const std::vector<Sound>& sounds,
              const std::vector<Sound>& except = {}) const {
        menu.addSeparator();
        for (const Sound& sound : sounds) {
            if (!holdsSound(except, sound)) {
                menu.addAction(theme::icon(icon), controls::literal(QString::fromStdString(sound.name)), mHost,
                               [choose = mChoose, sound] { choose(sound); });
            }
        }
    }

    void askForFile() const {
        const auto read = [*this](const QString& path) {
            if (const Result<Sound> sound = importSound(path)) {
                mChoose(*sound);
            } else {
                dialogs::showProblem(mHost, tr("That sound could not be used."), describe(sound.error()));
            }
        };
        dialogs::chooseFileToOpen(mHost, tr("Choose a sound"), tr("Sounds (*.wav *.mp3 *.ogg *.oga *.opus *.flac)"),
                                  read);
    }

    QWidget* mHost;
    SoundCallback mChoose;
};

} // namespace

void addSoundChoices(QMenu& menu, SoundUse use, const std::vector<Sound>& own, QWidget* host,
                     const SoundCallback& choose) {
    SoundMenu(host, choose).fill(menu, use, own);
}

} // namespace mimica
