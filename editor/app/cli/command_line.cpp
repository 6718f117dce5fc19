#include "editor/app/cli/command_line.h"

#include "asmobj/support/limits.h"
#include "editor/app/cli/commands.h"
#include "editor/app/cli/console.h"
#include "editor/core/files/key_script.h"
#include "editor/core/text/problems.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <CLI/CLI.hpp>

#include <charconv>
#include <limits>

namespace mimica::cli {
namespace {

constexpr std::int64_t mostThreads = 256;

/// CLI11 by itself reads "010" as eight and lets "-1" wrap round.
CLI::Validator wholeNumber(std::int64_t largest = std::numeric_limits<std::int64_t>::max()) {
    const auto normalise = [largest](std::string& text) {
        std::int64_t number = 0;
        const char* end = text.data() + text.size();
        const auto [stop, error] = std::from_chars(text.data(), end, number);
        if (error != std::errc() || stop != end || number < 0 || number > largest) {
            return "“" + text + "” is not a whole number from 0 to " + std::to_string(largest) + ".";
        }
        text = std::to_string(number);
        return std::string();
    };
    return {normalise, ""};
}

std::vector<Input> keysOf(const std::string& words) {
    Result<std::vector<Input>> keys = readKeyScript(words);
    if (!keys) {
        throw CLI::ValidationError("--keys", describe(keys.error()).toStdString());
    }
    return std::move(*keys);
}

/// Adds an option that can be given many times, each time as NAME=TEXT.
void addSettings(CLI::App& command, const std::string& name, const std::string& form,
                 std::vector<Setting<std::string>>& target, const std::string& help) {
    const auto store = [&target, name, form](const std::vector<std::string>& texts) {
        for (const std::string& text : texts) {
            const std::size_t sign = text.find('=');
            if (sign == 0 || sign == std::string::npos) {
                throw CLI::ValidationError(name, "“" + text + "” is not " + form + ".");
            }
            target.push_back({text.substr(0, sign), text.substr(sign + 1)});
        }
    };
    command.add_option_function<std::vector<std::string>>(name, store, help)->allow_extra_args(false)->type_name(form);
}

/// Refuses an invalid FROM:TO:STEP range. Lists are checked later, since only the file knows the variable's type.
void requireValidRange(const std::string& text) {
    std::vector<double> numbers;
    for (const QString& part : QString::fromStdString(text).split(':')) {
        const std::optional<Value> number = parseValue(part.toStdString(), ValueType::Real);
        if (!number) {
            return;
        }
        numbers.push_back(std::get<double>(*number));
    }
    if (numbers.size() == 3) {
        if (const auto values = valuesInRange(numbers[0], numbers[1], numbers[2], ValueType::Real); !values) {
            throw CLI::ValidationError("--vary", describe(values.error()).toStdString());
        }
    }
}

Sweep::Stop stopOf(const std::string& text) {
    static const QRegularExpression shape("^(.+?) *(<=|>=|=) *([^=]+)$");
    const QRegularExpressionMatch parts = shape.match(QString::fromStdString(text));
    const std::optional<Value> number = parseValue(parts.captured(3).toStdString(), ValueType::Real);
    if (!number) {
        throw CLI::ValidationError("--until", "“" + text + "” is not NAME=N, NAME<=N or NAME>=N.");
    }
    const QString sign = parts.captured(2);
    return {parts.captured(1).toStdString(),
            sign == "="    ? Until::Equal
            : sign == "<=" ? Until::AtMost
                           : Until::AtLeast,
            std::get<double>(*number)};
}

Sweep::Shard shardOf(const std::string& text) {
    const QStringList parts = QString::fromStdString(text).split('/');
    const Sweep::Shard shard{parts.value(0).toUInt(), parts.value(1).toUInt()};
    if (parts.size() != 2 || shard.first == 0 || shard.first > shard.count) {
        throw CLI::ValidationError("--shard", "“" + text + "” is not K/N, with K from 1 to N.");
    }
    return shard;
}

/// Adds a path option that is stored in `target`. An empty path, as from a script's unset variable, is refused.
CLI::Option* addPath(CLI::App& command, const std::string& name, QString& target, const std::string& help) {
    const auto store = [&target](const std::string& text) { target = QString::fromStdString(text); };
    return command.add_option_function<std::string>(name, store, help)
        ->check([](const std::string& text) { return text.empty() ? "the file name is empty." : ""; })
        ->type_name(name.starts_with('-') ? "FILE" : "");
}

void addThreads(CLI::App& command, RunOptions& options) {
    command.add_option("--threads", options.stepping.threads, "The result never depends on it (default: one a core)")
        ->transform(wholeNumber(mostThreads))
        ->type_name("N");
}

/// Adds the options that say how a run starts.
void addStartOptions(CLI::App& command, RunOptions& options, const std::string& seedHelp) {
    addPath(command, "FILE", options.file, "A project or an ASM-OBJ file")->required();
    command.add_option("--seed", options.seed, seedHelp)->transform(wholeNumber())->type_name("S");
    command.add_option("--scene", options.scene, "The scene to run (default: the first)")->type_name("NAME");
    CLI::Option* level =
        addPath(command, "--level", options.level, "Replace the scene's characters and size with a text level");
    command.add_option("--level-index", options.levelIndex, "Which level of a collection, from 1 (default: the first)")
        ->transform(wholeNumber())
        ->check([](const std::string& text) { return text == "0" ? "levels are counted from 1." : ""; })
        ->needs(level)
        ->type_name("N");
    addSettings(command, "--set", "NAME=VALUE", options.variables, "A world variable's starting value");
    addSettings(command, "--data", "NAME=FILE", options.data, "Make a world variable follow a CSV file, a row a step");
    addThreads(command, options);
}

void addSweepOptions(CLI::App& sweep, RunOptions& run, SweepOptions& options) {
    addStartOptions(sweep, run, "The seed of the first run; each further run has the next (default: 1)");
    addSettings(sweep, "--vary", "NAME=FROM:TO:STEP", options.varied,
                "A world variable's starting values; or a list, as in NAME=1,2,5");
    sweep.add_option("--repeat", options.repeats, "Runs for each combination of values (default: 1)")
        ->transform(wholeNumber())
        ->check([](const std::string& text) { return text == "0" ? "there must be at least one run." : ""; })
        ->type_name("N");
    sweep.add_option("--steps", run.steps, "The most steps of each run")
        ->transform(wholeNumber())
        ->required()
        ->type_name("N");
    sweep.add_option("--measure", options.measures, "A world variable, or a class to count (default: all variables)")
        ->allow_extra_args(false)
        ->type_name("NAME");
    sweep.add_option("--every", options.every, "Also measure at the start, and after every N steps")
        ->transform(wholeNumber())
        ->type_name("N");
    sweep
        .add_option_function<std::string>(
            "--until", [&options](const std::string& text) { options.stop = stopOf(text); },
            "Stop a run once a variable, or the count of a class, is =, <= or >= a number")
        ->type_name("NAME>=N");
    sweep
        .add_option_function<std::string>(
            "--shard", [&options](const std::string& text) { options.shard = shardOf(text); },
            "Take only every Nth run, from run K")
        ->type_name("K/N");
    addPath(sweep, "-o,--output", options.output, "The CSV file to write (default: standard output)");
}

void addRunOptions(CLI::App& run, RunOptions& options) {
    const auto setKeys = [&](const std::string& words) { options.keys = keysOf(words); };
    const auto setView = [&](const std::string& name) {
        options.view = name == "first" ? Viewpoint::First : Viewpoint::Third;
    };

    addStartOptions(run, options, "The seed of every random choice (default: 1)");
    run.add_option("--steps", options.steps, "The most steps to take (default: the number of key words, else 0)")
        ->transform(wholeNumber())
        ->type_name("N");
    addPath(run, "--csv", options.csv, "Write every world variable at every step");
    addPath(run, "--level-out", options.levelOut, "Write the final stage as a text level");
    CLI::Option* keys =
        run.add_option_function<std::string>("--keys", setKeys, "One word a step, as in \"Up Up - Left+Space\"")
            ->type_name("WORDS");
    addPath(run, "--keys-file", options.keysFile, "Read those words from a file")->excludes(keys);
    run.add_flag("--agents", options.listAgents, "List every agent in the JSON");
    addPath(run, "--screenshot", options.screenshot, "Draw the final stage as a PNG picture");
    run.add_option_function<std::string>("--view", setView, "The screenshot's point of view (default: third)")
        ->check(CLI::IsMember({"third", "first"}).description(""))
        ->type_name("third|first");
    run.add_option("--why", options.why, "Add what each rule of this agent did in the last step, and why")
        ->transform(wholeNumber())
        ->type_name("ID");
    run.add_flag("--strict", options.stepping.strict, "Fail when two rules give one location different values");
    run.add_flag("--stats", options.showStats, "Add the time spent stepping and the number of agent steps");
}

QSize filmSizeOf(const std::string& text) {
    const QStringList parts = QString::fromStdString(text).split('x');
    const QSize size(parts.value(0).toInt(), parts.value(1).toInt());
    const auto suits = [](int side) { return side > 0 && side <= limits::filmSide && side % 2 == 0; };
    if (parts.size() != 2 || !suits(size.width()) || !suits(size.height())) {
        throw CLI::ValidationError("--size", "“" + text + "” is not WIDTHxHEIGHT, both even and at most " +
                                                 std::to_string(limits::filmSide) + ".");
    }
    return size;
}

void addFilmOptions(CLI::App& film, RunOptions& run, FilmOptions& options) {
    addRunOptions(film, run);
    CLI::Option* view = film.get_option("--view")->description("A preset in place of the project's cameras");
    film.get_option("--steps")->description("The most steps (default: the number of key words, else the storyboard's)");
    film.add_flag("--dashboard", options.hasDashboard, "Show the dashboard beside the stage");
    const std::vector<CLI::Option*> ofRuns = film.get_options([&](const CLI::Option* option) {
        return option->nonpositional() && option != view && option != film.get_help_ptr();
    });
    CLI::Option* timeline =
        film.add_flag("--timeline", options.ofTimeline, "Film the project's timeline, and run no rule");
    film.final_callback([&run, &options, ofRuns, timeline, view] {
        options.cameraChoice.preset = view->empty() ? std::nullopt : std::optional(run.view);
        for (const CLI::Option* option : ofRuns) {
            if (!timeline->empty() && !option->empty()) {
                throw CLI::ExcludesError("--timeline", option->get_name());
            }
        }
    });
    addPath(film, "-o,--output", options.output, "An .mp4 or .gif file, or a folder for PNG frames")->required();
    film.add_option("--fps", options.framesASecond, "Frames a second (default: 30)")
        ->transform(wholeNumber(limits::framesASecond))
        ->check([](const std::string& text) { return text == "0" ? "there must be at least one." : ""; })
        ->type_name("N");
    film.add_option_function<std::string>(
            "--size", [&options](const std::string& text) { options.size = filmSizeOf(text); },
            "In pixels (default: 1280x720)")
        ->type_name("WxH");
    film.add_option("--camera", options.cameraChoice.camera, "Look through this camera alone")
        ->check([](const std::string& text) { return text.empty() ? "the name is empty." : ""; })
        ->excludes(view)
        ->type_name("NAME");
}

void addSearchOptions(CLI::App& command, SearchOptions& options) {
    constexpr std::int64_t most = 4'000'000'000;
    const auto add = [&](const char* name, auto& target, const char* help) {
        command.add_option(name, target, help)
            ->transform(wholeNumber(most))
            ->check([](const std::string& text) { return text == "0" ? "it must be at least 1." : ""; })
            ->type_name("N");
    };
    add("--max-states", options.states, "Stop after this many states (default: 50000000)");
    add("--max-memory", options.megabytes, "Stop at about this many megabytes (default: 2048)");
    add("--max-seconds", options.seconds, "Stop after this long (default: never)");
}

void requireOtherFile(const std::string& option, const QString& output, const QString& input) {
    if (QFileInfo::exists(output) && QFileInfo(output) == QFileInfo(input)) {
        throw CLI::ValidationError(option, "this would overwrite " + input.toStdString() + "; choose another file.");
    }
}

/// Refuses a bare word that is not a file, since a mistyped command would otherwise open the studio.
void requireFileName(const QString& word) {
    if (!word.isEmpty() && !word.contains(u'.') && !word.contains(u'/') && !QFileInfo::exists(word)) {
        throw CLI::ValidationError("“" + word.toStdString() + "” is neither a command nor a file.");
    }
}

} // namespace

int runCommandLine(int& argc, char** argv) {
    QString file;
    QString output;
    std::vector<std::string> files;
    RunOptions options;
    SweepOptions sweepOptions;
    FilmOptions filmOptions;
    SearchOptions searchOptions;
    LearnOptions learnOptions;

    CLI::App app("Mimica: make games and simulations by showing characters what to do.\n"
                 "Without a command, it opens the studio.",
                 "mimica");
    app.set_version_flag("--version", "Mimica " MIMICA_VERSION);
    app.require_subcommand(0, 1);
    app.failure_message([](const CLI::App* failed, const CLI::Error& error) {
        const std::vector<CLI::App*> chosen = failed->get_subcommands();
        const std::string command = chosen.empty() ? "mimica" : "mimica " + chosen.front()->get_name();
        return command + ": " + error.what() + "\nSee “" + command + " --help”.\n";
    });
    CLI::Option* project = addPath(app, "FILE", file, "A project to open in the studio");

    CLI::App* play = app.add_subcommand("play", "Show the stage alone");
    addPath(*play, "FILE", file, "A project or an ASM-OBJ file")->required();

    CLI::App* validate = app.add_subcommand("validate", "Check files against their schema, then their names and types");
    validate->add_option("FILE", files, "Projects and ASM-OBJ files")->required()->type_name("");

    CLI::App* compile = app.add_subcommand("compile", "Write a project's ASM-OBJ translation");
    addPath(*compile, "PROJECT", file, "A .mimica file")->required();
    addPath(*compile, "-o,--output", output, "The ASM-OBJ file to write")->required();

    CLI::App* share = app.add_subcommand("share", "Write one web page that plays a project");
    addPath(*share, "PROJECT", file, "A .mimica file")->required();
    addPath(*share, "-o,--output", output, "The .html file to write")->required();

    CLI::App* run = app.add_subcommand("run", "Run without a window, and print the final state as JSON");
    addRunOptions(*run, options);

    CLI::App* sweep = app.add_subcommand("sweep", "Run many times with different values, and write a CSV row a run");
    addSweepOptions(*sweep, options, sweepOptions);

    CLI::App* film = app.add_subcommand("film", "Run without a window, and write what happens as a film");
    addFilmOptions(*film, options, filmOptions);

    CLI::App* net = app.add_subcommand("net", "Analyse a Petri net, and print the verdicts as JSON");
    addPath(*net, "FILE", options.file, "A PNML file, or a project with a net")->required();
    addThreads(*net, options);
    addSearchOptions(*net, searchOptions);

    CLI::App* explore = app.add_subcommand("explore", "Search for the shortest way to win, and print it as JSON");
    addStartOptions(*explore, options, "The seed that lays out what is scattered, and is tried first (default: 1)");
    explore->get_option("--seed")->transform(wholeNumber(std::numeric_limits<std::uint32_t>::max()));
    addSearchOptions(*explore, searchOptions);

    CLI::App* learn = app.add_subcommand("learn", "Change a class's cards so that they fit some examples");
    addPath(*learn, "PROJECT", file, "A .mimica file")->required();
    learn->add_option("--class", learnOptions.className, "The class that is to learn")->required()->type_name("NAME");
    addPath(*learn, "--examples", learnOptions.examples,
            "A JSON list of {\"before\": [rows], \"keys\": \"-\", \"after\": [rows]}")
        ->required();
    addPath(*learn, "-o,--output", learnOptions.output, "The project to write, which may be PROJECT itself")
        ->required();
    CLI::App* check = app.add_subcommand("check", "Check hand-ins against a challenge, and print the results as CSV");
    addPath(*check, "ORIGINAL", file, "The teacher's challenge")->required();
    check->add_option("FILE_OR_FOLDER", files, "Hand-ins, and folders of them")->required()->type_name("");
    addPath(*check, "-o,--output", output, "The CSV file to write (default: standard output)");

    try {
        app.parse(argc, argv);
        if (app.get_subcommands().empty()) {
            requireFileName(file);
        } else if (project->count() > 0) {
            throw CLI::ValidationError("the command must come before the file.");
        }
        requireOtherFile("--output", output, file);
        requireOtherFile("--output", learnOptions.output, learnOptions.examples);
        std::ranges::for_each(sweepOptions.varied, requireValidRange, &Setting<std::string>::value);
        QStringList inputs{options.file, options.level, options.keysFile};
        for (const Setting<std::string>& data : options.data) {
            inputs << QString::fromStdString(data.value);
        }
        for (const QString& input : std::as_const(inputs)) {
            // A level may be run on in place.
            requireOtherFile("--level-out", options.levelOut, input == options.level ? options.file : input);
            requireOtherFile("--screenshot", options.screenshot, input);
            requireOtherFile("--csv", options.csv, input);
            requireOtherFile("--output", sweepOptions.output, input);
            requireOtherFile("--output", filmOptions.output, input);
        }
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? status::done : status::badUsage;
    }

    return reportingErrors([&] {
        if (play->parsed()) {
            return playFile(argc, argv, file);
        }
        if (validate->parsed()) {
            return validateFiles(files);
        }
        if (compile->parsed()) {
            return compileProject(file, output);
        }
        if (share->parsed()) {
            return shareProject(file, output);
        }
        if (sweep->parsed()) {
            return sweepFile(options, sweepOptions);
        }
        if (film->parsed()) {
            return filmFile(options, filmOptions);
        }
        if (net->parsed()) {
            return analyseNet(options, searchOptions);
        }
        if (explore->parsed()) {
            return exploreFile(options, searchOptions);
        }
        if (learn->parsed()) {
            return learnClass(file, learnOptions);
        }
        if (check->parsed()) {
            return checkHandIns(file, files, output);
        }
        return run->parsed() ? runFile(options) : openStudio(argc, argv, file);
    });
}

} // namespace mimica::cli
