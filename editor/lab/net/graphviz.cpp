#include "editor/lab/net/diagram.h"
#include "stage/platform/graph_layout.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace mimica {
namespace {

constexpr double pixelsAnInch = 72;

QByteArray sourceOf(const Diagram& diagram) {
    // Without nslimit and mclimit, which limit dot's iterations, a dense graph takes minutes.
    QString text =
        QString(
            "digraph { rankdir=%1; nslimit=3; mclimit=0.5; ranksep=0.3; node [shape=box, fixedsize=true, label=\"\"];"
            " edge [arrowhead=none];\n")
            .arg(diagram.flow == Qt::Vertical ? "TB" : "LR");
    for (std::size_t index = 0; index < diagram.nodes.size(); ++index) {
        const QSizeF inches = diagram.nodes[index].size / pixelsAnInch;
        text += QString("%1 [width=%2, height=%3];\n").arg(index).arg(inches.width()).arg(inches.height());
    }
    for (std::size_t index = 0; index < diagram.edges.size(); ++index) {
        const Diagram::Edge& edge = diagram.edges[index];
        text += QString("%1 -> %2 [id=%3").arg(edge.from).arg(edge.to).arg(index);
        if (const QSize room = edge.labelSize.toSize(); !room.isEmpty()) {
            text += QString(R"(, label=<<table border="0"><tr><td width="%1" height="%2"></td></tr></table>>)")
                        .arg(room.width())
                        .arg(room.height());
        }
        text += "];\n";
    }
    return (text + "}\n").toUtf8();
}

/// Parses "x,y". The y is negated, since Graphviz's y axis points up.
QPointF pointOf(const QString& text) {
    return {text.section(',', 0, 0).toDouble(), -text.section(',', 1, 1).toDouble()};
}

QPainterPath splineOf(const QString& text) {
    const QStringList points = text.split(' ');
    QPainterPath course(pointOf(points.front()));
    for (qsizetype index = 3; index < points.size(); index += 3) {
        course.cubicTo(pointOf(points[index - 2]), pointOf(points[index - 1]), pointOf(points[index]));
    }
    return course;
}

} // namespace

Diagram layOut(Diagram diagram, const std::function<bool()>& isCancelled) {
    const QJsonObject drawing = QJsonDocument::fromJson(platform::askGraphviz(sourceOf(diagram), isCancelled)).object();
    if (drawing.isEmpty()) {
        return layOutInLayers(std::move(diagram));
    }
    for (const auto& entry : drawing["objects"].toArray()) {
        const QJsonObject node = entry.toObject();
        diagram.nodes.at(node["name"].toString().toUInt()).centre = pointOf(node["pos"].toString());
    }
    for (const auto& entry : drawing["edges"].toArray()) {
        const QJsonObject drawn = entry.toObject();
        Diagram::Edge& edge = diagram.edges.at(drawn["id"].toString().toUInt());
        edge.course = splineOf(drawn["pos"].toString());
        edge.labelCentre = pointOf(drawn["lp"].toString());
    }
    return diagram;
}

} // namespace mimica
