#pragma once

#include "editor/school/challenge/goal_check.h"

#include <QCoreApplication>
#include <QStringList>

namespace mimica {

/// The result of checking one hand-in.
struct Grade {
    QString path;
    QString pupil;
    /// Why the hand-in could not be checked, in which case the report is empty.
    QString problem;
    GoalReport report;
    /// The sentences of the cards that the pupil has made or changed, each after the name of its class.
    QStringList rules;
    /// Where the pupil has left each of the challenge's open variables.
    std::vector<Value> settings;
    QString answer;
    /// The teacher's.
    QString comment;
};

/// Checks hand-ins against a teacher's original, for the class view and `mimica check` alike.
class Grader {
    Q_DECLARE_TR_FUNCTIONS(mimica::Grader)

public:
    [[nodiscard]] static Result<Project> load(const QString& path);
    /// Like load(), but also refuses a project that validateGoals() refuses.
    [[nodiscard]] static Result<Project> loadOriginal(const QString& path);
    /// The paths of the projects directly in a folder, sorted by name, except the file `original`.
    [[nodiscard]] static Result<QStringList> handInsIn(const QString& folder, const QString& original);

    /// Grades one hand-in. `answer` is the result of load(path). Unlike load(), this may be called on any thread.
    static Task<Grade> grade(const Project& original, const QString& path, const Result<Project>& answer,
                             CheckBounds bounds = {});
    /// The teacher's comment on a hand-in is a text file beside it, so that the pupil's own file never changes.
    [[nodiscard]] static QString commentOn(const QString& path);
    [[nodiscard]] static Result<void> saveComment(const QString& path, const QString& comment);

    [[nodiscard]] static std::string csvOf(const Project& original, const std::vector<Grade>& grades);
};

} // namespace mimica
