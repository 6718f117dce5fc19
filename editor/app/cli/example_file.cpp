#include "editor/app/cli/example_file.h"

#include "asmobj/support/limits.h"
#include "editor/app/cli/console.h"
#include "editor/core/files/key_script.h"
#include "editor/core/files/text_file.h"
#include "interpreter/learn/level_example.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace mimica::cli {
namespace {

/// Reads one entry of the list.
class ExampleReader {
public:
    /// `place` begins each message.
    ExampleReader(const Project& project, Id type, QString place)
        : mProject(project), mType(type), mPlace(std::move(place)) {}

    [[nodiscard]] Example read(const QJsonValue& entry, const StagePairReader& pairs) const {
        if (!entry.isObject()) {
            refuse("it is not an object with “before”, “keys” and “after”.");
        }
        const QJsonObject fields = entry.toObject();
        for (const QString& name : fields.keys()) {
            if (name != "before" && name != "keys" && name != "after") {
                refuse("“" + name + "” is none of “before”, “keys” and “after”.");
            }
        }
        Scene before = stageOf(fields, "before");
        const Scene after = stageOf(fields, "after");
        if (before.rows != after.rows) {
            refuse(QString("“before” has %1 rows, but “after” has %2.").arg(before.rows).arg(after.rows));
        }
        // Rows may be short, as in any text level.
        before.columns = std::max(before.columns, after.columns);
        std::optional<Example> example =
            valueOf(attempt([&] { return pairs.exampleOf(before, keysOf(fields), after); }), "after");
        if (!example) {
            refuse("no card could make that change in one step. Is something solid in the way, or are the stages "
                   "further apart?");
        }
        return std::move(*example);
    }

private:
    [[noreturn]] void refuse(const QString& reason) const { throw CommandError(mPlace + reason); }

    template <typename Value>
    [[nodiscard]] Value valueOf(Result<Value> result, const QString& field) const {
        if (!result) {
            const SourcePosition at = result.error().position;
            refuse((at.line == 0 || field == "keys"
                        ? QString("“%1”: ").arg(field)
                        : QString("“%1”, row %2, column %3: ").arg(field).arg(at.line).arg(at.column)) +
                   describe(result.error()));
        }
        return std::move(*result);
    }

    [[nodiscard]] Input keysOf(const QJsonObject& fields) const {
        const QJsonValue keys = fields.contains("keys") ? fields["keys"] : "-";
        const std::vector<Input> inputs = valueOf(readKeyScript(keys.toString().toStdString()), "keys");
        if (!keys.isString() || inputs.size() > 1 ||
            (inputs.size() == 1 &&
             inputs.front() != Input{.pressed = inputs.front().pressed, .held = inputs.front().held})) {
            refuse("“keys” must be one word of keys, such as \"Right\" or \"Left+Space\", or \"-\" for none.");
        }
        return inputs.empty() ? Input() : inputs.front();
    }

    [[nodiscard]] Scene stageOf(const QJsonObject& fields, const QString& name) const {
        const QJsonArray list = fields[name].toArray();
        std::vector<std::string> rows;
        for (const auto& row : list) {
            rows.push_back(row.toString().toStdString());
        }
        if (rows.empty() ||
            !std::all_of(list.begin(), list.end(), [](const QJsonValue& row) { return row.isString(); })) {
            refuse("“" + name + "” must be a list of rows, each a text.");
        }
        Scene scene = withLevel(mProject.scenes.front(), valueOf(readRowCells(rows, mProject.legend), name),
                                mProject.legend, mProject.grid);
        const auto count = std::ranges::count_if(
            *scene.placements, [&](const Placement<Id>& one) { return mProject.isKindOf(one.type, mType); });
        if (count != 1) {
            refuse(QString("“%1” must have exactly one %2, and has %3.")
                       .arg(name, QString::fromStdString(mProject.classAt(mType).name), QString::number(count)));
        }
        return scene;
    }

    const Project& mProject;
    Id mType;
    QString mPlace;
};

} // namespace

std::vector<Example> loadExamples(const QString& path, const Project& project, Id type) {
    const QByteArray bytes = QByteArray::fromStdString(orFileError(path, readText(path)));
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError) {
        throw CommandError(
            QString("%1:%2: this is not JSON: %3.")
                .arg(path, QString::number(bytes.left(error.offset).count('\n') + 1), error.errorString()));
    }
    if (!document.isArray()) {
        throw CommandError(path + ": this must be a JSON list of examples, in square brackets.");
    }
    const QJsonArray entries = document.array();
    if (std::cmp_greater(entries.size(), limits::examplesOfClass)) {
        throw CommandError(QString("%1: there are %2 examples, and a class can have at most %3.")
                               .arg(path, QString::number(entries.size()), QString::number(limits::examplesOfClass)));
    }
    const StagePairReader pairs = orFileError(path, attempt([&] { return StagePairReader(project, type); }));
    std::vector<Example> examples;
    for (const auto& entry : entries) {
        const QString place = QString("%1: example %2: ").arg(path, QString::number(examples.size() + 1));
        examples.push_back(ExampleReader(project, type, place).read(entry, pairs));
    }
    return examples;
}

} // namespace mimica::cli
