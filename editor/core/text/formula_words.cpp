#include "editor/core/text/formula_words.h"

#include "asmobj/formula/formula.h"
#include "asmobj/visual/edit/missing_parts.h"
#include "editor/core/text/directions.h"

#include <QRegularExpression>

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

std::string FormulaWords::Range::formula() const {
    const auto text = [](double number) {
        return QString::number(number, 'f', QLocale::FloatingPointShortest).toStdString();
    };
    return (isWhole ? "randomInteger(" : "randomReal(") + text(low) + ", " + text(high) + ")";
}

std::optional<FormulaWords::Range> FormulaWords::Range::in(const std::string& formula) {
    static const QRegularExpression shape(R"(^random(Integer|Real)\( *(-?\d+\.?\d*) *, *(-?\d+\.?\d*) *\)$)");
    const QRegularExpressionMatch parts = shape.match(QString::fromStdString(formula));
    if (!parts.hasMatch()) {
        return std::nullopt;
    }
    return Range{parts.captured(2).toDouble(), parts.captured(3).toDouble(), parts.captured(1) == "Integer"};
}

void FormulaWords::offerCellSummaries(const Variable& variable, const QString& name) {
    if (variable.cells) {
        mSummaries.emplace_back(
            tr("%1, over all cells").arg(QString::fromStdString(variable.name)),
            QStringList{"sum(" + name + ")", "mean(" + name + ")", "min(" + name + ")", "max(" + name + ")"});
    }
}

void FormulaWords::addCharacter(const BranchContext& context, const Clause& clause, const FormulaName& sample,
                                const std::string& prefix) {
    std::vector<std::pair<std::string, std::string>> values;
    const auto addValue = [&](const Variable& one) { values.emplace_back(one.name, std::to_string(numberOf(one.id))); };
    for (const CharacterClass* type : context.project.ancestry(context.classOf(sample.who))) {
        std::ranges::for_each(type->attributes, addValue);
    }
    for (const Variable& variable : context.project.variables) {
        if (variable.cells && sample.who != Id::None) {
            addValue(variable);
        }
    }
    values.insert(values.end(), {{"x", "x"},
                                 {"y", "y"},
                                 {tr("facing").toStdString(), "facing"},
                                 {tr("distance").toStdString(), "distance"},
                                 {tr("direction").toStdString(), "direction"}});
    const std::string dot = prefix.empty() ? "" : ".";
    const FormulaName count{sample.who, "count", FormulaName::Use::Summed};
    const bool isCrowd = context.isCrowd(sample.who) && count.meaning(context, clause);
    QStringList ways = isCrowd ? QStringList{"count(" + add(prefix, count) + ")"} : QStringList();
    for (const auto& [word, stored] : values) {
        const FormulaName name{sample.who, stored, isCrowd ? FormulaName::Use::Summed : sample.use};
        if (!name.meaning(context, clause)) {
            continue;
        }
        const QString spelt = add(std::string(prefix).append(dot).append(word), name);
        if (!isCrowd) {
            mOffered << spelt;
        } else if (name.id() == Id::None) {
            ways << "mean(" + spelt + ")";
        } else {
            ways << "sum(" + spelt + ")" << "mean(" + spelt + ")" << "min(" + spelt + ")" << "max(" + spelt + ")";
        }
    }
    if (isCrowd) {
        mSummaries.emplace_back(tr("%1, over all found").arg(QString::fromStdString(prefix)), ways);
    }
}

FormulaWords::FormulaWords(const BranchContext& context, const Clause& clause, std::string_view parameter) {
    for (const Variable& variable : context.project.variables) {
        mOffered << add(variable.name, {Id::None, std::to_string(numberOf(variable.id))});
        offerCellSummaries(variable, mOffered.back());
    }
    addCharacter(context, clause, {}, {});
    for (const Clause& condition : context.branch.conditions) {
        if (const CharacterClass* type = context.project.findClass(context.classOf(condition.id))) {
            // Where several of a class are pictured, the bare name of the class could be taken for the wrong one.
            const bool isOneOfSeveral = std::ranges::count_if(context.branch.conditions, [&](const Clause& one) {
                                            return context.classOf(one.id) == type->id;
                                        }) > 1;
            const QString place = Directions(context.frame, context.project.grid).place(condition.offset());
            addCharacter(context, clause, {condition.id, {}, useOf(parameter)},
                         type->name + (isOneOfSeveral ? " " + place.toStdString() : ""));
        }
    }
    // A deleted value that a broken formula still refers to is shown by its name, but is not offered.
    for (const FormulaName& name : namesIn(clause)) {
        if (!name.meaning(context, clause) && std::ranges::count(mNames, name.stored(), &Entry::second) == 0) {
            const std::string owner =
                name.who == Id::None ? "" : nameOfPart(context.project, context.classOf(name.who)) + ".";
            add(owner + nameOfPart(context.project, name.id()), name);
        }
    }
}

FormulaWords::FormulaWords(const Project& project, Id variable) {
    for (const Variable& one : project.variables) {
        const QString name = add(one.name, {Id::None, std::to_string(numberOf(one.id))});
        if (one.id != variable) {
            mOffered << name;
            offerCellSummaries(one, name);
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
