#include "editor/lab/net/coverability_view.h"

#include "editor/core/text/net_words.h"
#include "editor/core/widgets/theme.h"
#include "editor/lab/net/net_painting.h"

#include <QMouseEvent>

namespace mimica {
namespace {

/// A larger graph would be unreadable, and slow for Graphviz to lay out.
constexpr StateGraph::Index mostNodes = 80;
constexpr std::size_t mostEdges = 300;

/// A marking as text. For a net with many places, it names only those that have tokens.
QString textOf(const Net& net, const Marking& marking) {
    constexpr std::size_t mostPlaces = 10;
    QStringList marked;
    for (std::size_t place = 0; place < marking.size(); ++place) {
        if (marking[place] > 0) {
            marked << (marking[place] == 1 ? "" : NetWords::tokens(marking[place]) + " × ") +
                          QString::fromStdString(net.places[place].name);
        }
    }
    return marking.size() <= mostPlaces ? NetWords::marking(marking) : marked.join(", ");
}

} // namespace

CoverabilityView::CoverabilityView(TokenGame& game, NetAnalyser& analyser) : mGame(game), mAnalyser(analyser) {
    setAccessibleName(tr("Coverability graph"));
    setAccessibleDescription(tr("Space goes to the next marking."));
    setDragMode(ScrollHandDrag);
    connect(&analyser, &NetAnalyser::changed, this, &CoverabilityView::refresh);
    connect(&game, &TokenGame::changed, viewport(), qOverload<>(&QWidget::update));
}

void CoverabilityView::showEvent(QShowEvent* event) {
    ZoomingView::showEvent(event);
    refresh();
}

Diagram CoverabilityView::sketch(const StateGraph& graph) {
    constexpr int widest = 260;
    const Net& net = mGame.net();
    Diagram diagram;
    const StateGraph::Index count = std::min(graph.size(), mostNodes);
    for (StateGraph::Index node = 0; node < count; ++node) {
        readMarking(graph.keyOf(node), mMarkings.emplace_back());
        mNodeTexts << textOf(net, mMarkings.back());
        diagram.nodes.push_back(
            {fontMetrics().boundingRect(0, 0, widest, 0, Qt::TextWordWrap, mNodeTexts.back()).size() + QSize(20, 12)});
        graph.forEachEdge(node, [&](StateGraph::Label label, StateGraph::Index target) {
            const bool isFirstWay = graph.parentOf(target) == node && graph.labelInto(target) == label;
            if (target < count && (diagram.edges.size() < mostEdges || isFirstWay)) {
                mEdgeTexts << QString::fromStdString(net.transitions[label].name);
                diagram.edges.push_back({node, target, fontMetrics().size(0, mEdgeTexts.back())});
            }
        });
    }
    return diagram;
}

void CoverabilityView::refresh() {
    mJobs.cancel();
    mDiagram = {};
    mMarkings.clear();
    mNodeTexts.clear();
    mEdgeTexts.clear();
    viewport()->update();
    Q_EMIT captioned({});
    if (!mAnalyser.analysis() || !isVisible()) {
        return;
    }
    const StateGraph& graph = mAnalyser.analysis()->graph();
    const Diagram wanted = sketch(graph);
    QString caption = tr("Click a marking to put its tokens on the net. ω stands for as many as you like.");
    if (!graph.isComplete() || wanted.nodes.size() < graph.size() || wanted.edges.size() < graph.edgeCount()) {
        caption += " " + tr("Only the part nearest to the start is drawn.");
    }
    mJobs.start([wanted](const JobRunner::IsCancelled& isCancelled) { return layOut(wanted, isCancelled); },
                [this, caption](Diagram diagram) {
                    mDiagram = std::move(diagram);
                    QRectF extent;
                    for (std::size_t node = 0; node < mDiagram.nodes.size(); ++node) {
                        extent |= boxOf(node);
                    }
                    for (const Diagram::Edge& edge : mDiagram.edges) {
                        extent |= edge.course.boundingRect().adjusted(0, 0, edge.labelSize.width(), 0);
                    }
                    Q_EMIT captioned(caption);
                    setSceneRect(extent.adjusted(-8, -8, 8, 8));
                    fit(extent, 0.7);
                    ensureVisible(boxOf(0));
                });
}

QRectF CoverabilityView::boxOf(std::size_t node) const {
    QRectF box({}, mDiagram.nodes.at(node).size);
    box.moveCenter(mDiagram.nodes[node].centre);
    return box;
}

void CoverabilityView::drawBackground(QPainter* painter, const QRectF& rect) {
    painter->fillRect(rect, theme::colour("surface"));
    painter->setRenderHint(QPainter::Antialiasing);
    for (std::size_t index = 0; index < mDiagram.edges.size(); ++index) {
        const Diagram::Edge& edge = mDiagram.edges[index];
        paintArrow(*painter, edge.course, theme::colour("hint"), 1.3);
        painter->setPen(theme::colour("link"));
        painter->drawText(QRectF(edge.labelCentre, QSizeF(0, 0)), Qt::AlignCenter | Qt::TextDontClip,
                          mEdgeTexts[static_cast<qsizetype>(index)]);
    }
    for (std::size_t node = 0; node < mDiagram.nodes.size(); ++node) {
        painter->setPen(QPen(theme::colour(node == 0 ? "text" : "edge"), node == 0 ? 2.5 : 1.5));
        painter->setBrush(theme::colour(mMarkings[node] == mGame.marking() ? "warning" : "window"));
        painter->drawRoundedRect(boxOf(node), 8, 8);
        painter->setPen(theme::colour("text"));
        painter->drawText(boxOf(node).adjusted(8, 0, -8, 0), Qt::AlignCenter | Qt::TextWordWrap,
                          mNodeTexts[static_cast<qsizetype>(node)]);
    }
}

void CoverabilityView::go(std::size_t node) {
    mGame.show(mMarkings[node], mAnalyser.analysis()->graph().pathTo(static_cast<StateGraph::Index>(node)));
    ensureVisible(boxOf(node), 0, 0);
}

void CoverabilityView::mousePressEvent(QMouseEvent* event) {
    for (std::size_t node = 0; node < mDiagram.nodes.size(); ++node) {
        if (boxOf(node).contains(mapToScene(event->position().toPoint()))) {
            go(node);
            return;
        }
    }
    ZoomingView::mousePressEvent(event);
}

void CoverabilityView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !mDiagram.nodes.empty()) {
        const auto next =
            static_cast<std::size_t>(std::ranges::find(mMarkings, mGame.marking()) - mMarkings.begin()) + 1;
        go(next < mMarkings.size() ? next : 0);
    } else {
        ZoomingView::keyPressEvent(event);
    }
}

} // namespace mimica
