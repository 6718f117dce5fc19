#include "editor/lab/dashboard/dashboard_editor.h"

#include "editor/core/fields/choices.h"
#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/theme.h"
#include "editor/lab/dashboard/gadget_drag.h"
#include "editor/lab/dashboard/gadget_form.h"
#include "editor/lab/dashboard/gadget_tools.h"
#include "stage/dashboard/dashboard_view.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace mimica {

DashboardEditor::DashboardEditor(Workspace& workspace, QWidget* parent)
    : QWidget(parent), mWorkspace(workspace),
      mDashboard(new DashboardView(workspace.run(), [this](GadgetView& view) { equip(view); })),
      mHint(controls::paragraph(tr("Drag a slider or a chart down here.\nOr drag a character from the Cast, to chart "
                                   "how many there are."),
                                "dropHint")),
      mDropIndicator(new QWidget) {
    setAcceptDrops(true);
    mHint->setAlignment(Qt::AlignCenter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(mDashboard);
    layout->addWidget(mHint);
    mDropIndicator->setParent(this);
    mDropIndicator->setObjectName("dropMark");
    mDropIndicator->setAttribute(Qt::WA_TransparentForMouseEvents);
    mDropIndicator->hide();
    const auto showHint = [this] {
        const bool isEmpty = mWorkspace.project().dashboard.gadgets.empty();
        mHint->setVisible(isEmpty);
        mDashboard->setVisible(!isEmpty);
    };
    connect(&workspace, &Workspace::changed, this, showHint);
    showHint();
}

void DashboardEditor::add(Gadget::Kind kind, std::size_t place) {
    const Id id = GadgetEdits::add(mWorkspace, kind, place);
    // Queued, so that the menu opens after the drop has ended and the new gadget has been laid out.
    QMetaObject::invokeMethod(this, [this, id] { offerChoices(id); }, Qt::QueuedConnection);
}

void DashboardEditor::equip(GadgetView& view) {
    const Gadget& gadget = view.gadget();
    GadgetTools::addFollowing(view, mWorkspace.playback());
    new GadgetDrag(view, {gadget.kind, gadget.id});
    if (gadget.subjects.size() < (gadget.kind == Gadget::Kind::XyPlot ? 2 : 1)) {
        view.addBelow(controls::button("values", tr("Pick a value"), "", [this, id = gadget.id] { offerChoices(id); }));
    }
    QToolButton* more = controls::iconTool("more", tr("Change this gadget"), {});
    connect(more, &QToolButton::clicked, &view, [this, &view, more] { offerMenu(view, more); });
    view.addTool(more);
}

void DashboardEditor::offerChoices(Id gadget) {
    if (GadgetView* view = mDashboard->viewOf(gadget)) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        mDashboard->ensureWidgetVisible(view);
        QMenu* menu = controls::menu(this);
        GadgetEdits(mWorkspace, gadget).addChoices(*menu, this);
        menu->popup(view->mapToGlobal(QPoint(10, 30)));
    }
}

void DashboardEditor::offerMenu(GadgetView& view, const QWidget* anchor) {
    const Gadget& gadget = view.gadget();
    const GadgetEdits edits(mWorkspace, gadget.id);
    const Variable* variable =
        gadget.subjects.empty() ? nullptr : mWorkspace.project().findWorldVariable(gadget.subjects.front());
    Gadget untitled = gadget;
    untitled.title.clear();
    QMenu* menu = controls::menu(this);
    edits.addChoices(*menu->addMenu(theme::icon("values"), gadget.isControl() ? tr("Controls") : tr("Shows")), this);
    menu->addAction(theme::icon("settings"), tr("Settings…"), this,
                    [this, edits, title = Quantity::titleOf(*view.run().program(), untitled),
                     setsNumber = variable != nullptr && isNumeric(typeOf(variable->initial))] {
                        (new GadgetForm(edits, title, setsNumber, this))->open();
                    });
    if (variable != nullptr && (gadget.kind == Gadget::Kind::Slider || gadget.kind == Gadget::Kind::Switch)) {
        menu->addAction(theme::icon("pin"), tr("Save as the Starting Value"), this, [edits] { edits.keepValue(); });
    }
    GadgetTools::addExports(*menu, view);
    menu->addSeparator();
    const auto place =
        static_cast<std::size_t>(std::ranges::find(mDashboard->views(), &view) - mDashboard->views().begin());
    menu->addAction(theme::icon("chevron-up"), tr("Move Earlier"), this, [edits, place] { edits.moveTo(place - 1); })
        ->setEnabled(place > 0);
    menu->addAction(theme::icon("chevron-down"), tr("Move Later"), this, [edits, place] { edits.moveTo(place + 2); })
        ->setEnabled(place + 1 < mDashboard->views().size());
    menu->addAction(theme::icon("delete"), tr("Remove"), this, [edits] { edits.remove(); });
    controls::popUpBelow(menu, anchor);
}

QRect DashboardEditor::rectOf(const GadgetView& view) const {
    return {view.mapTo(this, QPoint()), view.size()};
}

std::size_t DashboardEditor::placeAt(QPoint point) const {
    const auto next = std::ranges::find_if(mDashboard->views(), [&](const GadgetView* view) {
        const QRect box = rectOf(*view);
        const bool isBefore = view->gadget().isChart() ? point.y() < box.center().y() : point.x() < box.center().x();
        return point.y() < box.top() || (point.y() <= box.bottom() && point.x() <= box.right() && isBefore);
    });
    return static_cast<std::size_t>(next - mDashboard->views().begin());
}

GadgetView* DashboardEditor::displayAt(QPoint point) const {
    const auto found = std::ranges::find_if(mDashboard->views(), [&](const GadgetView* view) {
        return !view->gadget().isControl() && rectOf(*view).contains(point);
    });
    return found == mDashboard->views().end() ? nullptr : *found;
}

Id DashboardEditor::classIn(const QMimeData& payload) const {
    const Id type = draggedClass(payload, mWorkspace.project());
    return type == directorId ? Id::None : type;
}

void DashboardEditor::markDrop(const GadgetView* target, std::optional<std::size_t> place) {
    const std::vector<GadgetView*>& views = mDashboard->views();
    for (GadgetView* view : views) {
        controls::restyle(view, "lit", view == target);
    }
    mDropIndicator->setVisible(place && !views.empty());
    if (place && !views.empty()) {
        const bool isLast = *place == views.size();
        const GadgetView& neighbour = *views[isLast ? *place - 1 : *place];
        const QRect box = rectOf(neighbour);
        mDropIndicator->setGeometry(neighbour.gadget().isChart()
                                        ? QRect(box.left(), isLast ? box.bottom() + 2 : box.top() - 5, box.width(), 4)
                                        : QRect(isLast ? box.right() + 2 : box.left() - 5, box.top(), 4, box.height()));
        mDropIndicator->raise();
    }
}

void DashboardEditor::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(GadgetDrag::payloadOf(*event->mimeData()) || classIn(*event->mimeData()) != Id::None);
}

void DashboardEditor::dragMoveEvent(QDragMoveEvent* event) {
    const QPoint point = event->position().toPoint();
    const GadgetView* target = classIn(*event->mimeData()) == Id::None ? nullptr : displayAt(point);
    markDrop(target, target == nullptr ? std::optional(placeAt(point)) : std::nullopt);
    event->acceptProposedAction();
}

void DashboardEditor::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    markDrop(nullptr, std::nullopt);
}

void DashboardEditor::dropEvent(QDropEvent* event) {
    markDrop(nullptr, std::nullopt);
    const QPoint point = event->position().toPoint();
    const Id type = classIn(*event->mimeData());
    if (const std::optional<GadgetDrag::Payload> payload = GadgetDrag::payloadOf(*event->mimeData())) {
        payload->gadget == Id::None ? add(payload->kind, placeAt(point))
                                    : GadgetEdits(mWorkspace, payload->gadget).moveTo(placeAt(point));
    } else if (const GadgetView* target = displayAt(point)) {
        GadgetEdits(mWorkspace, target->gadget().id).pick(type);
    } else {
        GadgetEdits::add(mWorkspace, Gadget::Kind::StripChart, placeAt(point), type);
    }
    event->acceptProposedAction();
}

} // namespace mimica
