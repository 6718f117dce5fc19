#include "asmobj/xml/formats.h"
#include "asmobj/xml/pnml.h"
#include "editor/app/cli/commands.h"
#include "editor/app/cli/console.h"
#include "editor/app/cli/headless_application.h"
#include "editor/app/cli/progress.h"
#include "editor/app/cli/run_steps.h"
#include "editor/core/files/files.h"
#include "editor/core/files/key_script.h"
#include "interpreter/analysis/exploration.h"
#include "interpreter/analysis/net_analysis.h"

#include <mutex>

namespace mimica::cli {
namespace {

/// Calls `search` with limits that also show its progress on a terminal.
template <typename Search>
auto withProgress(const SearchOptions& options, unsigned threads, const Search& search) {
    Progress progress(errorTerminal(), 0, Progress::Clock::now(), "State");
    std::mutex mutex;
    SearchLimits limits{.threads = threads, .goesOn = [&](std::uint64_t states) {
                            const std::scoped_lock lock(mutex);
                            progress.reach(states, Progress::Clock::now());
                            return true;
                        }};
    limits.states = options.states.value_or(limits.states);
    limits.bytes = options.megabytes ? *options.megabytes << 20U : limits.bytes;
    if (options.seconds) {
        limits.time = std::chrono::seconds(*options.seconds);
    }
    return search(limits);
}

QJsonValue orNull(std::optional<bool> value) {
    return value ? QJsonValue(*value) : QJsonValue();
}

template <typename Number>
QJsonValue orNull(std::optional<Number> value) {
    return value ? QJsonValue(static_cast<qint64>(*value)) : QJsonValue();
}

/// Loads the net from a PNML file or a project. A project is loaded and checked as a whole.
Result<Net> loadNet(const QString& path) {
    return attempt([&] {
        // Read once, since it may be a pipe.
        std::string bytes = orFail(readBytes(path));
        const Result<Net> net = readPnml(bytes);
        if (net || net.error().problem != Problem::NotANet) {
            return orFail(net);
        }
        const HeadlessApplication headless;
        const Result<LoadedFile> file = loadBytes(std::move(bytes));
        if (file ? file->project.value_or(Project()).net.isEmpty() : file.error().problem == Problem::WrongKindOfFile) {
            return orFail(net);
        }
        return orFail(file).project.value().net;
    });
}

} // namespace

int analyseNet(const RunOptions& run, const SearchOptions& options) {
    const Net net = orFileError(run.file, loadNet(run.file));
    const NetAnalysis::Facts facts = withProgress(options, run.stepping.threads, [&](const SearchLimits& limits) {
        return NetAnalysis::of(net, limits).finish().facts();
    });
    printJson({{"states", orNull(facts.states)},
               {"edges", orNull(facts.edges)},
               {"bounded", orNull(facts.bounded.holds)},
               {"maxTokensInPlace", orNull(facts.mostInPlace)},
               {"deadlock", orNull(facts.deadlock.holds)},
               {"live", orNull(facts.live.holds)},
               {"reversible", orNull(facts.reversible.holds)},
               {"persistent", orNull(facts.persistent.holds)}});
    return status::done;
}

int exploreFile(const RunOptions& run, const SearchOptions& options) {
    const HeadlessApplication headless;
    const RunSetup setup = prepareRun(run);
    const ExplorationQuery query{
        .program = setup.program, .scene = setup.scene, .seed = static_cast<std::uint32_t>(run.seed)};
    const ExplorationResult discovery =
        orFileError(run.file, withProgress(options, run.stepping.threads, [&](const SearchLimits& limits) {
                        return explore(query, limits).finish();
                    }));
    const Witness witness = discovery.witness.value_or(Witness());
    QJsonObject json{{"winnable", orNull(discovery.answer)},
                     {"keys", discovery.witness ? QJsonValue(writeKeyScript(witness.inputs)) : QJsonValue()},
                     {"seed", orNull(witness.seed)},
                     {"states", static_cast<qint64>(discovery.states)},
                     {"complete", discovery.isComplete()}};
    if (discovery.witness) {
        json["shortest"] = discovery.gap == ExplorationResult::Gap::None;
    }
    printJson(json);
    return status::done;
}

} // namespace mimica::cli
