#pragma once

#include "interpreter/history.h"
#include "stage/film/soundtrack.h"
#include "stage/film/timeline_playback.h"
#include "stage/platform/film_writer.h"
#include "stage/render/composition.h"
#include "stage/render/lenses.h"
#include "stage/run/chart_history.h"

namespace mimica {

struct FilmSettings {
    QString path;
    /// The width and the height must be even, as MP4 requires.
    QSize size = usualFilmSize;
    int framesASecond = 30;
    CameraChoice cameraChoice;
    /// Whether the dashboard, if there is one, is shown beside the stage, or below it in a tall picture.
    bool hasDashboard = false;
};

/// Returns the number of frames in a film of `steps` steps at `speed` steps a second, including one at its start and
/// one at its end.
[[nodiscard]] std::uint64_t framesOfFilm(double steps, double speed, int framesASecond);

/// Throws Failure if a film cannot have that many frames.
void requireFilmable(std::uint64_t frames);

/// Draws the frames of a run or a timeline at the project's speed, and passes them to a FilmWriter with their sound.
/// Any of its functions may throw Failure.
class FilmRenderer {
public:
    /// Receives the number of frames written so far, and returns false to cancel the film.
    using ProgressCallback = std::function<bool(std::uint64_t frames)>;

    FilmRenderer(const FilmSettings& settings, const Program& program, ProgressCallback onProgress = {});

    /// Adds the next moment of a run, and draws the frames that lead up to it. Returns false once the film is
    /// cancelled.
    Task<bool> add(const Moment& moment);
    /// Draws all the frames of a timeline.
    Task<> add(const TimelinePlayback& playback);
    /// Saves the film, unless the progress callback has cancelled it. Returns the number of frames.
    Task<std::uint64_t> save();

private:
    /// Returns the time in steps from the start of the film.
    [[nodiscard]] double timeOfNextFrame() const;
    Task<> renderFrame(const StageFrame& frame);
    /// Mixes the sound up to a time in steps, and from then on follows a state.
    Task<> addSound(double steps, const Program& program, const State& state);
    Task<> writeSound();

    FilmSettings mSettings;
    double mSpeed;
    ProgressCallback mOnProgress;
    platform::FilmWriter mWriter;
    Soundtrack mSoundtrack;
    bool mGoesOn = true;
    Camera mPreset;
    CameraTracker mTracker;
    std::optional<Moment> mLatest;
    ChartHistory mCharts;
    double mSteps = 0;
};

} // namespace mimica
