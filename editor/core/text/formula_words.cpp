#include "editor/core/text/formula_words.h"

#include "asmobj/formula/formula.h"
#include "asmobj/visual/edit/missing_parts.h"
#include "editor/core/text/directions.h"

#include <algorithm>

namespace mimica {

using Entry = std::pair<std::string, std::string>;

QString FormulaWords::add(const std::string& wanted, const FormulaName& name) {
    std::string shown = wanted;
    for (int number = 2; std::ranges::count(mNames, shown, &Entry::first) > 0; ++number) {
        shown = wanted + "_" + std::to_string(number);
    }
    mNames.emplace_back(shown, name.stored());
    return QString::fromStdString(spellName(shown));
}

FormulaWords::FormulaWords(const BranchContext& context, const Clause& clause) {
    const auto offer = [&](const std::string& wanted, const FormulaName& name) {
        if (name.meaning(context, clause)) {
            mOffered << add(wanted, name);
        }
    };
    const auto addCharacter = [&](Id who, const std::string& prefix) {
        for (const CharacterClass* type : context.project.ancestry(context.classOf(who))) {
            for (const Variable& attribute : type->attributes) {
                offer(prefix + attribute.name, {who, std::to_string(numberOf(attribute.id))});
            }
        }
        offer(prefix + "x", {who, "x"});
        offer(prefix + "y", {who, "y"});
        offer(prefix + tr("facing").toStdString(), {who, "facing"});
    };
    for (const Variable& variable : context.project.variables) {
        offer(variable.name, {Id::None, std::to_string(numberOf(variable.id))});
    }
    addCharacter(Id::None, {});
    for (const Clause& condition : context.branch.conditions) {
        if (const CharacterClass* type = context.project.findClass(context.classOf(condition.id))) {
            // Where several of a class are pictured, the bare name of the class could be taken for the wrong one.
            const bool isOneOfSeveral = std::ranges::count_if(context.branch.conditions, [&](const Clause& one) {
                                            return context.classOf(one.id) == type->id;
                                        }) > 1;
            const QString place = Directions(context.frame, context.project.grid).place(condition.offset());
            addCharacter(condition.id, type->name + (isOneOfSeveral ? " " + place.toStdString() : "") + ".");
        }
    }
    // A deleted value that a broken formula still refers to is shown by its name, but is not offered.
    const auto addMissing = [&](const std::string& stored) {
        if (const FormulaName name = FormulaName::read(stored); !name.meaning(context, clause)) {
            const std::string owner =
                name.who == Id::None ? "" : nameOfPart(context.project, context.classOf(name.who)) + ".";
            if (std::ranges::count(mNames, stored, &Entry::second) == 0) {
                add(owner + nameOfPart(context.project, name.id()), name);
            }
        }
        return stored;
    };
    if (hasFormula(clause)) {
        static_cast<void>(attempt([&] { return renameInFormula(clause.text("value"), addMissing); }));
    }
}

FormulaWords::FormulaWords(const Project& project, Id variable) {
    for (const Variable& one : project.variables) {
        const QString name = add(one.name, {Id::None, std::to_string(numberOf(one.id))});
        if (one.id != variable) {
            mOffered << name;
        }
        if (typeOf(one.initial) != ValueType::String) {
            mLookBacks << "earlier(" + name + ")";
        }
    }
    mOffered << "step()";
    for (const CharacterClass& type : project.classes) {
        QStringList ways{"count(" + add(type.name, {Id::None, std::to_string(numberOf(type.id))}) + ")"};
        const std::vector<Variable> attributes = project.subjects().attributesOf(type.id).value();
        for (const Variable& attribute : attributes) {
            const QString name =
                add(type.name + "." + attribute.name, {type.id, std::to_string(numberOf(attribute.id))});
            if (typeOf(attribute.initial) != ValueType::String) {
                ways << "sum(" + name + ")" << "mean(" + name + ")" << "min(" + name + ")" << "max(" + name + ")";
            }
        }
        ways << "mean(" + add(type.name + ".x", {type.id, "x"}) + ")"
             << "mean(" + add(type.name + ".y", {type.id, "y"}) + ")";
        add(type.name + "." + tr("facing").toStdString(), {type.id, "facing"});
        if (type.id != rootClassId) {
            mSummaries.emplace_back(QString::fromStdString(type.name), ways);
        }
    }
}

FormulaWords FormulaWords::ofMotion(const Project& project, Id type) {
    FormulaWords words;
    const auto offer = [&words](const std::string& wanted, const std::string& stored) {
        words.mOffered << words.add(wanted, {Id::None, stored});
    };
    offer(tr("clock").toStdString(), "clock");
    offer(tr("current").toStdString(), "current");
    offer(tr("start").toStdString(), "start");
    for (const std::vector<Variable>& variables : {project.subjects().attributesOf(type).value(), project.variables}) {
        for (const Variable& variable : variables) {
            offer(variable.name, std::to_string(numberOf(variable.id)));
        }
    }
    offer("x", "x");
    offer("y", "y");
    offer(tr("facing").toStdString(), "facing");
    return words;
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
