#include "asmobj/model/notation.h"

#include <algorithm>
#include <map>
#include <span>

namespace mimica {
namespace {

/// Operators that bind more tightly have higher levels.
struct Operator {
    std::string sign;
    int level;
};

const Operator* operatorOf(const Expression& call) {
    static const std::map<std::string, Operator> operators{
        {"or", {" ∨ ", 1}},          {"and", {" ∧ ", 2}},      {"equal", {" = ", 3}},
        {"notEqual", {" ≠ ", 3}},    {"less", {" < ", 3}},     {"greater", {" > ", 3}},
        {"lessOrEqual", {" ≤ ", 3}}, {"add", {" + ", 4}},      {"greaterOrEqual", {" ≥ ", 3}},
        {"subtract", {" − ", 4}},    {"multiply", {" × ", 5}}, {"divide", {" / ", 5}}};
    const auto found = operators.find(call.name);
    return call.kind == Expression::Kind::StandardCall && found != operators.end() ? &found->second : nullptr;
}

std::string textOf(const Expression& expression, int outerLevel = 0) {
    if (expression.kind == Expression::Kind::Constant) {
        const std::string text = toText(expression.constant);
        return typeOf(expression.constant) == ValueType::String ? '"' + text + '"' : text;
    }
    if (expression.kind == Expression::Kind::Variable || expression.kind == Expression::Kind::WorldVariable) {
        return expression.name == selfName ? "self" : expression.name;
    }
    if (expression.kind == Expression::Kind::StandardCall && expression.name == "not") {
        return "¬" + textOf(expression.arguments.front(), 6);
    }
    const Operator* infix = operatorOf(expression);
    std::string inside;
    for (const Expression& argument : expression.arguments) {
        if (&argument != expression.arguments.data()) {
            inside += infix == nullptr ? ", " : infix->sign;
        }
        inside += textOf(argument, infix == nullptr ? 0 : infix->level);
    }
    if (infix == nullptr) {
        return expression.name + "(" + inside + ")";
    }
    return infix->level <= outerLevel ? "(" + inside + ")" : inside;
}

class Writer {
public:
    void define(const std::string& heading, const Rule& rule) {
        add(0, heading + " =");
        write(rule, 1);
    }

    std::vector<NotationLine> lines;

private:
    void add(int depth, std::string text) { lines.push_back({depth, std::move(text), mRules}); }

    void enclose(const std::string& opening, const Rule& rule, const std::string& closing, int depth) {
        add(depth, opening);
        std::ranges::for_each(rule.rules, [&](const Rule& part) { write(part, depth + 1); });
        add(depth, closing);
    }

    /// Writes a conditional, giving each operand of a conjunction a line of its own.
    void writeConditional(const Rule& rule, int depth) {
        const Expression& condition = rule.expressions.front();
        const bool isConjunction = condition.kind == Expression::Kind::StandardCall && condition.name == "and";
        const auto parts = isConjunction ? std::span(condition.arguments) : std::span(&condition, 1);
        for (const Expression& part : parts) {
            add(depth, (&part == parts.data() ? "if " : " ∧ ") + textOf(part, isConjunction ? 2 : 0));
        }
        lines.back().text += " then";
        write(rule.rules.front(), depth + 1);
        if (rule.rules.size() > 1) {
            add(depth, "else");
            write(rule.rules.back(), depth + 1);
        }
        add(depth, "endif");
    }

    void write(const Rule& rule, int depth) {
        mRules.push_back(rule.id);
        const std::string binding = rule.variable + " ∈ " + rule.className;
        switch (rule.kind) {
        case Rule::Kind::Block:
            if (rule.rules.size() == 1) {
                write(rule.rules.front(), depth);
            } else {
                rule.rules.empty() ? add(depth, "skip") : enclose("par", rule, "endpar", depth);
            }
            break;
        case Rule::Kind::Firing:
            enclose("fire", rule, "endfire", depth);
            break;
        case Rule::Kind::Update:
        case Rule::Kind::Add:
            add(depth, textOf(rule.expressions[0]) + (rule.kind == Rule::Kind::Add ? " += " : " := ") +
                           textOf(rule.expressions[1]));
            break;
        case Rule::Kind::Conditional:
            writeConditional(rule, depth);
            break;
        case Rule::Kind::Choose:
            enclose("choose " + binding + " do", rule, "endchoose", depth);
            break;
        case Rule::Kind::Create:
            enclose("extend " + rule.className + " with " + rule.variable + (rule.inherited ? " like self do" : " do"),
                    rule, "endextend", depth);
            break;
        case Rule::Kind::ForAll:
            enclose("forall " + binding + " with " + textOf(rule.expressions[0]) + " do", rule, "endforall", depth);
            break;
        case Rule::Kind::Select:
            enclose("select " + std::string(selectionNames[rule.selection]), rule, "endselect", depth);
            break;
        case Rule::Kind::Remove:
            add(depth, "remove " + textOf(rule.expressions[0]));
            break;
        case Rule::Kind::End:
            add(depth, "halt " + std::string(outcomeNames[rule.outcome]));
            break;
        case Rule::Kind::Call:
            add(depth, (rule.inherited ? "super." : "") + rule.method + "()");
            break;
        case Rule::Kind::Command:
            add(depth, textOf(rule.expressions[0]));
            break;
        }
        mRules.pop_back();
    }

    std::vector<Id> mRules;
};

} // namespace

std::vector<NotationLine> completeRuleOf(const Environment& environment, const std::string& className) {
    std::vector<const ClassDefinition*> ancestry;
    const std::vector<ClassDefinition>& classes = environment.classes;
    for (auto type = std::ranges::find(classes, className, &ClassDefinition::name); type != classes.end();
         type = std::ranges::find(classes, type->parent, &ClassDefinition::name)) {
        ancestry.push_back(&*type);
    }
    Writer writer;
    for (const ClassDefinition* type : ancestry) {
        if (!type->starts.empty()) {
            writer.define("start " + type->name, {.rules = type->starts});
        }
    }
    for (const ClassDefinition* type : ancestry) {
        if (type->earlyRule != Rule{}) {
            writer.define("rule first " + type->name, type->earlyRule);
        }
    }
    for (const ClassDefinition* type : ancestry) {
        if (type == ancestry.front() || type->rule != Rule{}) {
            writer.define("rule " + type->name, type->rule);
        }
    }
    for (const ClassDefinition* type : ancestry) {
        for (const NamedRule& method : type->methods) {
            writer.define("rule " + type->name + "." + method.name + "()", method.rule);
        }
    }
    return std::move(writer.lines);
}

std::vector<NotationLine> directorRuleOf(const Environment& environment) {
    Writer writer;
    for (const Variable& variable : environment.variables) {
        if (variable.expression) {
            writer.lines.push_back({0, "derived " + variable.name + " = " + textOf(*variable.expression), {}});
        }
    }
    writer.define("rule Director", environment.director);
    for (const NamedRule& goals : environment.sceneRules) {
        writer.define("rule after \"" + goals.name + '"', goals.rule);
    }
    return std::move(writer.lines);
}

} // namespace mimica
