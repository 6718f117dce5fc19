#include "editor/behaviour/sketch/clause_form.h"

#include "asmobj/visual/check/soundness.h"
#include "asmobj/visual/edit/habits.h"
#include "editor/behaviour/sketch/place_picker.h"
#include "editor/core/fields/amount_field.h"
#include "editor/core/fields/choices.h"
#include "editor/core/fields/key_button.h"
#include "editor/core/fields/number_box.h"
#include "editor/core/fields/template_field.h"
#include "editor/core/fields/value_field.h"
#include "editor/core/text/sentences.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/portraits.h"
#include "editor/core/workspace/workspace.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>

#include <algorithm>

namespace mimica {
namespace {

using Type = Parameter::Type;

/// The values that the project's cards already use for a parameter such as a message.
QStringList wordsInUse(const Project& project, std::string_view parameter) {
    QStringList words;
    for (const CharacterClass* type : project.cardOwners()) {
        for (const Card& card : type->cards) {
            for (const Branch& branch : card.branches) {
                for (const std::vector<Clause>* clauses : {&branch.conditions, &branch.actions}) {
                    for (const Clause& clause : *clauses) {
                        words << (clause.has(parameter) ? QStringList{QString::fromStdString(clause.text(parameter))}
                                                        : QStringList());
                    }
                }
            }
        }
    }
    words.removeDuplicates();
    return words;
}

template <typename Part>
void listNamed(QComboBox& list, const std::vector<Part>& parts) {
    for (const Part& part : parts) {
        if (!part.name.empty()) {
            list.addItem(QString::fromStdString(part.name), numberOf(part.id));
        }
    }
}

} // namespace

std::vector<const Variable*> variablesOf(const Sketch& sketch, Id who) {
    std::vector<const Variable*> variables;

    for (const CharacterClass* type : sketch.project().ancestry(sketch.context().classOf(who))) {
        std::ranges::transform(type->attributes, std::back_inserter(variables),
                               [](const Variable& one) { return &one; });
    }
    for (const Variable& variable : sketch.project().variables) {
        const Clause* subject = sketch.branch().find(who);
        if (subject == nullptr || sketch.context().isEvery(who) || (variable.cells && subject->isSearch())) {
            variables.push_back(&variable);
        }
    }
    return variables;
}

void chooseVariable(Clause& clause, const Variable& variable, const Project& project) {
    const ValueType type = typeOf(variable.initial);
    clause.set("variable", variable.id)
        .set("value", type == ValueType::Boolean ? toText(true) : toText(variable.initial));
    if (!isNumeric(type)) {
        return;
    }
    const bool countsDown = habits::countsDown(project, variable);
    if (clause.has("how")) {
        clause.set("how", std::string(countsDown ? "subtract" : "add")).set("value", std::string("1"));
    } else {
        // A value can jump over any one number, so "exactly" may never hold.
        const double start = std::get<double>(parseValue(toText(variable.initial), ValueType::Real).value());
        clause.set("relation", std::string(countsDown ? "lessOrEqual" : "greaterOrEqual"));
        clause.set("value", toText(countsDown ? 0.0 : std::min(std::floor(start), 1e9) + 10));
    }
}

ClauseForm::ClauseForm(Workspace& workspace, Sketch sketch, Clause clause, QWidget* parent)
    : Popup(parent), mSketch(std::move(sketch)), mClause(std::move(clause)), mForm(new QGridLayout(this)),
      mPhrase(controls::paragraph({}, "phrase")), mProblem(controls::paragraph({}, "problem")) {
    mPhrase->setMinimumWidth(280);
    mForm->setColumnStretch(1, 1);
    mForm->addWidget(mPhrase, 0, 0, 1, 2);
    for (const Parameter& parameter : mClause.kind->parameters) {
        if (QWidget* control = controlFor(parameter)) {
            const QString label = Sentences(mSketch.context()).label(mClause, parameter.name);
            control->setAccessibleName(label);
            if (auto* box = control->findChild<QDoubleSpinBox*>(QString(), Qt::FindDirectChildrenOnly)) {
                box->setAccessibleName(label);
            }
            const int row = mForm->rowCount();
            mForm->addWidget(controls::label(label), row, 0);
            mForm->addWidget(control, row, 1);
            mRows.emplace_back(&parameter, control);
        }
    }
    if (mClause.kind->namesPlace != nullptr) {
        addPlacePicker(workspace);
    }
    mForm->addWidget(mProblem, mForm->rowCount(), 0, 1, 2);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(controls::button("delete", tr("Remove"), "", [this] {
        close();
        Q_EMIT dropped();
    }));
    buttons->addStretch();
    buttons->addWidget(controls::button({}, tr("OK"), "violet", [this] { finish(); }));
    mForm->addLayout(buttons, mForm->rowCount(), 0, 1, 2);
    showProblem({});
    refresh();
    // Give the focus to the first visible field that takes text.
    const auto typed = std::ranges::find_if(mRows, [](const auto& row) {
        return !row.second->isHidden() &&
               (row.first->holdsValues || row.second->template findChild<QLineEdit*>() != nullptr);
    });
    if (typed != mRows.end()) {
        typed->second->setFocus(Qt::TabFocusReason);
        std::ranges::for_each(typed->second->findChildren<QLineEdit*>(), &QLineEdit::selectAll);
    }
}

void ClauseForm::keyPressEvent(QKeyEvent* event) {
    // A combo box passes on the Enter that chose an item, and that Enter must not close the form.
    const auto* list = qobject_cast<QComboBox*>(focusWidget());
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && (list == nullptr || list->isEditable())) {
        finish();
    } else {
        Popup::keyPressEvent(event);
    }
}

void ClauseForm::finish() {
    if (mProblem->text().isEmpty()) {
        close();
    }
}

void ClauseForm::showProblem(const QString& problem) {
    mProblem->setText(problem);
    mProblem->setVisible(!problem.isEmpty());
    adjustSize();
}

void ClauseForm::refresh() {
    int row = 0;
    for (const auto& [parameter, control] : mRows) {
        const bool isRelevant = parameter->isRelevant == nullptr || parameter->isRelevant(mClause);
        mForm->itemAtPosition(++row, 0)->widget()->setVisible(isRelevant);
        control->setVisible(isRelevant);
    }
    if (mPicker != nullptr) {
        showPlace();
    }
    Sketch sketch = mSketch;
    sketch.put(mClause);
    const bool isSound = sketch.branch().find(mClause.id) != nullptr;
    const QString phrase = isSound ? Sentences(sketch.context()).clause(mClause) : QString();
    mPhrase->setText(phrase.left(1).toUpper() + phrase.mid(1));
    adjustSize();
}

QWidget* ClauseForm::controlFor(const Parameter& parameter) {
    const std::string_view name = parameter.name;
    if (parameter.isSetByMenu) {
        return nullptr;
    }
    switch (parameter.type) {
    case Type::Number:
        return numberControl(parameter);
    case Type::Choice:
        // Only numbers can be added to, or be more or less than others.
        return !mClause.has("value") || variable() == nullptr || isNumeric(typeOf(variable()->initial))
                   ? choiceControl(parameter)
                   : nullptr;
    case Type::Class:
    case Type::Picture:
    case Type::Sound:
    case Type::Scene:
    case Type::Place:
        return idControl(parameter);
    case Type::Motion:
        return motionControl(parameter);

    case Type::Words:
        return parameter.holdsValues ? templateControl(parameter) : wordsControl(parameter);
    case Type::Flag: {
        if (name == "formula") {
            return nullptr;
        }
        auto* box = new QCheckBox;
        box->setChecked(mClause.flag(name));
        connect(box, &QCheckBox::toggled, this, [this, name](bool on) { set(name, on); });
        return box;
    }
    case Type::Key: {
        auto* button = new KeyButton(Sentences::key(mClause.text(name)));
        connect(button, &KeyButton::heard, this, [this, name, button](const std::string& key) {
            button->setCaption(Sentences::key(key));
            set(name, key);
        });
        QMetaObject::invokeMethod(button, [button] { button->setChecked(true); }, Qt::QueuedConnection);
        return button;
    }
    case Type::Text:
        return valueControl();
    case Type::Variable:
    case Type::Method:
    case Type::Who:
        break;
    }
    return nullptr;
}

QWidget* ClauseForm::numberControl(const Parameter& parameter) {
    const std::string_view name = parameter.name;
    using Unit = Parameter::Unit;
    const bool isLength = parameter.unit == Unit::Length;
    const bool isAngle = parameter.unit == Unit::Direction || parameter.unit == Unit::Degrees;
    const double unit = isLength ? mSketch.project().grid : 1;
    auto* box = new NumberBox;
    box->setDecimals(parameter.unit == Unit::Whole ? 0 : 3);
    box->setRange(std::ceil(parameter.least / unit * 1000) / 1000, std::floor(parameter.most / unit));
    box->setSingleStep(parameter.unit == Unit::Direction ? 45 : parameter.unit == Unit::Percent ? 10 : 1);
    box->setSuffix(isLength ? tr(" cells") : QString(isAngle ? "°" : parameter.unit == Unit::Percent ? "%" : ""));
    box->setKeyboardTracking(false);
    box->setValue(mClause.number(name) / unit);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, name, unit](double value) { set(name, value * unit); });
    connect(this, &ClauseForm::edited, box, [this, box, name, unit] {
        const QSignalBlocker quiet(box);
        box->setValue(mClause.number(name) / unit);
    });
    auto* field = new AmountField(box, [box] {
        return box->decimals() == 0 ? Value(std::int64_t{std::llround(box->value())}) : Value(box->value());
    });
    if (parameter.least == parameter.most) {
        field->hidePlain();
    } else if (parameter.unit == Unit::Direction) {
        field->centreRanges();
    }
    return boundToFormula(field, name);
}

QWidget* ClauseForm::choiceControl(const Parameter& parameter) {
    auto* list = new QComboBox;
    for (const std::string_view choice : parameter.choices) {
        // The Director cannot have a choice that needs an actor, and nobody one that needs a value which is not there.
        if (const Clause changed = Clause(mClause).set(parameter.name, std::string(choice));
            !strayReference(mSketch.context(), changed) && missingIn(mSketch.context(), changed).empty()) {
            list->addItem(Sentences::setting(*mClause.kind, choice),
                          QString::fromUtf8(choice.data(), std::ssize(choice)));
        }
    }
    if (list->count() < 2) {
        delete list;
        return nullptr;
    }
    list->setCurrentText(Sentences::setting(*mClause.kind, mClause.text(parameter.name)));
    connect(list, &QComboBox::activated, this,
            [this, list, name = parameter.name] { set(name, list->currentData().toString().toStdString()); });
    return list;
}

QWidget* ClauseForm::idControl(const Parameter& parameter) {
    auto* list = new QComboBox;
    const Id current = mClause.reference(parameter.name);
    if (parameter.type == Type::Class) {
        listClasses(*list, mSketch.project(), tr("Anything"), current);
    } else if (parameter.type == Type::Picture) {
        listPictures(*list, mSketch.project(), current);
    } else if (parameter.type == Type::Sound) {
        listNamed(*list, mSketch.project().sounds);
    } else if (parameter.type == Type::Place) {
        listNamed(*list, mSketch.project().net.places);
    } else {
        list->addItem(mClause.kind->isCondition() ? tr("Any scene")
                      : mClause.has("x")          ? tr("This one")
                                                  : tr("This one, again"),
                      numberOf(Id::None));
        listNamed(*list, mSketch.project().scenes);
    }
    list->setCurrentIndex(list->findData(numberOf(current)));
    connect(list, &QComboBox::activated, this, [this, list, name = parameter.name] { set(name, chosenId(*list)); });
    return list;
}

QWidget* ClauseForm::motionControl(const Parameter& parameter) {
    const std::string_view name = parameter.name;
    auto* list = new QComboBox;
    const auto offer = [this, list, name] {
        list->clear();
        list->addItem(tr("The whole character"), numberOf(Id::None));
        for (const CharacterClass* type : mSketch.project().ancestry(mSketch.context().receiverOf(mClause))) {
            listNamed(*list, type->motions);
        }
        list->setCurrentIndex(list->findData(numberOf(mClause.reference(name))));
    };
    offer();
    connect(this, &ClauseForm::edited, list, offer);
    connect(list, &QComboBox::activated, this, [this, list, name] { set(name, chosenId(*list)); });
    return list;
}

QWidget* ClauseForm::wordsControl(const Parameter& parameter) {
    constexpr int longest = 200;
    auto* list = new QComboBox;
    list->setEditable(true);
    list->setCompleter(nullptr);
    list->lineEdit()->setMaxLength(longest);
    list->addItems(wordsInUse(mSketch.project(), parameter.name));
    list->setCurrentText(QString::fromStdString(mClause.text(parameter.name)));
    list->lineEdit()->selectAll();
    const auto keep = [this, list, name = parameter.name] {
        set(name, list->currentText().simplified().toStdString());
    };
    connect(list->lineEdit(), &QLineEdit::editingFinished, this, keep);
    connect(list, &QComboBox::activated, this, keep);
    return list;
}

QWidget* ClauseForm::templateControl(const Parameter& parameter) {
    auto* field = new TemplateField(mSketch.project(), mSketch.owner());
    field->setText(QString::fromStdString(mClause.text(parameter.name)));
    field->setMinimumWidth(200);
    const auto keep = [this, field, name = parameter.name] {
        if (const std::string text = field->text().simplified().toStdString(); text != mClause.text(name)) {
            set(name, text);
        }
    };
    connect(field, &QLineEdit::editingFinished, this, keep);
    connect(this, &Popup::closing, this, keep);
    return field;
}

void ClauseForm::addPlacePicker(Workspace& workspace) {
    mPicker = new PlacePicker(workspace.run().program());
    mSceneOnStage = workspace.sceneIndex();
    mForm->addWidget(mPicker, mForm->rowCount(), 0, 1, 2, Qt::AlignCenter);
    connect(mPicker, &PlacePicker::picked, this, [this](const mimica::Box& place) {
        if (mClause.has("left")) {
            mClause.set("left", place.low.x).set("width", place.size().x).set("height", place.size().y);
            set("top", place.low.y);
        } else {
            mClause.set("x", place.low.x);
            set("y", place.low.y);
        }
    });
}

void ClauseForm::showPlace() {
    mPicker->setVisible(mClause.kind->namesPlace(mClause));
    if (mPicker->isHidden()) {
        return;
    }
    if (mClause.has("left")) {
        const Point corner{mClause.number("left"), mClause.number("top")};
        mPicker->present(mSceneOnStage, {corner, corner + Point{mClause.number("width"), mClause.number("height")}},
                         true);
        return;
    }
    const std::vector<Scene>& scenes = mSketch.project().scenes;
    const auto named = std::ranges::find(scenes, mClause.reference("scene"), &Scene::id);
    mPicker->present(mClause.reference("scene") == Id::None ? mSceneOnStage
                                                            : static_cast<std::size_t>(named - scenes.begin()),
                     {mClause.offset(), mClause.offset()}, false);
}

QWidget* ClauseForm::valueControl() {
    auto* plain = new ValueField;
    const auto current = [this] {
        const Value& initial = variable()->initial;
        return parseValue(mClause.text("value"), typeOf(initial)).value_or(initial);
    };
    plain->setValue(current());
    connect(this, &ClauseForm::edited, plain, [plain, current] { plain->setValue(current()); });
    connect(plain, &ValueField::edited, this, [this](const Value& value) {
        if (!mClause.hasFormula("value")) {
            set("value", toText(value));
        }
    });
    connect(plain, &ValueField::complaintChanged, this, &ClauseForm::showProblem);
    return boundToFormula(new AmountField(plain, current), "value");
}

QWidget* ClauseForm::boundToFormula(AmountField* field, std::string_view parameter) {
    const auto show = [this, field, parameter] {
        Sketch sketch = mSketch;
        sketch.put(mClause);
        field->present(mClause.formula(parameter), FormulaWords(sketch.context(), mClause, parameter));
        adjustSize();
    };
    show();
    connect(this, &ClauseForm::edited, field, show);
    connect(field, &AmountField::edited, this,
            [this, parameter](const std::string& formula) { setFormula(parameter, formula); });
    connect(field, &AmountField::complaintChanged, this, &ClauseForm::showProblem);
    return field;
}

void ClauseForm::setFormula(std::string_view parameter, const std::string& formula) {
    Clause changed = Clause(mClause).setFormula(parameter, formula);
    if (parameter == "value" && formula.empty()) {
        const Value& initial = variable()->initial;
        changed.set("value", toText(parseValue(mClause.text("value"), typeOf(initial)).value_or(initial)));
    }
    // The card would drop a clause that names a crowd outside a summary.
    if (strayReference(mSketch.context(), changed)) {
        showProblem(tr("There can be many of those. Put the value inside sum( ), mean( ), min( ) or max( )."));
        return;
    }
    mClause = std::move(changed);
    refresh();
    Q_EMIT edited(mClause);
}

const Variable* ClauseForm::variable() const {
    const bool hasOne = std::ranges::count(mClause.kind->parameters, Type::Variable, &Parameter::type) > 0;
    return hasOne ? mSketch.context().variableOf(mClause) : nullptr;
}

void ClauseForm::set(std::string_view parameter, Argument value) {
    mClause.set(parameter, std::move(value));
    if (mClause.has("motion") &&
        mSketch.project().findMotion(mSketch.context().receiverOf(mClause), mClause.reference("motion")) == nullptr) {
        mClause.set("motion", Id::None);
    }
    refresh();
    Q_EMIT edited(mClause);
}

} // namespace mimica
