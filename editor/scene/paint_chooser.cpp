#include "editor/scene/paint_chooser.h"

#include "editor/core/fields/choices.h"
#include "editor/core/fields/number_box.h"

#include <QComboBox>
#include <QHBoxLayout>

namespace mimica {

PaintChooser::PaintChooser(Workspace& workspace, QWidget* parent)
    : QWidget(parent), mWhat(narrowList(tr("Paint with"))), mAmount(new NumberBox(tr("Amount to paint"), 100)) {
    mWhat->setToolTip(mWhat->accessibleName());
    mAmount->setToolTip(mAmount->accessibleName());
    mAmount->hide();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(mWhat);
    row->addWidget(mAmount);
    connect(mWhat, &QComboBox::activated, this, &PaintChooser::announce);
    connect(mAmount, &NumberBox::valueChanged, this, &PaintChooser::announce);
    connect(&workspace, &Workspace::changed, this, [this, &workspace] { list(workspace.project()); });
    // To pick a class in the Cast is to want to paint with it.
    connect(&workspace, &Workspace::rulesWanted, this, [this] {
        if (mWhat->currentIndex() > 0) {
            mWhat->setCurrentIndex(0);
            announce();
        }
    });
    list(workspace.project());
}

bool PaintChooser::hasChoice() const {
    return mWhat->count() > 1;
}

void PaintChooser::list(const Project& project) {
    const Id current = chosenId(*mWhat);
    mWhat->clear();
    mWhat->addItem(tr("Characters"), numberOf(Id::None));
    listVariables(*mWhat, project.variables, current, [](const Variable& one) { return one.cells.has_value(); });
    if (chosenId(*mWhat) != current) {
        announce();
    }
}

void PaintChooser::announce() {
    mAmount->setVisible(mWhat->currentIndex() > 0);
    Q_EMIT chosen(chosenId(*mWhat), mAmount->value());
}

} // namespace mimica
