#include "editor/behaviour/clause_form.h"

#include "asmobj/visual/kinds.h"
#include "editor/text/sentences.h"
#include "editor/widgets/choices.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/key_button.h"
#include "editor/widgets/portraits.h"
#include "editor/widgets/value_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>

#include <algorithm>

namespace mimica {
namespace {

using Type = Parameter::Type;

Translation contextOf(const Sketch& sketch) {
    return {sketch.project(), sketch.owner(), sketch.branch(), sketch.frame()};
}

/// Shows "30" and "42.4", not "30.000".
class NumberBox : public QDoubleSpinBox {
protected:
    [[nodiscard]] QString textFromValue(double value) const override {
        return locale().toString(value, 'f', QLocale::FloatingPointShortest).remove(locale().groupSeparator());
    }
};

} // namespace

std::vector<const Variable*> variablesOf(const Sketch& sketch, Id who) {
    std::vector<const Variable*> variables;
    const auto addAll = [&](const std::vector<Variable>& some) {
        std::ranges::transform(some, std::back_inserter(variables), [](const Variable& one) { return &one; });
    };
    for (const CharacterClass* type : sketch.project().ancestry(contextOf(sketch).classOf(who))) {
        addAll(type->attributes);
    }
    if (who == Id::None) {
        addAll(sketch.project().variables);
    }
    return variables;
}

void chooseVariable(Clause& clause, const Variable& variable) {
    const ValueType type = typeOf(variable.initial);
    clause.set("variable", variable.id)
        .set("value", type == ValueType::Boolean ? toText(true) : toText(variable.initial));
    if (clause.is(kinds::change()) && isNumeric(type)) {
        clause.set("how", std::string("add")).set("value", std::string("1"));
    }
}

ClauseForm::ClauseForm(Sketch sketch, Clause clause, QWidget* parent)
    : Popup(parent), mSketch(std::move(sketch)), mClause(std::move(clause)) {
    auto* form = new QFormLayout(this);
    for (const Parameter& parameter : mClause.kind->parameters) {
        if (QWidget* control = controlFor(parameter)) {
            control->setAccessibleName(Sentences::parameter(parameter.name));
            form->addRow(Sentences::parameter(parameter.name), control);
        }
    }
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(controls::button("delete", tr("Remove"), "", [this] {
        close();
        Q_EMIT dropped();
    }));
    buttons->addStretch();
    buttons->addWidget(controls::button({}, tr("OK"), "violet", [this] { close(); }));
    form->addRow(buttons);
}

QWidget* ClauseForm::controlFor(const Parameter& parameter) {
    const std::string_view name = parameter.name;
    switch (parameter.type) {
    case Type::Number:
        return numberControl(parameter);
    case Type::Choice:
        // Only numbers can be added to, or be more or less than others.
        return variable() == nullptr || isNumeric(typeOf(variable()->initial)) ? choiceControl(parameter) : nullptr;
    case Type::Class:
    case Type::Picture:
        return idControl(parameter);
    case Type::Flag: {
        auto* box = new QCheckBox;
        box->setChecked(mClause.flag(name));
        connect(box, &QCheckBox::toggled, this, [this, name](bool on) { set(name, on); });
        return box;
    }
    case Type::Key: {
        auto* button = new KeyButton(QString::fromStdString(mClause.text(name)));
        connect(button, &KeyButton::heard, this, [this, name, button](const std::string& key) {
            button->setCaption(QString::fromStdString(key));
            set(name, key);
        });
        QMetaObject::invokeMethod(button, [button] { button->setChecked(true); }, Qt::QueuedConnection);
        return button;
    }
    case Type::Text: {
        auto* field = new ValueField;
        field->setValue(parseValue(mClause.text(name), typeOf(variable()->initial)).value_or(variable()->initial));
        connect(field, &ValueField::edited, this, [this, name](const Value& value) { set(name, toText(value)); });
        return field;
    }
    case Type::Variable:
        return controls::label(QString::fromStdString(variable()->name));
    case Type::Words:
    case Type::Sound:
    case Type::Scene:
    case Type::Method:
    case Type::Who:
        break;
    }
    return nullptr;
}

QWidget* ClauseForm::numberControl(const Parameter& parameter) {
    const std::string_view name = parameter.name;
    const bool isLength = name == "x" || name == "y" || name == "width" || name == "height";
    const double unit = isLength ? mSketch.project().grid : 1;
    auto* box = new NumberBox;
    box->setDecimals(3);
    box->setRange(std::ceil(parameter.least / unit * 1000) / 1000, std::floor(parameter.most / unit));
    box->setSingleStep(name == "angle" ? 45 : 1);
    box->setSuffix(isLength ? tr(" cells") : QString(name == "angle" ? "°" : ""));
    box->setKeyboardTracking(false);
    box->setValue(mClause.number(name) / unit);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, name, unit](double value) { set(name, value * unit); });
    return box;
}

QWidget* ClauseForm::choiceControl(const Parameter& parameter) {
    auto* list = new QComboBox;
    for (const std::string_view choice : parameter.choices) {
        list->addItem(Sentences::choice(choice));
    }
    list->setCurrentText(Sentences::choice(mClause.text(parameter.name)));
    connect(list, &QComboBox::activated, this, [this, &parameter](int index) {
        set(parameter.name, std::string(parameter.choices.at(static_cast<std::size_t>(index))));
    });
    return list;
}

QWidget* ClauseForm::idControl(const Parameter& parameter) {
    auto* list = new QComboBox;
    const Id current = mClause.reference(parameter.name);
    if (parameter.type == Type::Class) {
        listClasses(*list, mSketch.project(), tr("Anything"), current);
    } else {
        listPictures(*list, mSketch.project(), current);
    }
    connect(list, &QComboBox::activated, this, [this, list, name = parameter.name] { set(name, chosenId(*list)); });
    return list;
}

const Variable* ClauseForm::variable() const {
    const bool hasOne = std::ranges::count(mClause.kind->parameters, Type::Variable, &Parameter::type) > 0;
    return hasOne ? contextOf(mSketch).variableOf(mClause) : nullptr;
}

void ClauseForm::set(std::string_view parameter, Argument value) {
    mClause.set(parameter, std::move(value));
    Q_EMIT edited(mClause);
}

} // namespace mimica
