#include "editor/text/formula_words.h"

#include "asmobj/formula/formula.h"

#include <algorithm>

namespace mimica {

using Entry = std::pair<std::string, std::string>;

FormulaWords::FormulaWords(const Translation& context, const Clause& clause) {
    const auto add = [&](const std::string& wanted, const FormulaName& name) {
        std::string shown = wanted;
        for (int number = 2; std::ranges::count(mNames, shown, &Entry::first) > 0; ++number) {
            shown = wanted + "_" + std::to_string(number);
        }
        if (name.meaning(context, clause)) {
            mNames.emplace_back(shown, name.stored());
        }
    };
    const auto addCharacter = [&](Id who, const std::string& prefix) {
        for (const CharacterClass* type : context.project.ancestry(context.classOf(who))) {
            for (const Variable& attribute : type->attributes) {
                add(prefix + attribute.name, {who, std::to_string(numberOf(attribute.id))});
            }
        }
        add(prefix + "x", {who, "x"});
        add(prefix + "y", {who, "y"});
        add(prefix + tr("facing").toStdString(), {who, "facing"});
    };
    for (const Variable& variable : context.project.variables) {
        add(variable.name, {Id::None, std::to_string(numberOf(variable.id))});
    }
    addCharacter(Id::None, {});
    for (const Clause& condition : context.branch.conditions) {
        if (const CharacterClass* type = context.project.findClass(context.classOf(condition.id))) {
            addCharacter(condition.id, type->name + ".");
        }
    }
}

QStringList FormulaWords::names() const {
    QStringList spelt;
    for (const Entry& entry : mNames) {
        spelt << QString::fromStdString(spellName(entry.first));
    }
    return spelt;
}

QString FormulaWords::shown(const std::string& formula) const {
    const auto nameOf = [this](const std::string& name) {
        const auto found = std::ranges::find(mNames, name, &Entry::second);
        return found == mNames.end() ? name : found->first;
    };
    return QString::fromStdString(attempt([&] { return renameInFormula(formula, nameOf); }).value_or(formula));
}

Result<std::string> FormulaWords::stored(const QString& typed) const {
    return attempt([&] {
        return renameInFormula(typed.trimmed().toStdString(), [this](const std::string& name) {
            const auto found = std::ranges::find(mNames, name, &Entry::first);
            if (found == mNames.end()) {
                fail(Problem::UnknownName, {name});
            }
            return found->second;
        });
    });
}

} // namespace mimica
