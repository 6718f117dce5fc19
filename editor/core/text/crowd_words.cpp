#include "editor/core/text/crowd_words.h"

#include "stage/run/run.h"

namespace mimica {
namespace {

bool creates(const Rule& rule, std::optional<std::uint32_t> type) {
    return (rule.kind == Rule::Kind::Create && rule.classIndex == type.value_or(rule.classIndex)) ||
           std::ranges::any_of(rule.rules, [&](const Rule& inner) { return creates(inner, type); });
}

/// Finds a firing of the last step that creates an agent of class `type`, or of any class if `type` is std::nullopt.
const Rule* culpritIn(const Rule& rule, const Activity& activity, std::optional<std::uint32_t> type) {
    if (rule.kind == Rule::Kind::Firing) {
        return (rule.id == Id::None || activity.fired.contains(rule.id)) && creates(rule, type) ? &rule : nullptr;
    }
    for (const Rule& inner : rule.rules) {
        if (const Rule* found = culpritIn(inner, activity, type)) {
            return found;
        }
    }
    return nullptr;
}

const Rule* culpritIn(const Environment& environment, const Activity& activity, std::uint32_t commonest) {
    std::vector<const Rule*> rules;
    const auto addAll = [&](const std::vector<NamedRule>& named) {
        std::ranges::transform(named, std::back_inserter(rules), [](const NamedRule& one) { return &one.rule; });
    };
    for (const ClassDefinition& type : environment.classes) {
        rules.insert(rules.end(), {&type.rule, &type.earlyRule});
        addAll(type.methods);
    }
    rules.push_back(&environment.director);
    addAll(environment.sceneRules);
    // Any creation is the second choice, since a new agent may turn into the commonest class only later.
    for (const std::optional<std::uint32_t> type : {std::optional(commonest), std::optional<std::uint32_t>()}) {
        for (const Rule* rule : rules) {
            if (const Rule* found = culpritIn(*rule, activity, type)) {
                return found;
            }
        }
    }
    return nullptr;
}

} // namespace

void CrowdWords::follow(const Run& run, QObject& owner, const std::function<QString(const Rule&)>& quote,
                        const std::function<void(const QString&)>& say) {
    QObject::connect(&run, &Run::crowded, &owner, [&run, quote, say](const Activity& activity) {
        const std::vector<Table>& tables = run.state().tables;
        const auto type =
            static_cast<std::uint32_t>(std::ranges::max_element(tables, {}, &Table::size) - tables.begin());
        QString words =
            tr("Paused, because the %1 count has shot up to %2. Press Play to go on.")
                .arg(QString::fromStdString(run.program()->classes[type].name), QString::number(tables[type].size()));
        const Rule* culprit = culpritIn(run.program()->environment, activity, type);
        if (const QString rule = culprit == nullptr ? QString() : quote(*culprit); !rule.isEmpty()) {
            words += "\n" + tr("This rule keeps making more: %1").arg(rule);
        }
        say(words);
    });
}

} // namespace mimica
