#include "editor/lab/dashboard/dependency_graph_window.h"

#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/theme.h"
#include "editor/lab/dashboard/dependency_graph.h"
#include "stage/dashboard/quantity.h"
#include "stage/render/value_text.h"

#include <QBoxLayout>
#include <QGraphicsItem>
#include <QGraphicsView>
#include <QLabel>

#include <algorithm>

namespace mimica {
namespace {

constexpr QSizeF nodeSize(156, 42);
constexpr QSizeF gap(56, 14);
constexpr double textLeft = 36;

/// Lays out the nodes column by column, each as near as possible to the average height of its neighbours that are
/// already placed.
std::vector<QRectF> boxesOf(const DependencyGraph& graph) {
    std::map<int, std::vector<std::size_t>> columns;
    for (std::size_t node = 0; node < graph.nodes.size(); ++node) {
        columns[graph.nodes[node].column].push_back(node);
    }
    std::vector<QRectF> boxes(graph.nodes.size());
    const auto pullOn = [&](std::size_t node) {
        double sum = 0;
        double count = 0;
        for (const DependencyGraph::Arrow& arrow : graph.arrows) {
            const QRectF& other = boxes[arrow.to == node ? arrow.from : arrow.to];
            if ((arrow.to == node || arrow.from == node) && !other.isNull()) {
                sum += other.top();
                ++count;
            }
        }
        return count == 0 ? 0 : sum / count;
    };
    // Place the input variables (column 1) first, then column 0, and then the rest from left to right.
    std::vector<int> order{1, 0};
    std::ranges::transform(columns, std::back_inserter(order), [](const auto& entry) { return entry.first; });
    for (const int column : order) {
        std::vector<std::pair<double, std::size_t>> pulls;
        for (const std::size_t node : std::exchange(columns[column], {})) {
            pulls.emplace_back(pullOn(node), node);
        }
        std::ranges::sort(pulls);
        double top = 0;
        for (const auto& [pull, node] : pulls) {
            boxes[node] = {{column * (nodeSize + gap).width(), std::max(top, pull)}, nodeSize};
            top = boxes[node].bottom() + gap.height();
        }
    }
    return boxes;
}

void addArrow(QGraphicsScene& scene, const QRectF& from, const QRectF& to, bool isDelayed) {
    const QColor ink = theme::colour(isDelayed ? "accent" : "hint");
    const QPointF start(from.right(), from.center().y());
    const QPointF end(to.left(), to.center().y());
    // An arrow that points leftwards curves above the boxes.
    const QPointF bend(gap.width() * 0.6, end.x() < start.x() ? -nodeSize.height() * 0.9 : 0);
    QPainterPath path(start);
    path.cubicTo(start + bend, end + QPointF(-bend.x(), bend.y()), end - QPointF(7, 0));
    scene.addPath(path, QPen(ink, 1.5, isDelayed ? Qt::DashLine : Qt::SolidLine));
    scene.addPolygon(QList{end, end + QPointF(-8, -4), end + QPointF(-8, 4)}, Qt::NoPen, ink);
}

} // namespace

DependencyGraphWindow::DependencyGraphWindow(Run& run, QWidget* parent)
    : QDialog(parent), mRun(run), mView(new QGraphicsView) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Network of values"));
    mView->setAccessibleName(windowTitle());
    mView->setScene(new QGraphicsScene(mView));
    mView->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    mView->setDragMode(QGraphicsView::ScrollHandDrag);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(controls::paragraph(
        tr("A change travels along the arrows, from left to right. A dashed arrow carries an earlier value."), "hint"));
    layout->addWidget(mView);
    connect(&run, &Run::changed, this, &DependencyGraphWindow::follow);
    follow();
    resize((mView->sceneRect().size().toSize() + QSize(60, 90)).expandedTo({620, 320}).boundedTo({1240, 660}));
}

void DependencyGraphWindow::follow() {
    if (mDrawn != mRun.program()) {
        mDrawn = mRun.program();
        draw();
    }
    for (const auto& [subject, item] : mValues) {
        const QString text = valueText(Quantity(*mDrawn, subject).valueIn(mRun.state())).simplified();
        item->setText(fontMetrics().elidedText(text, Qt::ElideRight, qRound(nodeSize.width() - textLeft) - 6));
    }
}

void DependencyGraphWindow::draw() {
    const DependencyGraph graph = DependencyGraph::of(*mDrawn);
    const std::vector<QRectF> boxes = boxesOf(graph);
    QGraphicsScene& scene = *mView->scene();
    mValues.clear();
    scene.clear();
    const auto addText = [&](const QString& text, QPointF place, const char* ink) {
        QGraphicsSimpleTextItem* item = scene.addSimpleText(text, font());
        item->setBrush(theme::colour(ink));
        item->setPos(place);
        return item;
    };
    for (const DependencyGraph::Arrow& arrow : graph.arrows) {
        addArrow(scene, boxes[arrow.from], boxes[arrow.to], arrow.isDelayed);
    }
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        const DependencyGraph::Node& node = graph.nodes[index];
        const QPointF corner = boxes[index].topLeft();
        const bool hasValue = node.subject != Id::None;
        QPainterPath outline;
        outline.addRoundedRect(boxes[index], 10, 10);
        scene
            .addPath(outline, QPen(theme::colour(hasValue ? "accent" : "edge"), 1.5),
                     theme::colour(hasValue ? "hover" : "locked"))
            ->setToolTip(controls::tip(node.name));
        scene.addPixmap(theme::icon(node.icon).pixmap(QSize(22, 22), devicePixelRatioF()))
            ->setPos(corner + QPointF(8, 10));
        addText(fontMetrics().elidedText(node.name, Qt::ElideRight, qRound(nodeSize.width() - textLeft) - 6),
                corner + QPointF(textLeft, hasValue ? 2 : 12), "text");
        if (hasValue) {
            mValues.emplace_back(node.subject, addText({}, corner + QPointF(textLeft, 21), "link"));
        }
    }
    if (boxes.empty()) {
        addText(tr("There are no values yet."), {}, "hint");
    }
    mView->setSceneRect(scene.itemsBoundingRect().adjusted(-12, -12, 12, 12));
}

} // namespace mimica
