#include "editor/core/files/state_json.h"

#include "asmobj/visual/clauses/generated.h"

#include <cmath>

namespace mimica {
namespace {

void insertValue(QJsonObject& object, const Variable& variable, double stored, const TextPool& texts) {
    const QString name = QString::fromStdString(variable.name);
    if (std::isnan(stored)) {
        object.insert(name, QJsonValue::Null);
        return;
    }
    switch (typeOf(variable.initial)) {
    case ValueType::Boolean:
        object.insert(name, stored != 0);
        break;
    case ValueType::String:
        object.insert(name, QString::fromStdString(texts.text(stored)));
        break;
    default:
        object.insert(name, stored);
    }
}

} // namespace

QJsonObject summaryJson(const Program& program, const State& state, std::int64_t seed) {
    QJsonObject counts;
    for (std::uint32_t index = 0; index < program.classes.size(); ++index) {
        counts.insert(QString::fromStdString(program.classes[index].name), qint64{state.tables[index].size()});
    }
    QJsonObject variables;
    for (std::size_t index = 0; index < state.worldValues.size(); ++index) {
        if (!isGenerated(program.environment.variables[index])) {
            insertValue(variables, program.environment.variables[index], state.worldValues[index], *state.texts);
        }
    }
    const std::vector<NamedScene>& scenes = program.environment.scenes;
    QJsonObject summary{{"step", static_cast<qint64>(state.step)},
                        {"outcome", QString::fromUtf8(outcomeNames[state.outcome])},
                        {"seed", qint64{seed}},
                        {"counts", counts},
                        {"variables", variables}};
    if (scenes.size() > 1) {
        summary["scene"] = QString::fromStdString(scenes[state.scene].name);
    }
    if (!state.questions.empty()) {
        summary["question"] = QString::fromStdString(state.questions.front().text);
    }
    if (!state.ending.empty()) {
        summary["ending"] = QString::fromStdString(state.ending);
    }
    if (state.music) {
        summary["music"] = QString::fromStdString(program.environment.sounds[*state.music].name);
    }
    return summary;
}

QJsonArray agentsJson(const Program& program, const State& state) {
    QJsonArray agents;
    for (const AgentRef agent : state.agentsById()) {
        const ClassInfo& type = program.classes[agent.table];
        QJsonObject attributes;
        for (std::uint32_t index = slot::firstOwn; index < type.attributes.size(); ++index) {
            if (!isGenerated(type.attributes[index])) {
                insertValue(attributes, type.attributes[index], state.value(agent, index), *state.texts);
            }
        }
        QJsonObject json{{"id", static_cast<qint64>(state.id(agent))},
                         {"class", QString::fromStdString(type.name)},
                         {"x", state.value(agent, slot::posX)},
                         {"y", state.value(agent, slot::posY)},
                         {"rotation", state.value(agent, slot::rotation)},
                         {"attributes", attributes}};
        if (const auto said = state.speech.find(state.id(agent)); said != state.speech.end()) {
            json["says"] = QString::fromStdString(said->second.text);
        }
        agents.append(json);
    }
    return agents;
}

} // namespace mimica
