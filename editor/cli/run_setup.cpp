#include "editor/cli/run_setup.h"

#include "asmobj/visual/level.h"
#include "editor/cli/console.h"
#include "editor/cli/key_script.h"
#include "editor/document/files.h"

namespace mimica::cli {
namespace {

Result<std::size_t> findScene(const std::vector<NamedScene>& scenes, const std::string& name) {
    const auto found = std::ranges::find(scenes, name, &NamedScene::name);
    if (found == scenes.end()) {
        return refusal(Problem::UnknownScene, {name});
    }
    return static_cast<std::size_t>(found - scenes.begin());
}

Result<void> setVariable(std::vector<Variable>& variables, const Setting<std::string>& setting) {
    const auto index = findVariable(variables, setting.attribute);
    if (!index) {
        return refusal(Problem::UnknownWorldVariable, {setting.attribute});
    }
    Variable& variable = variables[*index];
    const ValueType type = typeOf(variable.initial);
    std::optional<Value> value = parseValue(setting.value, type);
    if (!value) {
        return refusal(Problem::BadValue, {setting.value, std::string(typeNames[type])}, variable.source);
    }
    variable.initial = std::move(*value);
    return {};
}

/// Gives the scene the level's size, and no characters of its own.
LevelCells makeRoomForLevel(const QString& path, std::size_t number, Environment& environment, std::size_t sceneIndex) {
    if (environment.scenes.empty()) {
        environment.scenes.push_back({.name = "Level", .edges = Edges::Open});
    }
    NamedScene& scene = environment.scenes[sceneIndex];
    LevelCells cells = orBlame(path, readLevelCells(orBlame(path, readBytes(path)), environment.legend, number));
    scene.columns = cells.columns;
    scene.rows = static_cast<int>(cells.rows.size());
    scene.placements = {};
    return cells;
}

} // namespace

RunSetup prepareRun(const RunOptions& options) {
    LoadedFile file = orBlame(options.file, loadFile(options.file));
    RunSetup setup{.program = std::move(file.program), .keys = options.keys, .project = std::move(file.project)};
    if (options.scene) {
        setup.scene = orBlame(options.file, findScene(setup.program->environment.scenes, *options.scene));
    }
    if (!options.keysFile.isEmpty()) {
        setup.keys = orBlame(options.keysFile, readBytes(options.keysFile).and_then(readKeyScript));
    }
    if (!options.level.isEmpty() || !options.variables.empty()) {
        Environment environment = setup.program->environment;
        for (const auto& setting : options.variables) {
            orBlame(options.file, setVariable(environment.variables, setting));
        }
        std::map<std::size_t, LevelCells> levels;
        if (!options.level.isEmpty()) {
            levels[setup.scene] =
                makeRoomForLevel(options.level, options.levelIndex.value_or(1), environment, setup.scene);
        }
        auto program = std::make_shared<Program>(*orBlame(options.file, compile(std::move(environment))));
        program->levels = std::move(levels);
        setup.program = std::move(program);
    }
    return setup;
}

} // namespace mimica::cli
