#include "asmobj/visual/translate/storyboard.h"
#include "editor/app/cli/commands.h"
#include "editor/app/cli/console.h"
#include "editor/app/cli/headless_application.h"
#include "editor/app/cli/progress.h"
#include "editor/app/cli/run_steps.h"
#include "stage/film/film_renderer.h"

namespace mimica::cli {
namespace {

/// Writes a film, and shows its progress on the terminal. All members throw CommandError on failure.
class FilmOutput {
public:
    FilmOutput(const FilmOptions& options, const Program& program, double steps)
        : mSettings{options.output, options.size, options.framesASecond, options.cameraChoice, options.hasDashboard},
          mProgress(errorTerminal(), framesOfFilm(steps, program.environment.speed, options.framesASecond),
                    Progress::Clock::now(), "Frame") {
        runOrThrow([&] {
            requireFilmable(framesOfFilm(steps, program.environment.speed, options.framesASecond));
            mRenderer.emplace(mSettings, program, [this](std::uint64_t frames) {
                mProgress.reach(frames, Progress::Clock::now());
                return true;
            });
        });
    }

    template <typename What>
    void add(const What& what) {
        runOrThrow([&] { mRenderer.value().add(what).finish(); });
    }

    QJsonObject finish() {
        std::uint64_t frames = 0;
        runOrThrow([&] { frames = mRenderer.value().save().finish(); });
        return {{"frames", static_cast<qint64>(frames)},
                {"fps", mSettings.framesASecond},
                {"width", mSettings.size.width()},
                {"height", mSettings.size.height()}};
    }

private:
    void runOrThrow(const std::function<void()>& work) const { orFileError(mSettings.path, attempt(work)); }

    FilmSettings mSettings;
    Progress mProgress;
    std::optional<FilmRenderer> mRenderer;
};

[[noreturn]] void refuseEmptyFilm(const QString& path) {
    throw CommandError(describe({Problem::NothingToFilm}, path));
}

QJsonObject filmTimeline(const RunOptions& run, const FilmOptions& options, const RunSetup& setup) {
    const ProjectPtr project = std::make_shared<const Project>(setup.project.value_or(Project()));
    const std::vector<timeline::Track> tracks = shownTracksOf(*project->timeline);
    if (tracks.empty()) {
        refuseEmptyFilm(run.file);
    }
    const TimelinePlayback playback(project, setup.program, tracks);
    FilmOutput output(options, *setup.program, playback.span().duration().value());
    output.add(playback);
    return {{"film", output.finish()}};
}

QJsonObject filmRun(RunOptions run, const FilmOptions& options, const RunSetup& setup) {
    const std::uint64_t story = setup.project ? lengthOf(*setup.project, setup.scene).value_or(0) : 0;
    const std::uint64_t steps = run.steps.value_or(setup.keys.empty() ? story : setup.keys.size());
    if (steps == 0) {
        refuseEmptyFilm(run.file);
    }
    run.steps = steps;
    FilmOutput output(options, *setup.program, static_cast<double>(steps));
    QJsonObject json = runSteps(run, setup, [&](const State& state) { output.add(Moment{setup.program, state}); });
    json["film"] = output.finish();
    return json;
}

} // namespace

int filmFile(const RunOptions& run, const FilmOptions& options) {
    const HeadlessApplication headless;
    const RunSetup setup = prepareRun(run);
    orFileError(run.file, attempt([&] { requireCamera(*setup.program, options.cameraChoice); }));
    printJson(options.ofTimeline ? filmTimeline(run, options, setup) : filmRun(run, options, setup));
    return status::done;
}

} // namespace mimica::cli
