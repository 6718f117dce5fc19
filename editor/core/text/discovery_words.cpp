#include "editor/core/text/discovery_words.h"

#include "editor/core/text/net_words.h"
#include "editor/core/text/problems.h"
#include "editor/core/text/sentences.h"

#include <QLocale>

namespace mimica {

QString DiscoveryWords::answer(ExplorationQuery::Question question, const ExplorationResult& discovery) {
    const std::size_t steps = discovery.witness ? discovery.witness->inputs.size() : 0;
    // A way that was not tried could be shorter. So could a way to a dead end that was not searched to its end.
    const bool isShortest = question == ExplorationQuery::Question::Stuck
                                ? discovery.isComplete()
                                : discovery.gap == ExplorationResult::Gap::None;
    const QString length = (isShortest ? tr("The fewest steps: %1.") : tr("The fewest steps found: %1.")).arg(steps);
    const std::array<std::array<QString, 3>, 4> sentences{
        {{tr("Yes, it can be won.") + " " + length, tr("No, it can never be won."),
          tr("Unknown. No way to win was found.") + " " +
              tr("There may still be one. Try a smaller scene, or ask whether one part of the way can happen.")},
         {steps == 0 ? tr("You are stuck from the start: it can never be won.")
                     : tr("Yes, you can get stuck, so that it can no longer be won.") + " " + length,
          tr("No. As long as the game goes on, it can still be won."),
          tr("Unknown. No way to get stuck could be proved.")},
         {steps == 0 ? tr("Yes, that is how it starts.") : tr("Yes, it can happen.") + " " + length,
          tr("No, it can never happen."), tr("Unknown. It was not seen to happen.")},
         {tr("Every rule can fire."), tr("These rules can never fire:"),
          tr("Unknown. These rules were not seen to fire:")}}};
    return sentences.at(static_cast<std::size_t>(question)).at(!discovery.answer ? 2 : *discovery.answer ? 0 : 1);
}

QString DiscoveryWords::keys(const Witness& witness, int grid) {
    QStringList words;
    for (auto first = witness.inputs.begin(); first != witness.inputs.end();) {
        const auto last =
            std::find_if(first, witness.inputs.end(), [&](const Input& input) { return input != *first; });
        QStringList parts;
        for (std::size_t key = 0; key < keyCount; ++key) {
            if (first->held.test(key)) {
                const QString label = Sentences::key(std::string(keyNames[key]));
                parts << (first->pressed.test(key) ? label : tr("keep %1 down").arg(label));
            }
        }
        for (const Point click : first->clicks) {
            parts << tr("click in column %1, row %2")
                         .arg(QString::number(std::floor(click.x / grid) + 1),
                              QString::number(std::floor(click.y / grid) + 1));
        }
        const QString name = parts.isEmpty() ? tr("wait") : parts.join(" + ");
        words << (last - first > 1 ? QString("%1 × %2").arg(name).arg(last - first) : name);
        first = last;
    }
    return words.join(", ");
}

QString DiscoveryWords::detail(const Project& project, const ExplorationResult& discovery) {
    QStringList lines;
    if (discovery.witness && !discovery.witness->inputs.empty()) {
        lines << keys(*discovery.witness, project.grid) + ".";
        if (!discovery.witness->seed) {
            lines << tr("It also takes a lot of luck: no seed was found that gives it.");
        }
    }
    for (const Id rule : discovery.unfired) {
        const Net::Transition* transition = project.net.findTransition(rule);
        lines << (transition == nullptr ? Sentences::quote(project, rule)
                                        : tr("The transition “%1”").arg(QString::fromStdString(transition->name)));
    }
    return lines.join("\n\n");
}

QString DiscoveryWords::coverage(const ExplorationResult& discovery) {
    const QString states = QLocale().toString(qulonglong{discovery.states});
    if (discovery.isComplete()) {
        return tr("It saw everything that can happen. States: %1.").arg(states);
    }
    const std::array gaps{
        QString(),
        tr("It did not try every combination of keys and clicks."),
        tr("It does not move the pointer, or drag with it."),
        tr("It does not answer questions."),
        tr("It does not move the dashboard’s controls. Untick Dashboard to ask what happens without them."),
        tr("Some chances, such as scattering or any empty cell, have too many outcomes to try them all."),
        tr("In some steps, too many things can happen to try them all."),
        tr("Some rules go by the numbers of characters, which the search leaves out."),
        tr("Some rules use a function that the search knows nothing about."),
        tr("A step failed. %1").arg(discovery.failure ? describe(*discovery.failure) : QString())};
    return QStringList{discovery.end == SearchEnd::Found
                           ? tr("It stopped once it knew the answer. States: %1.").arg(states)
                           : tr("It did not see everything. States: %1.").arg(states),
                       NetWords::limit(discovery.end), gaps.at(static_cast<std::size_t>(discovery.gap))}
        .join(' ')
        .simplified();
}

} // namespace mimica
