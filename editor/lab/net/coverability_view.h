#pragma once

#include "editor/lab/net/diagram.h"
#include "editor/lab/net/net_analyser.h"
#include "editor/lab/net/zooming_view.h"

namespace mimica {

/// Draws the coverability graph, or the part nearest to the start if it is large. Clicking a node shows its marking on
/// the net.
class CoverabilityView : public ZoomingView {
    Q_OBJECT

public:
    CoverabilityView(TokenGame& game, NetAnalyser& analyser);

    /// A node's rectangle, in scene coordinates.
    [[nodiscard]] QRectF boxOf(std::size_t node) const;

Q_SIGNALS:
    /// Gives the text to show under the graph, which says so if only a part is drawn.
    void captioned(const QString& caption);

protected:
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    [[nodiscard]] Diagram sketch(const StateGraph& graph);
    void go(std::size_t node);

    TokenGame& mGame;
    NetAnalyser& mAnalyser;
    /// mMarkings and mNodeTexts are indexed by node, and mEdgeTexts by edge.
    std::vector<Marking> mMarkings;
    QStringList mNodeTexts;
    QStringList mEdgeTexts;
    Diagram mDiagram;
    JobRunner mJobs{this};
};

} // namespace mimica
