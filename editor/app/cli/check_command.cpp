#include "editor/app/cli/commands.h"
#include "editor/app/cli/console.h"
#include "editor/app/cli/headless.h"
#include "editor/core/files/csv.h"
#include "editor/school/challenge/grader.h"

#include <QFileInfo>

namespace mimica::cli {

int checkHandIns(const QString& original, const std::vector<std::string>& places, const QString& output) {
    const Headless headless;
    const Project challenge = orBlame(original, Grader::loadOriginal(original));
    QStringList paths;
    for (const std::string& name : places) {
        const QString place = QString::fromStdString(name);
        paths += QFileInfo(place).isDir() ? orBlame(place, Grader::handInsIn(place, original)) : QStringList{place};
    }
    std::vector<Mark> marks;
    for (const QString& path : paths) {
        if (QFileInfo::exists(output) && QFileInfo(output) == QFileInfo(path)) {
            throw CommandError("mimica check: --output would overwrite " + path + "; choose another file.");
        }
        marks.push_back(Grader::mark(challenge, path, Grader::load(path)));
        marks.back().report.ending.reset();
    }
    const std::string records = Grader::csvOf(challenge, marks);
    output.isEmpty() || isStandardOutput(output) ? print(records) : writeOutput(csv::fileOf(records), output);
    return status::done;
}

} // namespace mimica::cli
