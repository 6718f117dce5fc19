#include "editor/school/challenge/goal_words.h"

#include "editor/core/text/problems.h"
#include "editor/core/text/sentences.h"

#include <QStringList>

#include <algorithm>
#include <map>

namespace mimica {

QString GoalWords::sentence(const Project& project, const Goal& goal) {
    if (goal.branch.conditions.empty()) {
        return tr("This goal has no condition yet.");
    }
    const QString conditions = Sentences({project, directorId, goal.branch, Frame::World}).conditions();
    QString text = goal.steps == 1                   ? tr("After one step, %1.").arg(conditions)
                   : goal.when == Goal::When::Within ? tr("Within %1 steps, %2.").arg(goal.steps).arg(conditions)
                   : goal.when == Goal::When::After  ? tr("After %1 steps, %2.").arg(goal.steps).arg(conditions)
                                                     : tr("For all of %1 steps, %2.").arg(goal.steps).arg(conditions);
    if (const QString pressed = keys(goal.keys); !pressed.isEmpty()) {
        text = tr("Keys: %1. %2").arg(pressed, text);
    }
    if (const Scene* scene = project.findScene(goal.scene); project.scenes.size() > 1) {
        const std::string& name = (scene == nullptr ? project.scenes.front() : *scene).name;
        text = tr("In “%1”: %2").arg(QString::fromStdString(name), text);
    }
    return text;
}

QString GoalWords::keys(const std::string& script) {
    const std::map<QString, QString> signs{{"left", "←"},         {"up", "↑"},       {"right", "→"},
                                           {"down", "↓"},         {"-", tr("wait")}, {"space", tr("Space")},
                                           {"enter", tr("Enter")}};
    const QStringList words = QString::fromStdString(script).simplified().toLower().split(' ', Qt::SkipEmptyParts);
    QStringList parts;
    for (auto first = words.begin(); first != words.end();) {
        const auto last = std::find_if(first, words.end(), [&](const QString& word) { return word != *first; });
        QStringList together = first->split('+');
        for (QString& key : together) {
            key = signs.contains(key) ? signs.at(key) : key.toUpper();
        }
        parts << together.join('+') + (last - first > 1 ? "×" + QString::number(last - first) : QString());
        first = last;
    }
    return parts.join(tr(", "));
}

QString GoalWords::result(const Goal& goal, const GoalResult& result) {
    switch (result.kind) {
    case GoalResult::Kind::Met:
        return goal.when == Goal::When::Within ? tr("Met in step %1.").arg(result.step) : tr("Met.");
    case GoalResult::Kind::Missed:
        if (result.byLuckOnly) {
            return tr("Not met: it works only with luck.");
        }
        return goal.when == Goal::When::Throughout ? tr("Not met: it goes wrong in step %1.").arg(result.step)
                                                   : tr("Not met yet.");
    case GoalResult::Kind::Ended:
        return tr("Not met: the game ends in step %1.").arg(result.step);
    case GoalResult::Kind::Crowded:
        return tr("Not met: there are too many characters by step %1.").arg(result.step);
    case GoalResult::Kind::TooSlow:
        return tr("Not met: the rules take too long to run.");
    case GoalResult::Kind::Failed:
        break;
    }
    return tr("Not met. %1").arg(describe(result.problem));
}

QString GoalWords::score(const GoalReport& report) {
    return tr("Goals met: %1 of %2").arg(report.metCount()).arg(report.results.size());
}

} // namespace mimica
