#include "editor/core/fields/formula_field.h"

#include "asmobj/formula/formula.h"
#include "editor/core/text/problems.h"
#include "editor/core/widgets/controls.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace mimica {

FormulaField::FormulaField(FormulaWords words, QWidget* parent)
    : QWidget(parent), mWords(std::move(words)), mLine(new QLineEdit) {
    mLine->setMinimumWidth(200);
    mLine->setAccessibleName(tr("Formula"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(mLine);
    row->addWidget(controls::iconTool("values", tr("Put in a value"), [this] { offerNames(); }));
    setFocusProxy(mLine);
    connect(mLine, &QLineEdit::editingFinished, this, &FormulaField::finish);
    connect(mLine, &QLineEdit::textEdited, this, [this] {
        const Result<std::string> formula = typedFormula();
        Q_EMIT complaintChanged(formula ? QString() : describe(formula.error()));
    });
}

void FormulaField::showFormula(const std::string& formula) {
    mLine->setText(mWords.shown(formula));
    mLine->setCursorPosition(0);
}

void FormulaField::setFormula(const std::string& formula) {
    showFormula(formula);
    mLine->selectAll();
}

Result<std::string> FormulaField::typedFormula() const {
    return attempt([&] {
        std::string formula = orFail(mWords.stored(mLine->text()));
        // The typed text is parsed, and not the stored form, so that an error message quotes names instead of ids.
        static_cast<void>(parseFormula(mLine->text().trimmed().toStdString(),
                                       [](const std::string& /*name*/) { return Expression(); }));
        return formula;
    });
}

void FormulaField::offerNames() {
    QMenu* menu = controls::menu(this);
    const auto offer = [this](QMenu& into, const QStringList& names) {
        for (const QString& name : names) {
            into.addAction(controls::literal(name), this, [this, name] {
                mLine->insert(name);
                finish();
            });
        }
    };
    offer(*menu, mWords.names());
    for (const auto& [type, ways] : mWords.summaries()) {
        offer(*menu->addMenu(controls::literal(type)), ways);
    }
    if (!mWords.lookBacks().isEmpty()) {
        offer(*menu->addMenu(tr("One step ago")), mWords.lookBacks());
    }
    controls::popUpBelow(menu, mLine);
}

void FormulaField::finish() {
    if (const Result<std::string> formula = typedFormula()) {
        Q_EMIT edited(*formula);
    } else {
        Q_EMIT refused(describe(formula.error()));
    }
}

} // namespace mimica
