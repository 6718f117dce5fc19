#include "editor/behaviour/why/inspector.h"

#include "asmobj/visual/clauses/generated.h"
#include "editor/behaviour/why/answers.h"
#include "editor/core/fields/value_field.h"
#include "editor/core/text/directions.h"
#include "interpreter/evaluate/world_values.h"
#include "interpreter/state/cells.h"
#include "stage/render/value_text.h"

#include <QHeaderView>

namespace mimica {

Inspector::Inspector(Workspace& workspace, Subject subject, QWidget* parent)
    : QTreeWidget(parent), mWorkspace(workspace), mSubject(subject) {
    setAccessibleName(subject == Subject::Values ? tr("Values right now") : tr("Update set"));
    setHeaderLabels(subject == Subject::Values ? QStringList{tr("Who"), tr("Value"), tr("Now")}
                                               : QStringList{tr("Who"), tr("Rule"), tr("Result"), tr("Updates")});
    setRootIsDecorated(false);
    setAlternatingRowColors(true);
    setUniformRowHeights(true);
    header()->setDefaultSectionSize(subject == Subject::Values ? 170 : 105);
    connect(&workspace.run(), &Run::changed, this, &Inspector::refresh);
    connect(&workspace, &Workspace::selectionChanged, this, &Inspector::refresh);
}

void Inspector::showEvent(QShowEvent* event) {
    QTreeWidget::showEvent(event);
    refresh();
}

void Inspector::refresh() {
    if (!isVisible()) {
        return;
    }
    const Run& run = mWorkspace.run();
    mJobs.cancel();
    if (mSubject == Subject::Values) {
        present(values());
    } else if (run.isPlaying() || run.state().step <= run.history().first()) {
        present({{tr("Pause or take a step, to see that step’s update set.")}});
    } else {
        mJobs.start(
            [recording = run.history().recordingOf(run.state().step)](const JobRunner::IsCancelled& isCancelled) {
                return updatesOf(recording.replay(0, isCancelled).value_or(Replay{}));
            },
            [this](const QList<QStringList>& rows) { present(rows); });
    }
}

void Inspector::present(const QList<QStringList>& rows) {
    // Rows are reused, so that the table keeps its place while the run plays.
    while (topLevelItemCount() > rows.size()) {
        delete takeTopLevelItem(topLevelItemCount() - 1);
    }
    for (int row = 0; row < rows.size(); ++row) {
        QTreeWidgetItem* item = row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
        item->setFirstColumnSpanned(rows[row].size() == 1);
        for (int column = 0; column < columnCount(); ++column) {
            item->setText(column, rows[row].value(column));
        }
    }
}

QList<QStringList> Inspector::values() const {
    const Program& program = *mWorkspace.run().program();
    const auto state = mWorkspace.run().arrangement();
    QList<QStringList> rows;
    const auto add = [&](const QString& who, const Variable& variable, double stored) {
        const auto held = static_cast<AgentId>(variable.holdsCharacter ? std::max(0.0, stored) : 0);
        const QString character = held != 0 && state.find(held) ? labelOf(program, state, held) : tr("nobody");
        rows.append({who, QString::fromStdString(variable.name),
                     variable.holdsCharacter
                         ? character
                         : ValueField::textOf(state.texts->decode(stored, typeOf(variable.initial)))});
    };
    if (const std::optional<AgentRef> agent = state.find(mWorkspace.selectedAgent())) {
        const QString who = labelOf(program, state, state.id(*agent));
        const std::vector<Variable>& attributes = program.classes[agent->table].attributes;
        for (std::uint32_t index = slot::firstOwn; index < attributes.size(); ++index) {
            if (!isGenerated(attributes[index])) {
                add(who, attributes[index], state.value(*agent, index));
            }
        }
        const std::optional<std::size_t> under = cellNumber(state.space, state.position(*agent));
        for (std::size_t layer = 0; under && layer < state.cells.size(); ++layer) {
            const std::span<const double> amounts = state.cells[layer].values();
            rows.append({who, tr("%1 here").arg(QString::fromStdString(program.cellLayers[layer].name)),
                         numberText(amounts.empty() ? 0 : amounts[*under], 6)});
        }
        const Point cell = state.position(*agent) * (1 / state.space.grid) + Point{0.5, 0.5};
        rows.append(
            {who, tr("place"), tr("column %1, row %2").arg(Directions::number(cell.x), Directions::number(cell.y))});
        rows.append({who, tr("facing"),
                     Directions(Frame::World, program.environment.grid).facing(state.value(*agent, slot::rotation))});
    } else {
        rows.append({tr("Click a character to see its values.")});
    }
    for (std::size_t index = 0; index < state.worldValues.size(); ++index) {
        if (isGenerated(program.environment.variables[index])) {
            continue;
        }
        if (const Variable& variable = program.environment.variables[index]; variable.holdsCharacter) {
            add(tr("The world"), variable, state.worldValues[index]);
            continue;
        }
        const std::optional<Value> value = worldValue(program, state, index);
        rows.append({tr("The world"), QString::fromStdString(program.environment.variables[index].name),
                     !value                                        ? valueText(value)
                     : !program.environment.variables[index].cells ? ValueField::textOf(*value)
                                                                   : numberText(state.worldValues[index], 6)});
    }
    return rows;
}

QList<QStringList> Inspector::updatesOf(const Replay& replay) {
    constexpr qsizetype mostRows = 500;
    static_assert(mostRows <= StepOptions::mostListed);
    const std::array verdicts{tr("applied"), tr("clashed"), tr("hit a solid"), tr("hit the edge")};
    QList<QStringList> rows;
    for (const FiringRecord& firing : replay.trace) {
        if (rows.size() == mostRows) {
            rows.append({tr("Firings not shown: %1").arg(std::ssize(replay.trace) - mostRows)});
            break;
        }
        QStringList texts;
        for (const std::string& update : firing.updates) {
            texts << QString::fromStdString(update);
        }
        rows.append({firing.actor == 0 ? tr("Director") : labelOf(*replay.program, replay.before, firing.actor),
                     QString::fromStdString(replay.program->origins[firing.origin].label),
                     verdicts.at(static_cast<std::size_t>(firing.verdict)), texts.join(",  ")});
    }
    return rows.isEmpty() ? QList<QStringList>{{tr("No rule fired in this step.")}} : rows;
}

} // namespace mimica
