#include "editor/app/cli/run_steps.h"

#include "editor/app/cli/answers_json.h"
#include "editor/app/cli/console.h"
#include "editor/app/cli/incremental_csv_file.h"
#include "editor/app/cli/progress.h"
#include "editor/core/files/csv.h"
#include "editor/core/files/level_writer.h"
#include "editor/core/files/state_json.h"
#include "interpreter/evaluate/world_values.h"
#include "interpreter/start.h"
#include "stage/render/screenshot.h"

#include <QJsonDocument>

namespace mimica::cli {
namespace {

struct Stats {
    std::chrono::duration<double> stepping{};
    std::size_t agentSteps = 0;
};

/// Writes the --csv file: every world variable at every step. It does nothing if the path is empty.
class ValueLog {
public:
    ValueLog(const QString& path, const Program& program) : mProgram(program) {
        if (!path.isEmpty()) {
            csv::Row header{QString("step")};
            for (const Variable& variable : program.environment.variables) {
                header.emplace_back(QString::fromStdString(variable.name));
            }
            mFile.emplace(path).append(csv::record(header));
        }
    }

    void add(const State& state) {
        if (mFile) {
            csv::Row row{static_cast<double>(state.step)};
            for (std::size_t index = 0; index < state.worldValues.size(); ++index) {
                row.push_back(csv::cellOf(worldValue(mProgram, state, index)));
            }
            mFile->append(csv::record(row));
        }
    }

    void finish() {
        if (mFile) {
            mFile->flush();
        }
    }

private:
    const Program& mProgram;
    std::optional<IncrementalCsvFile> mFile;
};

Stats takeSteps(const RunOptions& options, const RunSetup& setup, const Chance& chance, State& state, History* history,
                const StepCallback& onStep) {
    const std::uint64_t steps = options.steps.value_or(setup.keys.size());
    Progress progress(onStep ? nullptr : errorTerminal(), steps, Progress::Clock::now());
    Stats stats;
    ValueLog log(options.csv, *setup.program);
    const auto note = [&] {
        log.add(state);
        if (onStep) {
            onStep(state);
        }
    };
    note();
    while (state.step < steps && state.outcome == Outcome::Running) {
        const Input input = state.step < setup.keys.size() ? setup.keys[state.step] : Input();
        const auto before = Progress::Clock::now();
        stats.agentSteps += orFileError(options.file, step(*setup.program, state, input, chance, options.stepping));
        const auto after = Progress::Clock::now();
        stats.stepping += after - before;
        if (history != nullptr) {
            history->record(input, state);
        }
        note();
        progress.reach(state.step, after);
    }
    log.finish();
    return stats;
}

Result<QJsonArray> explain(const RunSetup& setup, const History& history, AgentId agent) {
    return attempt([&] {
        const Replay replay = history.last() == 0 ? Replay() : orFail(history.replay(history.last(), agent));
        if (!replay.before.find(agent)) {
            fail(Problem::UnknownAgent, {std::to_string(agent)});
        }
        return answersJson(answersOf(setup.project ? &*setup.project : nullptr, replay));
    });
}

} // namespace

QJsonObject runSteps(const RunOptions& options, const RunSetup& setup, const StepCallback& onStep) {
    const Program& program = *setup.program;
    const SeededChance chance(static_cast<std::uint64_t>(options.seed));
    State state = orFileError(options.file, start(program, chance, setup.scene));
    const auto history =
        options.why ? std::make_unique<History>(Moment{setup.program, state}, options.seed, 0) : nullptr;
    const Stats stats = takeSteps(options, setup, chance, state, history.get(), onStep);
    QJsonObject json = summaryJson(program, state, options.seed);
    if (options.why) {
        json["why"] = orFileError(options.file, explain(setup, *history, *options.why));
    }

    if (!options.levelOut.isEmpty()) {
        writeOutput(writeLevel(program, state), options.levelOut);
    }
    if (!options.screenshot.isEmpty()) {
        writeOutput(pngOf(screenshot(program, state, options.view)), options.screenshot);
    }

    if (options.listAgents) {
        json["agents"] = agentsJson(program, state);
    }
    if (options.showStats) {
        json["stats"] =
            QJsonObject{{"stepSeconds", stats.stepping.count()}, {"agentSteps", static_cast<qint64>(stats.agentSteps)}};
    }
    return json;
}

void printJson(const QJsonObject& json) {
    print(QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString() + '\n');
}

} // namespace mimica::cli
