#include "asmobj/visual/translate/translate.h"
#include "asmobj/xml/formats.h"
#include "editor/app/cli/commands.h"
#include "editor/app/cli/console.h"
#include "editor/app/cli/headless_application.h"
#include "editor/app/cli/run_steps.h"
#include "editor/core/files/files.h"
#include "editor/core/files/game_page.h"
#include "editor/core/text/warning_words.h"
#include "stage/platform/host.h"

#include <QFileInfo>

#include <iostream>

namespace mimica::cli {

int validateFiles(const std::vector<std::string>& paths) {
    const HeadlessApplication headless;
    int worst = status::done;
    for (const std::string& name : paths) {
        const auto validate = [&] {
            const QString path = QString::fromStdString(name);
            if (const std::optional<Project> project = orFileError(path, loadFile(path)).project) {
                for (const Warning& warning : warningsOf(*project)) {
                    std::cerr << name << ':' << warning.position.line << ':' << warning.position.column
                              << ": warning: " << describe(*project, warning).toStdString() << '\n';
                }
            }
            print(name + ": valid\n");
            return status::done;
        };
        worst = std::max(worst, reportingErrors(validate));
    }
    return worst;
}

int compileProject(const QString& path, const QString& output) {
    const HeadlessApplication headless;
    const LoadedFile file = orFileError(path, loadFile(path));
    if (!file.project) {
        throw CommandError(describe({Problem::NotAProject}, path));
    }
    const Environment environment = orFileError(path, translate(*file.project));
    writeOutput(orFileError(path, writeXml(environment)), output);
    return status::done;
}

int shareProject(const QString& path, const QString& output) {
    const HeadlessApplication headless;
    const LoadedFile file = orFileError(path, loadFile(path));
    if (!file.project) {
        throw CommandError(describe({Problem::NotAProject}, path));
    }
    std::string player = orFileError(output, platform::playerPage());
    writeOutput(orFileError(path, gamePageOf(*file.project, QFileInfo(path).completeBaseName(), std::move(player))),
                output);
    return status::done;
}

int runFile(const RunOptions& options) {
    const HeadlessApplication headless;
    printJson(runSteps(options, prepareRun(options)));
    return status::done;
}

} // namespace mimica::cli
