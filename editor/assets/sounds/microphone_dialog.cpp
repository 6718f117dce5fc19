#include "editor/assets/sounds/microphone_dialog.h"

#include "asmobj/support/limits.h"
#include "editor/assets/sounds/listen_button.h"
#include "editor/core/files/files.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/theme.h"
#include "stage/media/sound_loader.h"
#include "stage/media/sound_recording.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QLocale>
#include <QProgressBar>
#include <QStyle>

#include <cmath>

namespace mimica {

MicrophoneDialog::MicrophoneDialog(SoundCallback keep, QWidget* parent)
    : QDialog(parent), mKeep(std::move(keep)), mRemark(controls::paragraph({})), mLevel(new QProgressBar),
      mRecord(controls::button("record", {}, "", [this] { mMicrophone ? stop() : start(); })),
      mListen(new ListenButton), mName(new QLineEdit(tr("my sound"))),
      mConfirm(controls::confirm(*this, "done", tr("Keep it"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Record a sound"));
    setMinimumWidth(440);
    mRemark->setMinimumHeight(3 * fontMetrics().lineSpacing());
    mLevel->setAccessibleName(tr("Loudness"));
    mLevel->setTextVisible(false);
    mName->setAccessibleName(tr("Name"));
    mName->setMaxLength(limits::nameLength / 4 - 1);
    mTimer.setInterval(std::chrono::milliseconds(100));
    connect(&mTimer, &QTimer::timeout, this, &MicrophoneDialog::collect);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(mRecord);
    buttons->addWidget(mListen);
    auto* form = new QFormLayout(this);
    form->addRow(mRemark);
    form->addRow(buttons);
    form->addRow(tr("Loudness"), mLevel);
    form->addRow(tr("Name"), mName);
    form->addRow(controls::closingRow(*this, mConfirm));
    say(tr("Press Record, and make your sound. It can last up to %1 seconds.").arg(mostSeconds), "hint");
    mRecord->setFocus();
}

QString MicrophoneDialog::adviceOn(Trouble trouble) {
    switch (trouble) {
    case Trouble::None:
        return tr("Nothing was heard. Check that the microphone is switched on, come closer, and try again.");
    case Trouble::Missing:
        return tr("No microphone was found. Plug one in, and try again.");
    case Trouble::Refused:
        return tr("The browser does not let Mimica use the microphone. Allow it beside the page’s address, and try "
                  "again.");
    case Trouble::InsecurePage:
        return tr("A browser gives the microphone only to an https page, or one opened from a file.");
    case Trouble::Failed:
        return tr("The microphone does not answer. Another program may be using it.");
    }
    return {};
}

void MicrophoneDialog::start() {
    mSamples.clear();
    mMicrophone.emplace();
    mTimer.start();
    say(tr("Waiting for the microphone…"), "hint");
}

void MicrophoneDialog::collect() {
    const platform::Microphone::Heard heard = mMicrophone.value().take();
    if (!heard.samples.isEmpty()) {
        mRate = heard.rate;
        mSamples += heard.samples;
        const qsizetype bytesASecond = mRate * qsizetype{sizeof(std::int16_t)};
        if (mSamples.size() >= mostSeconds * bytesASecond) {
            mSamples.truncate(mostSeconds * bytesASecond);
            stop();
            return;
        }
        // The root makes a quiet voice move the bar too.
        mLevel->setValue(std::min(100, qRound(150 * std::sqrt(loudnessOf(samplesIn(heard.samples))))));
        say(tr("Recording… Seconds: %1 of %2").arg(mSamples.size() / bytesASecond).arg(mostSeconds), "instruction");
    }
    if (heard.trouble != Trouble::None) {
        stop(heard.trouble);
    }
}

void MicrophoneDialog::stop(Trouble trouble) {
    mTimer.stop();
    mMicrophone.reset();
    mLevel->setValue(0);
    const std::vector<std::int16_t> samples = tidiedRecording(samplesIn(mSamples), mRate);
    if (samples.empty()) {
        say(adviceOn(trouble), "problem");
        return;
    }
    mSound = Sound{.bytes = Shared(oggFileOf(samples, mRate))};
    const QString seconds = locale().toString(static_cast<double>(samples.size()) / mRate, 'f', 1);
    say(tr("Your sound lasts %1 seconds, without the silence at its ends.").arg(seconds), "hint");
}

void MicrophoneDialog::say(const QString& text, const char* look) {
    mRemark->setText(text);
    mRemark->setProperty("look", look);
    mRemark->style()->polish(mRemark);
    mRecord->setIcon(theme::icon(mMicrophone ? "stop" : "record"));
    mRecord->setText(mMicrophone ? tr("Stop") : mSound ? tr("Try again") : tr("Record"));
    mListen->setSound(mMicrophone ? std::nullopt : mSound);
    mConfirm->setEnabled(mSound && !mMicrophone);
}

void MicrophoneDialog::done(int result) {
    mTimer.stop();
    mMicrophone.reset();
    QDialog::done(result);
    if (result == Accepted && mSound) {
        mSound->name = assetNameOf(mName->text().replace('/', ' ') + ".ogg");
        mKeep(*mSound);
    }
}

} // namespace mimica
