#include "editor/core/fields/amount_field.h"

#include "editor/core/fields/formula_field.h"
#include "editor/core/fields/number_box.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/theme.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace mimica {

AmountField::AmountField(QWidget* plain, std::function<Value()> current, QWidget* parent)
    : QWidget(parent), mPlain(plain), mCurrent(std::move(current)), mRange(new QWidget),
      mLow(new NumberBox(tr("At random from"), 0)), mHigh(new NumberBox(tr("At random up to"), 0)),
      mFormula(new FormulaField({})), mSources(controls::tool("dice", tr("Or…"), "", [this] { offerSources(); })) {
    mSources->setToolTip(tr("A random number, a value or a formula"));
    auto* range = new QHBoxLayout(mRange);
    range->setContentsMargins({});
    range->addWidget(mLow);
    range->addWidget(controls::label(tr("to", "from 1 to 6")));
    range->addWidget(mHigh);
    range->addStretch();
    mRange->setFocusProxy(mLow);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    for (QWidget* field : std::initializer_list<QWidget*>{mPlain, mRange, mFormula}) {
        row->addWidget(field, 1);
    }
    row->addWidget(mSources);

    for (NumberBox* box : {mLow, mHigh}) {
        box->setKeyboardTracking(false);
        connect(box, &NumberBox::valueChanged, this, [this] {
            if (const std::optional<FormulaWords::Range> old = FormulaWords::Range::in(mStored)) {
                Q_EMIT edited(FormulaWords::Range{mLow->value(), mHigh->value(), old->isWhole}.formula());
            }
        });
    }
    connect(mFormula, &FormulaField::edited, this, [this](const std::string& formula) {
        // The field also says so when it is hidden, since it then loses the focus.
        if (!mFormula->isHidden() && formula != mStored) {
            Q_EMIT edited(formula);
        }
    });
    connect(mFormula, &FormulaField::complaintChanged, this, &AmountField::complaintChanged);
    connect(mFormula, &FormulaField::refused, this, &AmountField::refused);
}

void AmountField::present(const std::string& formula, FormulaWords words) {
    mStored = formula;
    mWords = std::move(words);
    mFormula->setWords(mWords);
    const std::optional<FormulaWords::Range> range = FormulaWords::Range::in(formula);
    if (range) {
        for (const auto& [box, value] : {std::pair(mLow, range->low), std::pair(mHigh, range->high)}) {
            const QSignalBlocker quiet(box);
            box->setDecimals(range->isWhole ? 0 : 6);
            box->setValue(value);
        }
    }
    if (const QString shown = mWords.shown(formula); std::exchange(mShown, shown) != shown) {
        mFormula->showFormula(formula);
    }
    QWidget* inUse = range ? mRange : formula.empty() && mHasPlain ? mPlain : mFormula;
    for (QWidget* field : std::initializer_list<QWidget*>{mPlain, mRange, mFormula}) {
        field->setVisible(field == inUse);
    }
    setFocusProxy(inUse);
}

void AmountField::hidePlain() {
    mHasPlain = false;
    mSources->hide();
}

FormulaWords::Range AmountField::firstRange() const {
    const Value value = mCurrent();
    const double number = std::get<double>(parseValue(toText(value), ValueType::Real).value_or(0.0));
    const bool isWhole = typeOf(value) == ValueType::Integer;
    if (mCentresRanges) {
        const double reach = number == 0 ? 45 : std::abs(number);
        return {-reach, reach, isWhole};
    }
    return {std::min(0.0, 2 * number), number == 0 ? 10 : std::max(0.0, 2 * number), isWhole};
}

void AmountField::choose(const std::string& formula) {
    if (QWidget* field = focusWidget()) {
        field->clearFocus();
    }
    Q_EMIT complaintChanged({});
    Q_EMIT edited(formula);
    if (!mFormula->isHidden()) {
        mFormula->setFormula(mStored);
    }
    setFocus(Qt::TabFocusReason);
}

void AmountField::offerSources() {
    // The button takes no focus, so what has just been typed into another field would not count yet.
    if (QWidget* field = window()->focusWidget()) {
        field->clearFocus();
    }
    const Value value = mCurrent();
    const ValueType type = typeOf(value);
    QMenu* menu = controls::menu(this);
    if (!mStored.empty()) {
        menu->addAction(theme::icon("equals"), isNumeric(type) ? tr("A fixed number") : tr("A fixed value"), this,
                        [this] { choose({}); });
    }
    if (isNumeric(type)) {
        menu->addAction(theme::icon("dice"), tr("At random, from … to …"), this,
                        [this] { choose(firstRange().formula()); });
    }
    const auto offer = [this](QMenu& into, const QStringList& names) {
        for (const QString& name : names) {
            into.addAction(controls::literal(name), this,
                           [this, name] { choose(mWords.stored(name).value_or(mStored)); });
        }
    };
    QMenu& values = *menu->addMenu(theme::icon("values"), tr("A value"));
    offer(values, mWords.names());
    for (const auto& [heading, ways] : mWords.summaries()) {
        offer(*values.addMenu(controls::literal(heading)), ways);
    }
    values.menuAction()->setEnabled(!values.isEmpty());
    const QString text = QString::fromStdString(toText(value));
    const QString first = isNumeric(type) ? QString::number(text.toDouble(), 'f', QLocale::FloatingPointShortest)
                          : type == ValueType::String ? '"' + QString(text).replace('"', R"("")") + '"'
                                                      : QString("chance(0.5)");
    menu->addAction(theme::icon("formula"), tr("A formula"), this, [this, first] {
        choose(mStored.empty() || FormulaWords::Range::in(mStored) ? first.toStdString() : mStored);
    });
    controls::popUpBelow(menu, mSources);
}

} // namespace mimica
