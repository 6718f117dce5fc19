#pragma once

#include "editor/school/challenge/goal_check.h"

#include <QCoreApplication>
#include <QStringList>

namespace mimica {

/// How one hand-in did.
struct Mark {
    QString path;
    QString pupil;
    /// Why it could not be checked; then the report is empty.
    QString problem;
    GoalReport report;
};

/// Checks hand-ins against a teacher's original, for the class view and `mimica check` alike.
class Grader {
    Q_DECLARE_TR_FUNCTIONS(mimica::Grader)

public:
    [[nodiscard]] static Result<Project> load(const QString& path);
    /// Refuses what validateGoals() does, too.
    [[nodiscard]] static Result<Project> loadOriginal(const QString& path);
    /// The projects directly in a folder, by name, without the file `original`.
    [[nodiscard]] static Result<QStringList> handInsIn(const QString& folder, const QString& original);

    /// `answer` is what load() made of `path`. Unlike that, this works on any thread.
    [[nodiscard]] static Mark mark(const Project& original, const QString& path, const Result<Project>& answer,
                                   const CheckBounds& bounds = {});
    [[nodiscard]] static std::string csvOf(const Project& original, const std::vector<Mark>& marks);
};

} // namespace mimica
