#include "editor/challenge/examiner.h"
#include "editor/cli/commands.h"
#include "editor/cli/console.h"
#include "editor/cli/headless.h"
#include "editor/document/csv.h"

#include <QFileInfo>

namespace mimica::cli {

int checkHandIns(const QString& original, const std::vector<std::string>& places, const QString& output) {
    const Headless headless;
    const Project challenge = orBlame(original, Examiner::loadOriginal(original));
    QStringList paths;
    for (const std::string& name : places) {
        const QString place = QString::fromStdString(name);
        paths += QFileInfo(place).isDir() ? orBlame(place, Examiner::handInsIn(place, original)) : QStringList{place};
    }
    std::vector<Mark> marks;
    for (const QString& path : paths) {
        if (QFileInfo::exists(output) && QFileInfo(output) == QFileInfo(path)) {
            throw CommandError("mimica check: --output would overwrite " + path + "; choose another file.");
        }
        marks.push_back(Examiner::mark(challenge, path, Examiner::load(path)));
        marks.back().report.ending.reset();
    }
    const std::string records = Examiner::csvOf(challenge, marks);
    output.isEmpty() || isStandardOutput(output) ? print(records) : writeOutput(csv::fileOf(records), output);
    return status::done;
}

} // namespace mimica::cli
