#include "editor/app/cli/commands.h"
#include "editor/app/cli/console.h"
#include "editor/app/cli/headless_application.h"
#include "editor/core/files/csv.h"
#include "editor/school/challenge/grader.h"

#include <QFileInfo>

namespace mimica::cli {

int checkHandIns(const QString& original, const std::vector<std::string>& places, const QString& output) {
    const HeadlessApplication headless;
    const Project challenge = orFileError(original, Grader::loadOriginal(original));
    QStringList paths;
    for (const std::string& name : places) {
        const QString place = QString::fromStdString(name);
        paths += QFileInfo(place).isDir() ? orFileError(place, Grader::handInsIn(place, original)) : QStringList{place};
    }
    std::vector<Grade> grades;
    for (const QString& path : paths) {
        if (QFileInfo::exists(output) && QFileInfo(output) == QFileInfo(path)) {
            throw CommandError("mimica check: --output would overwrite " + path + "; choose another file.");
        }
        grades.push_back(Grader::grade(challenge, path, Grader::load(path)).finish());
        grades.back().report.ending.reset();
        grades.back().comment = Grader::commentOn(path);
    }
    const std::string records = Grader::csvOf(challenge, grades);
    output.isEmpty() || isStandardOutput(output) ? print(records) : writeOutput(csv::fileOf(records), output);
    return status::done;
}

} // namespace mimica::cli
