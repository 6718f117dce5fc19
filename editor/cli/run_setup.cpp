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

void putLevel(const QString& path, std::size_t number, Environment& environment, std::size_t sceneIndex) {
    if (environment.scenes.empty()) {
        environment.scenes.push_back({.name = "Level", .edges = Edges::Open});
    }
    NamedScene& scene = environment.scenes[sceneIndex];
    scene =
        orBlame(path, readLevel(orBlame(path, readBytes(path)), environment.legend, environment.grid, scene, number));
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
        if (!options.level.isEmpty()) {
            putLevel(options.level, options.levelIndex.value_or(1), environment, setup.scene);
        }
        setup.program = orBlame(options.file, compile(std::move(environment)));
    }
    return setup;
}

} // namespace mimica::cli
