#include "editor/app/cli/run_setup.h"

#include "editor/app/cli/console.h"
#include "editor/core/files/files.h"
#include "editor/core/files/key_script.h"
#include "editor/core/files/level_file.h"
#include "editor/core/files/text_file.h"
#include "editor/core/tables/table_guess.h"

#include <iostream>

namespace mimica::cli {
namespace {

Result<std::size_t> findScene(const std::vector<NamedScene>& scenes, const std::string& name) {
    const auto found = std::ranges::find(scenes, name, &NamedScene::name);
    if (found == scenes.end()) {
        return refusal(Problem::UnknownScene, {name});
    }
    return static_cast<std::size_t>(found - scenes.begin());
}

Variable& variableNamed(std::vector<Variable>& variables, const std::string& name) {
    const auto index = findVariable(variables, name);
    if (!index) {
        fail(Problem::UnknownWorldVariable, {name});
    }
    return variables[*index];
}

void setVariable(Variable& variable, const std::string& text) {
    if (!variable.isInput()) {
        fail(Problem::NotAnInput, {variable.name}, variable.source);
    }
    const ValueType type = typeOf(variable.initial);
    std::optional<Value> value = parseValue(text, type);
    if (!value) {
        fail(Problem::BadValue, {text, std::string(typeNames[type])}, variable.source);
    }
    variable.initial = std::move(*value);
}

void followFile(Environment& environment, Variable& variable, const QString& path) {
    const DataColumn known = variable.data.value_or(DataColumn());
    const QStringList names{QString::fromStdString(known.name), QString::fromStdString(variable.name)};
    variable.data = {known.name,
                     Shared(orFileError(path, csv::unambiguousNumbers(orFileError(path, readText(path)), names))),
                     known.repeats};
    variable.expression.reset();
    // Drop the gadgets: a slider on this variable would fail the checks, and no command shows a dashboard anyway.
    environment.dashboard = {.links = std::move(environment.dashboard.links)};
}

/// Loads a level and returns its cells. The scene gets the level's size, and loses its own characters and fills.
LevelCells makeRoomForLevel(const QString& path, std::size_t number, Environment& environment, std::size_t sceneIndex) {
    if (environment.scenes.empty()) {
        environment.scenes.push_back({.name = "Level", .edges = Edges::Open});
    }
    NamedScene& scene = environment.scenes[sceneIndex];
    LevelCells cells = orFileError(path, loadLevel(path, environment.legend, scene, number));
    for (const Diagnostic& remark : cells.remarks) {
        std::cerr << path.toStdString() << ':' << remark.position.line
                  << ":1: warning: " << describe(remark).toStdString() << '\n';
    }
    scene.columns = cells.columns;
    scene.rows = static_cast<int>(cells.rows.size());
    scene.placements = {};
    scene.fills.clear();
    scene.paint = {};
    return cells;
}

} // namespace

RunSetup prepareRun(const RunOptions& options) {
    LoadedFile file = orFileError(options.file, loadFile(options.file));
    RunSetup setup{.program = std::move(file.program), .keys = options.keys, .project = std::move(file.project)};
    if (options.scene) {
        setup.scene = orFileError(options.file, findScene(setup.program->environment.scenes, *options.scene));
    }
    if (!options.keysFile.isEmpty()) {
        setup.keys = orFileError(options.keysFile, readText(options.keysFile).and_then(readKeyScript));
    }
    if (!options.level.isEmpty() || !options.variables.empty() || !options.data.empty()) {
        Environment environment = setup.program->environment;
        orFileError(options.file, attempt([&] {
                        for (const auto& [name, path] : options.data) {
                            followFile(environment, variableNamed(environment.variables, name),
                                       QString::fromStdString(path));
                        }
                        for (const auto& [name, value] : options.variables) {
                            setVariable(variableNamed(environment.variables, name), value);
                        }
                    }));
        std::map<std::size_t, LevelCells> levels;
        if (!options.level.isEmpty()) {
            levels[setup.scene] =
                makeRoomForLevel(options.level, options.levelIndex.value_or(1), environment, setup.scene);
        }
        auto program = std::make_shared<Program>(*orFileError(options.file, compile(std::move(environment))));
        program->levels = std::move(levels);
        setup.program = std::move(program);
    }
    return setup;
}

} // namespace mimica::cli
