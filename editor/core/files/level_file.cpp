#include "editor/core/files/level_file.h"

#include "asmobj/visual/levels/life_pattern.h"
#include "editor/core/files/text_file.h"

namespace mimica {

namespace {

bool isPattern(const QString& path, std::string_view text) {
    return path.endsWith(".cells", Qt::CaseInsensitive) || path.endsWith(".rle", Qt::CaseInsensitive) || isRle(text);
}

} // namespace

template <typename Ref>
Result<LevelCells> loadLevel(const QString& path, const std::vector<BasicLegendEntry<Ref>>& legend,
                             const BasicScene<Ref>& scene, std::size_t number) {
    return readText(path).and_then([&](const std::string& text) -> Result<LevelCells> {
        if (!isPattern(path, text)) {
            return readLevelCells(text, legend, number);
        }
        return number == 1 ? readPatternCells(text, legend, scene.columns, scene.rows)
                           : refusal(Problem::NoSuchLevel, {std::to_string(number), "1"}, {1, 1});
    });
}

template Result<LevelCells> loadLevel(const QString&, const NamedLegend&, const NamedScene&, std::size_t);

Result<std::vector<Diagnostic>> importLevel(const QString& path, const Project& project, Scene& scene,
                                            std::size_t number) {
    return loadLevel(path, project.legend, scene, number).map([&](const LevelCells& cells) {
        scene = withLevel(scene, cells, project.legend, project.grid);
        return cells.remarks;
    });
}

Result<QStringList> levelTitles(const QString& path, const Project& project) {
    return attempt([&] {
        const std::string text = orFail(readText(path));
        QStringList titles;
        for (const LevelText& level :
             isPattern(path, text) ? std::vector<LevelText>(1) : splitLevels(text, symbolsOf(project.legend))) {
            titles << QString::fromStdString(level.title);
        }
        return titles;
    });
}

} // namespace mimica
