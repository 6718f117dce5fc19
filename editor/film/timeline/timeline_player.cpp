#include "editor/film/timeline/timeline_player.h"

#include "editor/core/fields/choices.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/theme.h"
#include "editor/film/export/camera_list.h"
#include "editor/film/timeline/time_field.h"
#include "editor/film/timeline/timeline_preview.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLocale>
#include <QToolButton>

namespace mimica {

TimelinePlayer::TimelinePlayer(TimelineState& timelineState)
    : mTimelineState(timelineState), mPreview(new TimelinePreview(timelineState)),
      mPlay(controls::tool("play", {}, "", [this] { isPlaying() ? pause() : play(); })),
      mTime(new TimeField(tr("Playhead"))), mScene(narrowList(tr("Scene behind the characters"))),
      mCameraChoice(new CameraList) {
    mPlay->setMinimumWidth(84);
    mTime->setFixedWidth(64);
    mScene->setToolTip(mScene->accessibleName());
    auto* row = new QHBoxLayout;
    row->addWidget(controls::iconTool("reset", tr("To the start"),
                                      [this] { mTimelineState.seek(mPreview->span().start.value()); }));
    row->addWidget(mPlay);
    row->addWidget(controls::label(tr("Step")));
    row->addWidget(mTime);
    row->addStretch();
    row->addWidget(mScene);
    row->addWidget(mCameraChoice);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(mPreview, 1);
    column->addLayout(row);

    mFrames.setTimerType(Qt::PreciseTimer);
    mFrames.setInterval(16);
    connect(&mFrames, &QTimer::timeout, this, &TimelinePlayer::advance);
    connect(mTime, &TimeField::edited, this, [this](timeline::Time time) { mTimelineState.seek(time.value()); });
    connect(mTime, &TimeField::refused, &timelineState, &TimelineState::problemChanged);
    connect(mScene, &QComboBox::activated, this, [this] {
        mTimelineState.edit(tr("Change Scene"),
                            [this](timeline::Timeline& edited) { edited.scene = chosenId(*mScene); });
    });
    connect(mCameraChoice, &QComboBox::activated, this, [this] { mPreview->watch(mCameraChoice->cameraChoice()); });
    connect(&timelineState, &TimelineState::playheadMoved, this, &TimelinePlayer::showPlaying);
    connect(&timelineState, &TimelineState::changed, this, &TimelinePlayer::showChoices);
    showChoices();
    showPlaying();
}

void TimelinePlayer::showChoices() {
    mScene->clear();
    for (const Scene& scene : mTimelineState.project().scenes) {
        mScene->addItem(theme::icon("scene"), QString::fromStdString(scene.name), numberOf(scene.id));
    }
    mScene->setCurrentIndex(std::max(0, mScene->findData(numberOf(mTimelineState.timeline().scene))));
    // Hide the choice of scene when a shown track has recorded scenery, which sets the scene itself.
    mScene->setVisible(
        mScene->count() > 1 && std::ranges::none_of(mTimelineState.timeline().tracks, [](const timeline::Track& track) {
            return track.isShown && std::ranges::count(track.courses, Id::None, &timeline::Course::type) > 0;
        }));
    mCameraChoice->offer(*mTimelineState.workspace().document().program());
    mPreview->watch(mCameraChoice->cameraChoice());
}

void TimelinePlayer::showPlaying() {
    if (const QString text = isPlaying() ? tr("Pause") : tr("Play"); text != mPlay->text()) {
        mPlay->setText(text);
        mPlay->setIcon(theme::icon(isPlaying() ? "pause" : "play"));
    }
    mTime->setText(locale()
                       .toString(mTimelineState.now().value(), 'f', QLocale::FloatingPointShortest)
                       .remove(locale().groupSeparator()));
}

void TimelinePlayer::play(const std::vector<timeline::Part>& tracks) {
    mPreview->showOnly(tracks);
    const timeline::Span& span = mPreview->span();
    const bool goesOn = tracks.empty() && mTimelineState.playhead() >= span.start.value() &&
                        mTimelineState.playhead() < span.end.value();
    mFrames.start();
    mSinceFrame.start();
    mTimelineState.seek(goesOn ? mTimelineState.playhead() : span.start.value());
}

void TimelinePlayer::pause() {
    if (isPlaying()) {
        const double end = mPreview->span().end.value();
        mFrames.stop();
        mPreview->showOnly({});
        mTimelineState.seek(mTimelineState.playhead() >= end ? end : std::floor(mTimelineState.playhead()));
    }
}

void TimelinePlayer::advance() {
    const double end = mPreview->span().end.value();
    mTimelineState.seek(std::min(end, mTimelineState.playhead() + static_cast<double>(mSinceFrame.restart()) / 1000 *
                                                                      mTimelineState.project().speed));
    if (mTimelineState.playhead() >= end) {
        pause();
    }
}

} // namespace mimica
