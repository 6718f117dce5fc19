#include "asmobj/visual/translate.h"
#include "asmobj/xml/formats.h"
#include "editor/cli/commands.h"
#include "editor/cli/console.h"
#include "editor/cli/headless.h"
#include "editor/document/files.h"

namespace mimica::cli {

int validateFiles(const std::vector<std::string>& paths) {
    const Headless headless;
    int worst = status::done;
    for (const std::string& name : paths) {
        const auto validate = [&] {
            const QString path = QString::fromStdString(name);
            orBlame(path, loadFile(path));
            print(name + ": valid\n");
            return status::done;
        };
        worst = std::max(worst, reportingErrors(validate));
    }
    return worst;
}

int compileProject(const QString& path, const QString& output) {
    const Headless headless;
    const LoadedFile file = orBlame(path, loadFile(path));
    if (!file.project) {
        throw CommandError(describe({Problem::NotAProject}, path));
    }
    const Environment environment = orBlame(path, translate(*file.project));
    writeOutput(orBlame(path, writeXml(environment)), output);
    return status::done;
}

} // namespace mimica::cli
