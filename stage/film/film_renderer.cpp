#include "stage/film/film_renderer.h"

#include "asmobj/model/class_table.h"
#include "asmobj/support/limits.h"
#include "stage/film/dashboard_painter.h"
#include "stage/render/tween.h"
#include "stage/render/value_text.h"

#include <QPainter>

namespace mimica {
namespace {

/// A tolerance for comparing times: far less than the time between two frames, and more than any rounding error.
constexpr double timeTolerance = 1e-7;

void paintCaption(QImage& picture, const QStringList& values) {
    QPainter painter(&picture);
    QFont font("Open Sans", -1, QFont::Bold);
    font.setPixelSize(std::max(8, picture.height() / 28));
    const int gap = font.pixelSize() / 2;
    const FittedText fitted = fitSideBySide(values, font, {picture.width() - 4 * gap, picture.height() / 4});
    painter.setFont(fitted.font);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF words = painter.boundingRect(QRectF(2 * gap, 1.5 * gap, 0, 0), Qt::AlignLeft, fitted.text);
    const QRectF box = words.adjusted(-gap, -gap / 2.0, gap, gap / 2.0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x2b, 0x31, 0x4d, 220));
    painter.drawRoundedRect(box, gap, gap);
    painter.setPen(Qt::white);
    painter.drawText(words, Qt::AlignLeft, fitted.text);
}

} // namespace

std::uint64_t framesOfFilm(double steps, double speed, int framesASecond) {
    return static_cast<std::uint64_t>(
               std::min(std::ceil(steps * framesASecond / speed - timeTolerance), limits::wholeNumber)) +
           1;
}

void requireFilmable(std::uint64_t frames) {
    requireWithin("frames", static_cast<double>(frames), 1, limits::filmFrames, {});
}

FilmRenderer::FilmRenderer(const FilmSettings& settings, const Program& program, ProgressCallback onProgress)
    : mSettings(settings), mSpeed(program.environment.speed), mOnProgress(std::move(onProgress)),
      mWriter(settings.path, settings.size, settings.framesASecond, !program.environment.sounds.empty()),
      mPreset{settings.cameraChoice.preset.value_or(Viewpoint::Third)} {
    requireCamera(program, settings.cameraChoice);
}

double FilmRenderer::timeOfNextFrame() const {
    return static_cast<double>(mWriter.frames()) * mSpeed / mSettings.framesASecond;
}

Task<bool> FilmRenderer::add(const Moment& moment) {
    mSteps += mLatest ? 1 : 0;
    if (mSettings.hasDashboard) {
        mCharts.present.record(*moment.program, moment.state);
    }
    // The states before and after an edit may have different classes, so they are not interpolated.
    const State& before = mLatest && mLatest->program == moment.program ? mLatest->state : moment.state;
    while (mGoesOn && timeOfNextFrame() <= mSteps + timeTolerance) {
        const StageFrame frame = StageFrame::of(
            *moment.program, tween(*moment.program, before, moment.state, timeOfNextFrame() - mSteps + 1));
        co_await renderFrame(frame);
    }
    // A sound starts halfway through its step, when pictures change and characters come and go.
    co_await addSound(mSteps - 0.5, *moment.program, moment.state);
    mLatest = moment;
    co_return mGoesOn;
}

Task<> FilmRenderer::add(const TimelinePlayback& playback) {
    const timeline::Span span = playback.span();
    const std::uint64_t frames = framesOfFilm(span.duration().value(), mSpeed, mSettings.framesASecond);
    while (mGoesOn && mWriter.frames() < frames) {
        const StageFrame frame = playback.at(std::min(span.start.value() + timeOfNextFrame(), span.end.value()));
        co_await addSound(timeOfNextFrame(), *frame.program, frame.state);
        co_await renderFrame(frame);
    }
}

Task<std::uint64_t> FilmRenderer::save() {
    if (mGoesOn && mLatest && mWriter.frames() < framesOfFilm(mSteps, mSpeed, mSettings.framesASecond)) {
        const StageFrame frame = StageFrame::of(*mLatest->program, mLatest->state);
        co_await renderFrame(frame);
    }
    if (mGoesOn && mWriter.hasSound()) {
        mSoundtrack.mixUntil(timeOfNextFrame() / mSpeed);
        mSoundtrack.ringOut();
        co_await writeSound();
    }
    if (mGoesOn) {
        co_await mWriter.finish();
    }
    co_return mWriter.frames();
}

Task<> FilmRenderer::addSound(double steps, const Program& program, const State& state) {
    if (mWriter.hasSound()) {
        mSoundtrack.mixUntil(steps / mSpeed);
        mSoundtrack.hear(program, state);
    }
    if (mSoundtrack.secondsWaiting() >= 1) {
        co_await writeSound();
    }
}

Task<> FilmRenderer::writeSound() {
    const QByteArray samples = mSoundtrack.take();
    co_await mWriter.addSound(samples);
}

Task<> FilmRenderer::renderFrame(const StageFrame& frame) {
    std::vector<Camera> cameras = mSettings.cameraChoice.preset
                                      ? std::vector<Camera>()
                                      : mTracker.camerasFor(*frame.program, frame.state, mSettings.cameraChoice.camera);
    if (cameras.empty()) {
        if (mPreset.viewpoint == Viewpoint::First && !frame.state.find(mPreset.subject)) {
            mPreset.subject = likelySubject(*frame.program, frame.state);
        }
        mPreset.follow(frame.state);
        cameras = {mPreset};
    }
    const QRect whole({}, mSettings.size);
    const bool hasDashboard = mSettings.hasDashboard && !frame.program->environment.dashboard.gadgets.empty();
    const bool isWide = whole.width() >= whole.height();
    const QRect beside =
        isWide ? whole.adjusted(whole.width() * 2 / 3, 0, 0, 0) : whole.adjusted(0, whole.height() / 2, 0, 0);
    const QSize stage = isWide ? QSize(beside.left(), whole.height()) : QSize(whole.width(), beside.top());
    QImage picture = compose(frame, cameras, hasDashboard ? stage : whole.size());
    if (const QStringList values = shownValues(*frame.program, frame.state); !values.isEmpty()) {
        paintCaption(picture, values);
    }
    if (hasDashboard) {
        picture = picture.copy(whole);
        QPainter painter(&picture);
        paintDashboard(painter, beside, *frame.program, frame.state, mCharts);
    }
    requireFilmable(mWriter.frames() + 1);
    co_await mWriter.add(picture);
    mGoesOn = !mOnProgress || mOnProgress(mWriter.frames());
    co_await Pause();
}

} // namespace mimica
