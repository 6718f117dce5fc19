#pragma once

#include "editor/lab/net/analyst.h"
#include "editor/lab/net/graphviz.h"
#include "editor/lab/net/zooming_view.h"

namespace mimica {

/// The coverability graph, or its nodes nearest to the start. A click on one puts its tokens on the net.
class CoverabilityView : public ZoomingView {
    Q_OBJECT

public:
    CoverabilityView(TokenGame& game, Analyst& analyst);

    /// In the scene, by the node's number.
    [[nodiscard]] QRectF boxOf(std::size_t node) const;

Q_SIGNALS:
    /// What is and is not shown.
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
    Analyst& mAnalyst;
    /// By node, and by edge.
    std::vector<Marking> mMarkings;
    QStringList mNodeTexts;
    QStringList mEdgeTexts;
    Diagram mDiagram;
    JobRunner mJobs{this};
};

} // namespace mimica
