#pragma once

#include "editor/assets/sounds/sound_menu.h"
#include "stage/platform/microphone.h"

#include <QDialog>
#include <QTimer>

#include <optional>

class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace mimica {

class ListenButton;

/// Records a sound. The microphone is on only between Record and Stop.
class MicrophoneDialog : public QDialog {
    Q_OBJECT

public:
    static constexpr int mostSeconds = 60;

    /// `keep` gets the sound, without an id.
    MicrophoneDialog(SoundCallback keep, QWidget* parent);

    void done(int result) override;

private:
    using Trouble = platform::Microphone::Trouble;

    [[nodiscard]] static QString adviceOn(Trouble trouble);
    void start();
    /// Takes what the microphone has heard, and stops at the limit or if there is trouble.
    void collect();
    void stop(Trouble trouble = Trouble::None);
    /// Shows a remark, and brings the buttons up to date.
    void say(const QString& text, const char* look);

    SoundCallback mKeep;
    /// Empty unless it is recording.
    std::optional<platform::Microphone> mMicrophone;
    QTimer mTimer;
    QByteArray mSamples;
    int mRate = 0;
    /// The last recording in which something was heard.
    std::optional<Sound> mSound;

    QLabel* mRemark;
    QProgressBar* mLevel;
    QPushButton* mRecord;
    ListenButton* mListen;
    QLineEdit* mName;
    QPushButton* mConfirm;
};

} // namespace mimica
