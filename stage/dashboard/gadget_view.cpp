#include "stage/dashboard/gadget_view.h"

#include "stage/dashboard/chart_view.h"
#include "stage/dashboard/control_views.h"

#include <QBoxLayout>
#include <QLabel>

#include <algorithm>

namespace mimica {
namespace {

QLabel* plainLabel(const char* name) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    return label;
}

} // namespace

GadgetView* GadgetView::make(Run& run, const Gadget& gadget) {
    if (gadget.isChart()) {
        return new ChartView(run, gadget);
    }
    if (gadget.subjects.empty()) {
        return new GadgetView(run, gadget);
    }
    switch (gadget.kind) {
    case Gadget::Kind::Slider:
        return new SliderView(run, gadget);
    case Gadget::Kind::Switch:
        return new SwitchView(run, gadget);
    case Gadget::Kind::Button:
        return new ButtonView(run, gadget);
    default:
        return new ReadoutView(run, gadget);
    }
}

GadgetView::GadgetView(Run& run, Gadget gadget)
    : mRun(run), mGadget(std::move(gadget)), mTitle(plainLabel("gadgetTitle")), mHead(new QHBoxLayout),
      mColumn(new QVBoxLayout(this)) {
    setObjectName("gadget");
    // A long title must not widen the dashboard.
    mTitle->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    mHead->addWidget(mTitle, 1);
    mHead->setSpacing(4);
    mColumn->setContentsMargins(10, 5, 6, 6);
    mColumn->setSpacing(2);
    mColumn->addLayout(mHead);
}

QString GadgetView::title() const {
    return Quantity::titleOf(*mRun.program(), mGadget);
}

void GadgetView::addTool(QWidget* tool) {
    mHead->addWidget(tool);
}

void GadgetView::addBelow(QWidget* widget, int stretch) {
    mColumn->addWidget(widget, stretch);
}

QLabel* GadgetView::addValueLabel() {
    QLabel* figure = plainLabel("gadgetFigure");
    addTool(figure);
    return figure;
}

void GadgetView::refresh() {
    if (const QString text = title(); text != mTitle->text()) {
        mTitle->setText(text);
        mTitle->setToolTip("<nobr>" + text.toHtmlEscaped() + "</nobr>");
        setAccessibleName(text);
    }
    if (isVisible()) {
        present();
    }
}

void GadgetView::retire() {
    for (const QObject* part : findChildren<QWidget*>()) {
        part->disconnect(this);
    }
    hide();
    deleteLater();
}

void GadgetView::showEvent(QShowEvent* event) {
    QFrame::showEvent(event);
    // Just after an edit, a view can be shown before its board has heard that the gadget is gone.
    if (std::ranges::count(mRun.program()->environment.dashboard.gadgets, mGadget) > 0) {
        present();
    }
}

} // namespace mimica
