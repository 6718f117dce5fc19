#include "editor/school/challenge/grader.h"

#include "editor/core/files/csv.h"
#include "editor/core/files/files.h"
#include "editor/core/text/problems.h"
#include "editor/school/challenge/goal_words.h"
#include "editor/school/challenge/merge_hand_in.h"

#include <QDir>
#include <QFileInfo>

namespace mimica {

Result<Project> Grader::load(const QString& path) {
    return attempt([&] {
        LoadedFile file = orFail(loadFile(path));
        if (!file.project) {
            fail(Problem::NotAProject);
        }
        return std::move(*file.project);
    });
}

Result<Project> Grader::loadOriginal(const QString& path) {
    return attempt([&] {
        Project project = orFail(load(path));
        orFail(validateGoals(project));
        return project;
    });
}

Result<QStringList> Grader::handInsIn(const QString& folder, const QString& original) {
    const QDir directory(folder);
    if (!directory.exists() || !directory.isReadable()) {
        return refusal(Problem::CannotRead, {tr("the folder is missing, or closed to you").toStdString()});
    }
    QStringList paths;
    for (const QFileInfo& file : directory.entryInfoList({"*.mimica"}, QDir::Files, QDir::Name | QDir::IgnoreCase)) {
        if (file != QFileInfo(original)) {
            paths << file.filePath();
        }
    }
    return paths;
}

Task<Grade> Grader::grade(const Project& original, const QString& path, const Result<Project>& answer,
                          CheckBounds bounds) {
    if (!answer) {
        Grade unread{.path = path, .problem = describe(answer.error())};
        co_return unread;
    }
    Grade made{path, answer->challenge ? QString::fromStdString(answer->challenge->pupil).simplified() : QString()};
    const Result<Project> merged = mergeHandIn(original, *answer);
    if (!merged) {
        made.problem = describe(merged.error());
        co_return made;
    }
    Result<GoalReport> report = co_await checkGoals(*merged, bounds);
    if (report) {
        made.report = std::move(*report);
    } else {
        made.problem = describe(report.error());
    }
    co_return made;
}

std::string Grader::csvOf(const Project& original, const std::vector<Grade>& grades) {
    const std::vector<Goal>& goals = original.challenge.value().goals;
    csv::Row header{tr("File"), tr("Pupil"), tr("Goals met"), tr("Goals")};
    for (const Goal& goal : goals) {
        header.emplace_back(GoalWords::sentence(original, goal));
    }
    header.emplace_back(tr("Problem"));
    std::string table = csv::record(header);
    for (const Grade& one : grades) {
        csv::Row row{QFileInfo(one.path).fileName(), one.pupil, static_cast<double>(one.report.metCount()),
                     static_cast<double>(goals.size())};
        QString problem = one.problem;
        for (std::size_t index = 0; index < one.report.results.size(); ++index) {
            const GoalResult& result = one.report.results[index];
            row.emplace_back(result.isMet() ? tr("met") : tr("not met"));
            if (problem.isEmpty() && !result.isMet() && result.kind != GoalResult::Kind::Missed) {
                problem = GoalWords::result(goals.at(index), result);
            }
        }
        row.resize(header.size() - 1);
        row.emplace_back(problem);
        table += csv::record(row);
    }
    return table;
}

} // namespace mimica
