#pragma once

#include "interpreter/history.h"
#include "stage/film/film_writer.h"
#include "stage/film/performance.h"
#include "stage/render/composition.h"
#include "stage/render/lenses.h"

namespace mimica {

struct FilmSettings {
    QString path;
    /// Both sides even, as MP4 needs.
    QSize size = usualFilmSize;
    int framesASecond = 30;
    Vantage vantage;
};

/// The frames of a film of so many steps at a speed: one at its start, one at its end, and all that are due between.
[[nodiscard]] std::uint64_t framesOfFilm(double steps, double speed, int framesASecond);

/// Throws Failure where that is more than a film can have.
void requireFilmable(std::uint64_t frames);

/// Draws a run or a timeline at the project's speed, and writes it. All of it throws Failure.
class Filming {
public:
    /// It is told how many frames are done, and says whether to go on.
    using ProgressCallback = std::function<bool(std::uint64_t frames)>;

    Filming(const FilmSettings& settings, const Program& program, ProgressCallback onProgress = {});

    /// Takes the moments of a run, one by one. Returns whether to go on.
    bool add(const Moment& moment);
    void add(const Performance& performance, const timeline::Span& span);
    /// Keeps the film, unless the onlooker has stopped it. Returns its frames.
    std::uint64_t finish();

private:
    /// In steps from the start of the film.
    [[nodiscard]] double timeOfNextFrame() const;
    void shoot(const StageFrame& frame);

    FilmSettings mSettings;
    double mSpeed;
    ProgressCallback mOnProgress;
    FilmWriter mWriter;
    bool mGoesOn = true;
    Camera mPreset;
    std::optional<Moment> mLatest;
    double mSteps = 0;
};

} // namespace mimica
