#include "editor/lab/dashboard/gadget_form.h"

#include "asmobj/support/limits.h"
#include "editor/core/fields/number_box.h"
#include "editor/core/text/problems.h"
#include "editor/core/widgets/controls.h"
#include "stage/dashboard/quantity.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace mimica {

GadgetForm::GadgetForm(GadgetEdits edits, const QString& usualTitle, bool setsNumber, QWidget* parent)
    : QDialog(parent), mEdits(edits), mTitle(new QLineEdit), mProblem(controls::paragraph({}, "problem")) {
    const Gadget& gadget = *edits.gadget();
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Quantity::nameOf(gadget.kind));
    setMinimumWidth(400);
    auto* grid = new QGridLayout(this);
    grid->setColumnStretch(1, 1);
    const auto addRow = [grid](QWidget* field) {
        const int row = grid->rowCount();
        grid->addWidget(controls::label(field->accessibleName()), row, 0);
        grid->addWidget(field, row, 1, field->maximumWidth() < QWIDGETSIZE_MAX ? Qt::AlignLeft : Qt::Alignment());
    };
    mTitle->setAccessibleName(tr("Title"));
    mTitle->setMaxLength(limits::nameLength);
    mTitle->setText(QString::fromStdString(gadget.title));
    mTitle->setPlaceholderText(usualTitle);
    addRow(mTitle);
    if (gadget.kind == Gadget::Kind::Slider) {
        addRow(mLow = new NumberBox(tr("Lowest"), gadget.low));
        addRow(mHigh = new NumberBox(tr("Highest"), gadget.high));
        addRow(mStep = new NumberBox(tr("In steps of"), gadget.step, 0));
    } else if (gadget.kind == Gadget::Kind::Button && setsNumber) {
        mPress = new QComboBox;
        mPress->setAccessibleName(tr("A press"));
        mPress->addItems({tr("adds the number"), tr("sets it to the number")});
        mPress->setCurrentIndex(static_cast<int>(gadget.press));
        addRow(mPress);
        addRow(mAmount = new NumberBox(tr("Number"), gadget.amount));
    }
    grid->addWidget(mProblem, grid->rowCount(), 0, 1, 2);
    grid->addLayout(controls::closingRow(*this, controls::confirm(*this, "done", tr("Done"))), grid->rowCount(), 0, 1,
                    2);
}

void GadgetForm::accept() {
    const Result<void> result = mEdits.change([this](Project& /*project*/, Gadget& gadget) {
        gadget.title = mTitle->text().simplified().toStdString();
        if (mLow != nullptr) {
            std::tie(gadget.low, gadget.high, gadget.step) = std::tuple(mLow->value(), mHigh->value(), mStep->value());
        }
        if (mPress != nullptr) {
            gadget.press = static_cast<Gadget::Press>(mPress->currentIndex());
            gadget.amount = mAmount->value();
        }
    });
    result ? QDialog::accept() : mProblem->setText(describe(result.error()));
}

} // namespace mimica
