#include "asmobj/xml/rule_format.h"

#include "asmobj/model/build.h"

namespace mimica::xml {
namespace {

constexpr Names<Rule::Kind, 13> ruleElements{{"BlockRule", "FiringRule", "UpdateRule", "AddRule", "ConditionalRule",
                                              "ChooseRule", "CreateRule", "RemoveRule", "EndRule", "ForAllRule",
                                              "SelectRule", "CallRule", "CommandRule"}};
constexpr Names<ValueType, 4> constantElements{{"BooleanConst", "IntegerConst", "RealConst", "StringConst"}};

Expression expressionIn(const Element& wrapper) {
    return readExpression(wrapper.children.at(0));
}

Expression readStandardCall(const Element& element) {
    Expression call = build::call(element.textOf("FuncName"));
    if (const Element* list = element.find("ArgumentList")) {
        for (const Element& argument : list->children) {
            call.arguments.push_back(readExpression(argument));
        }
    }
    return call;
}

Expression readExternalCall(const Element& element) {
    Expression call = build::external(element.textOf("Name"), {});
    if (const Element* map = element.find("ParameterMap")) {
        for (const Element& parameter : map->children) {
            call.arguments.push_back(expressionIn(parameter));
            call.arguments.back().parameter = parameter.string("name");
        }
    }
    return call;
}

/// Writes the children of an external call's or a command's element.
void writeCall(Writer& writer, const Expression& call) {
    writer.leaf("Name", call.name);
    writer.open("ParameterMap");
    for (const Expression& argument : call.arguments) {
        writeExpression(writer.open("Parameter").attribute("name", argument.parameter), argument);
        writer.close();
    }
    writer.close();
}

void writeIn(Writer& writer, std::string_view wrapper, const Expression& expression) {
    writeExpression(writer.open(wrapper), expression);
    writer.close();
}

void writeIn(Writer& writer, std::string_view wrapper, const Rule& rule) {
    write(writer.open(wrapper), rule);
    writer.close();
}

} // namespace

Expression readExpression(const Element& element) {
    Expression expression;
    if (const auto type = constantElements.find(element.name)) {
        expression = build::constant(readValue(element.text, *type, element.source));
    } else if (element.name == "VariableRef") {
        expression = build::variable(element.text);
    } else if (element.name == "WorldVariableRef") {
        expression = build::worldVariable(element.text);
    } else if (element.name == "Location") {
        expression = build::location(element.textOf("VariableRef"), element.textOf("AttribName"));
        expression.arguments.at(0).source = element.child("VariableRef").source;
    } else {
        expression = element.name == "StandardFunctionCall" ? readStandardCall(element) : readExternalCall(element);
    }
    expression.id = element.id();
    expression.source = element.source;
    return expression;
}

void writeExpression(Writer& writer, const Expression& expression) {
    switch (expression.kind) {
    case Expression::Kind::Constant:
        writer.leaf(constantElements[typeOf(expression.constant)], toText(expression.constant));
        return;
    case Expression::Kind::Variable:
        writer.leaf("VariableRef", expression.name);
        return;
    case Expression::Kind::WorldVariable:
        writer.leaf("WorldVariableRef", expression.name);
        return;
    case Expression::Kind::Location:
        writer.open("Location");
        writeExpression(writer, expression.arguments.at(0));
        writer.leaf("AttribName", expression.name);
        break;
    case Expression::Kind::StandardCall:
        writer.open("StandardFunctionCall").optional("id", expression.id).leaf("FuncName", expression.name);
        writer.open("ArgumentList");
        for (const Expression& argument : expression.arguments) {
            writeExpression(writer, argument);
        }
        writer.close();
        break;
    case Expression::Kind::ExternalCall:
        writeCall(writer.open("ExternalFunctionCall").optional("id", expression.id), expression);
        break;
    }
    writer.close();
}

Rule readRule(const Element& element) {
    Rule rule{.kind = readChoice(ruleElements, element.name, element),
              .id = element.id(),
              .label = element.string("label"),
              .source = element.source};
    switch (rule.kind) {
    case Rule::Kind::Select:
        rule.selection = readChoice(selectionNames, element.string("which"), element);
        [[fallthrough]];
    case Rule::Kind::Block:
    case Rule::Kind::Firing:
        for (const Element& child : element.children) {
            rule.rules.push_back(readRule(child));
        }
        break;
    case Rule::Kind::Update:
    case Rule::Kind::Add:
        rule.expressions.push_back(expressionIn(element.child("LeftSide")));
        rule.expressions.push_back(expressionIn(element.child("RightSide")));
        break;
    case Rule::Kind::Conditional:
        rule.expressions.push_back(expressionIn(element.child("ConditionalExpression")));
        rule.rules.push_back(readRule(element.child("ThenClause").children.at(0)));
        if (const Element* otherwise = element.find("ElseClause")) {
            rule.rules.push_back(readRule(otherwise->children.at(0)));
        }
        break;
    case Rule::Kind::Call:
        rule.method = element.textOf("MethodName");
        rule.inherited = element.flag("inherited");
        break;
    case Rule::Kind::Command:
        rule.expressions.push_back(readExternalCall(element));
        rule.expressions.back().source = element.source;
        break;
    case Rule::Kind::ForAll:
        rule.expressions.push_back(expressionIn(element.child("ConditionalExpression")));
        [[fallthrough]];
    case Rule::Kind::Choose:
    case Rule::Kind::Create:
        rule.inherited = rule.kind == Rule::Kind::Create && element.flag("inherited");
        rule.variable = element.child("VariableDefinition").textOf("VariableName");
        rule.className = element.child("VariableDefinition").textOf("TypeName");
        rule.rules.push_back(readRule(element.children.back()));
        break;
    case Rule::Kind::Remove:
        rule.expressions.push_back(expressionIn(element));
        break;
    case Rule::Kind::End:
        rule.outcome = readChoice(outcomeNames, element.textOf("Outcome"), element);
        break;
    }
    return rule;
}

void write(Writer& writer, const Rule& rule) {
    writer.open(ruleElements[rule.kind]).optional("id", rule.id).optional("label", rule.label);
    switch (rule.kind) {
    case Rule::Kind::Select:
        writer.attribute("which", selectionNames[rule.selection]);
        [[fallthrough]];
    case Rule::Kind::Block:
    case Rule::Kind::Firing:
        for (const Rule& child : rule.rules) {
            write(writer, child);
        }
        break;
    case Rule::Kind::Update:
    case Rule::Kind::Add:
        writeIn(writer, "LeftSide", rule.expressions.at(0));
        writeIn(writer, "RightSide", rule.expressions.at(1));
        break;
    case Rule::Kind::Conditional:
        writeIn(writer, "ConditionalExpression", rule.expressions.at(0));
        writeIn(writer, "ThenClause", rule.rules.at(0));
        if (rule.rules.size() > 1) {
            writeIn(writer, "ElseClause", rule.rules[1]);
        }
        break;
    case Rule::Kind::Call:
        writer.flag("inherited", rule.inherited).leaf("MethodName", rule.method);
        break;
    case Rule::Kind::Command:
        writeCall(writer, rule.expressions.at(0));
        break;
    case Rule::Kind::ForAll:
    case Rule::Kind::Choose:
    case Rule::Kind::Create:
        writer.flag("inherited", rule.inherited).open("VariableDefinition").leaf("VariableName", rule.variable);
        writer.leaf("TypeName", rule.className);
        writer.close();
        if (rule.kind == Rule::Kind::ForAll) {
            writeIn(writer, "ConditionalExpression", rule.expressions.at(0));
        }
        write(writer, rule.rules.at(0));
        break;
    case Rule::Kind::Remove:
        writeExpression(writer, rule.expressions.at(0));
        break;
    case Rule::Kind::End:
        writer.leaf("Outcome", outcomeNames[rule.outcome]);
        break;
    }
    writer.close();
}

} // namespace mimica::xml
