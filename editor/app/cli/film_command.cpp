#include "asmobj/visual/translate/storyboard.h"
#include "editor/app/cli/commands.h"
#include "editor/app/cli/console.h"
#include "editor/app/cli/headless.h"
#include "editor/app/cli/progress.h"
#include "editor/app/cli/run_steps.h"
#include "stage/film/filming.h"

namespace mimica::cli {
namespace {

/// Writes a film, and shows its progress on the terminal. All members throw CommandError on failure.
class Shoot {
public:
    Shoot(const FilmOptions& options, const Program& program, double steps)
        : mSettings{options.output, options.size, options.framesASecond, options.vantage},
          mProgress(errorTerminal(), framesOfFilm(steps, program.environment.speed, options.framesASecond),
                    Progress::Clock::now(), "Frame") {
        blame([&] {
            requireFilmable(framesOfFilm(steps, program.environment.speed, options.framesASecond));
            mFilming.emplace(mSettings, program, [this](std::uint64_t frames) {
                mProgress.reach(frames, Progress::Clock::now());
                return true;
            });
        });
    }

    template <typename... What>
    void add(const What&... what) {
        blame([&] { mFilming.value().add(what...); });
    }

    QJsonObject finish() {
        std::uint64_t frames = 0;
        blame([&] { frames = mFilming.value().finish(); });
        return {{"frames", static_cast<qint64>(frames)},
                {"fps", mSettings.framesASecond},
                {"width", mSettings.size.width()},
                {"height", mSettings.size.height()}};
    }

private:
    void blame(const std::function<void()>& work) const { orBlame(mSettings.path, attempt(work)); }

    FilmSettings mSettings;
    Progress mProgress;
    std::optional<Filming> mFilming;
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
    const Performance performance(project, setup.program, tracks);
    Shoot shoot(options, *setup.program, performance.span().duration().value());
    shoot.add(performance, performance.span());
    return {{"film", shoot.finish()}};
}

QJsonObject filmRun(RunOptions run, const FilmOptions& options, const RunSetup& setup) {
    const std::uint64_t story = setup.project ? lengthOf(*setup.project, setup.scene).value_or(0) : 0;
    const std::uint64_t steps = run.steps.value_or(setup.keys.empty() ? story : setup.keys.size());
    if (steps == 0) {
        refuseEmptyFilm(run.file);
    }
    run.steps = steps;
    Shoot shoot(options, *setup.program, static_cast<double>(steps));
    QJsonObject json = runSteps(run, setup, [&](const State& state) { shoot.add(Moment{setup.program, state}); });
    json["film"] = shoot.finish();
    return json;
}

} // namespace

int filmFile(const RunOptions& run, const FilmOptions& options) {
    const Headless headless;
    const RunSetup setup = prepareRun(run);
    orBlame(run.file, attempt([&] { requireCamera(*setup.program, options.vantage); }));
    printJson(options.ofTimeline ? filmTimeline(run, options, setup) : filmRun(run, options, setup));
    return status::done;
}

} // namespace mimica::cli
