#include "editor/school/challenge/grader.h"

#include "editor/core/files/csv.h"
#include "editor/core/files/files.h"
#include "editor/core/files/text_file.h"
#include "editor/core/text/problems.h"
#include "editor/core/text/sentences.h"
#include "editor/school/challenge/goal_words.h"
#include "editor/school/challenge/merge_hand_in.h"

#include <QDir>
#include <QFileInfo>

namespace mimica {

namespace {

QString commentFileOf(const QString& path) {
    return path + ".comment.txt";
}

QStringList ownRulesOf(const Project& original, const Project& merged) {
    QStringList rules;
    for (const CharacterClass& type : merged.classes) {
        for (const Card& card : type.cards) {
            const Card* given = original.findCard(card.id);
            if (card.enabled && (given == nullptr || *given != card || original.ownerOf(card.id)->id != type.id)) {
                rules << Sentences::every(merged, type.id) + ": " + Sentences::card(merged, type.id, card);
            }
        }
    }
    return rules;
}

} // namespace

QString Grader::commentOn(const QString& path) {
    return readText(commentFileOf(path))
        .map([](const auto& text) { return QString::fromStdString(text); })
        .value_or(QString());
}

Result<void> Grader::saveComment(const QString& path, const QString& comment) {
    return comment.isEmpty() && QFile::remove(commentFileOf(path))
               ? Result<void>()
               : saveBytes(comment.toStdString(), commentFileOf(path));
}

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
    made.answer = answer->challenge ? QString::fromStdString(answer->challenge->answer) : QString();
    const Result<Project> merged = mergeHandIn(original, *answer);
    if (!merged) {
        made.problem = describe(merged.error());
        co_return made;
    }
    made.rules = ownRulesOf(original, *merged);
    for (const Id variable : original.challenge->open) {
        made.settings.push_back(merged->findWorldVariable(variable)->initial);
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
    const std::size_t usualColumns = header.size();
    for (const Id variable : original.challenge->open) {
        header.emplace_back(Sentences::name(original, variable));
    }
    const std::size_t answerColumn = header.size();
    const bool hasQuestion = !original.challenge->question.empty();
    const bool hasComments = std::ranges::any_of(grades, [](const Grade& one) { return !one.comment.isEmpty(); });
    if (hasQuestion) {
        header.emplace_back(QString::fromStdString(original.challenge->question));
    }
    if (hasComments) {
        header.emplace_back(tr("Comment"));
    }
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
        row.resize(usualColumns - 1);
        row.emplace_back(problem);
        std::ranges::transform(one.settings, std::back_inserter(row), csv::cellOf);
        row.resize(answerColumn);
        if (hasQuestion) {
            row.emplace_back(one.answer);
        }
        if (hasComments) {
            row.emplace_back(one.comment);
        }
        table += csv::record(row);
    }
    return table;
}

} // namespace mimica
