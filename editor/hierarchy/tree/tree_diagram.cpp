#include "editor/hierarchy/tree/tree_diagram.h"

#include "editor/core/text/sentences.h"
#include "editor/core/widgets/portraits.h"
#include "editor/core/widgets/theme.h"
#include "editor/hierarchy/cast/class_commands.h"
#include "editor/hierarchy/tree/class_node.h"

#include <QMouseEvent>

#include <algorithm>

namespace mimica {

namespace {

/// The room between two nodes side by side, and between one and the next below it.
constexpr QSizeF nodeGap(8, 22);

} // namespace

TreeDiagram::TreeDiagram(Workspace& workspace, QWidget* parent) : QGraphicsView(parent), mWorkspace(workspace) {
    setAccessibleName(tr("Family tree"));
    setScene(new QGraphicsScene(this));
    setFrameShape(NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&workspace, &Workspace::changed, this, &TreeDiagram::rebuild);
    connect(&workspace, &Workspace::selectionChanged, this, &TreeDiagram::highlight);
    rebuild();
}

QPoint TreeDiagram::positionOf(Id type) const {
    return mapFromScene(mNodes.at(type)->pos());
}

void TreeDiagram::rebuild() {
    mDragged = mNewParent = Id::None;
    mNodes.clear();
    scene()->clear();
    mKinds.clear();
    const Project& project = mWorkspace.project();
    for (const CharacterClass& type : project.classes) {
        mNodes[type.id] = new ClassNode(type.id == rootClassId ? theme::icon("tree") : iconOf(project, type.id),
                                        Sentences::title(project, type.id), detailsOf(type));
        scene()->addItem(mNodes[type.id]);
        mKinds.emplace(type.parent, type.id);
    }
    fit();
    highlight();
}

QStringList TreeDiagram::detailsOf(const CharacterClass& type) const {
    QStringList details;
    if (!type.cards.empty()) {
        details << (type.cards.size() == 1 ? tr("1 rule") : tr("%1 rules").arg(type.cards.size()));
    }
    for (const Group& group : type.groups) {
        if (group.method() != Id::None) {
            details << (group.overrides == Id::None ? tr("does “%1”") : tr("own way to “%1”"))
                           .arg(Sentences::name(mWorkspace.project(), group.method()));
        }
    }
    for (const Variable& attribute : type.attributes) {
        details << tr("has “%1”").arg(QString::fromStdString(attribute.name));
    }
    return details;
}

QRectF TreeDiagram::placeFamily(Id type, QPointF corner) {
    ClassNode& node = *mNodes.at(type);
    QRectF taken(corner, node.boundingRect().size());
    QPointF next = taken.bottomLeft() + QPointF(0, nodeGap.height());
    for (auto [kind, last] = mKinds.equal_range(type); kind != last; ++kind) {
        taken |= placeFamily(kind->second, next);
        next.setX(taken.right() + nodeGap.width());
    }
    node.setPos(taken.center().x(), corner.y() + ClassNode::headSize.height() / 2);
    return taken;
}

QRectF TreeDiagram::placeAll(double width) {
    ClassNode& root = *mNodes.at(rootClassId);
    // The root stands at the left, and a line runs down from it to each row.
    root.setPos(-root.boundingRect().topLeft());
    QRectF taken = root.sceneBoundingRect();
    const double left = taken.right() + 2 * nodeGap.width();
    QPointF next(left, ClassNode::headSize.height() / 2 + nodeGap.height() / 2);
    for (auto [kind, last] = mKinds.equal_range(rootClassId); kind != last; ++kind) {
        QRectF family = placeFamily(kind->second, next);
        if (next.x() > left && family.right() > width) {
            family = placeFamily(kind->second, {left, taken.bottom() + nodeGap.height()});
        }
        taken |= family;
        next = family.topRight() + QPointF(nodeGap.width(), 0);
    }
    return taken.adjusted(-8, -8, 8, 8);
}

void TreeDiagram::fit() {
    const QSizeF room = viewport()->size();
    const auto scaleFor = [&](const QRectF& tree) {
        return std::min({1.0, room.width() / tree.width(), room.height() / tree.height()});
    };
    std::vector<double> widths;
    for (double factor : {1.0, 1.15, 1.3, 1.5, 1.75, 2.0, 3.0, 5.0, 8.0}) {
        widths.push_back(factor * room.width() - 8);
    }
    const QRectF tree = placeAll(std::ranges::max(widths, {}, [&](double width) { return scaleFor(placeAll(width)); }));
    setSceneRect(tree);
    setTransform(QTransform::fromScale(scaleFor(tree), scaleFor(tree)));
}

void TreeDiagram::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    fit();
}

void TreeDiagram::highlight() {
    using enum ClassNode::Highlight;
    for (const auto& [type, node] : mNodes) {
        const ClassNode::Highlight atRest = type == mWorkspace.selectedCharacterClass() ? Selected : None;
        node->setHighlight(type == mNewParent ? NewParent : atRest);
    }
}

Id TreeDiagram::classAt(QPoint position) const {
    for (const auto& [type, node] : mNodes) {
        if (type != mDragged && node->sceneBoundingRect().contains(mapToScene(position))) {
            return type;
        }
    }
    return Id::None;
}

void TreeDiagram::drawBackground(QPainter* painter, const QRectF& rect) {
    painter->fillRect(rect, theme::colour("locked"));
    for (const auto& [type, node] : mNodes) {
        const bool isMoving = type == mDragged && mNewParent != Id::None;
        if (const Id above = isMoving ? mNewParent : mWorkspace.project().classAt(type).parent; above != Id::None) {
            const QPointF from = mNodes.at(above)->pos();
            const double bend = node->sceneBoundingRect().top() - nodeGap.height() / 2;
            painter->setPen(QPen(isMoving ? theme::green : QColor(0x9a, 0x9f, 0xb8), 2));
            painter->drawPolyline(QPolygonF({from, {from.x(), bend}, {node->x(), bend}, node->pos()}));
        }
    }
}

void TreeDiagram::mousePressEvent(QMouseEvent* event) {
    const QPoint position = event->position().toPoint();
    if (const Id type = classAt(position); type != Id::None) {
        mWorkspace.selectClass(type);
        if (event->button() == Qt::LeftButton && type != rootClassId) {
            mDragged = type;
            mGrip = mapToScene(position) - mNodes.at(type)->pos();
        }
    }
}

void TreeDiagram::mouseMoveEvent(QMouseEvent* event) {
    if (mDragged != Id::None) {
        const QPoint position = event->position().toPoint();
        ClassNode* node = mNodes.at(mDragged);
        node->setPos(mapToScene(position) - mGrip);
        node->setZValue(1);
        node->setOpacity(0.75);
        const Id under = classAt(position);
        mNewParent = mWorkspace.project().isKindOf(under, mDragged) ? Id::None : under;
        highlight();
    }
}

void TreeDiagram::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (mNewParent != Id::None) {
        ClassCommands(mWorkspace, this).setParent(mDragged, mNewParent);
    }
    if (mDragged != Id::None) {
        rebuild();
    }
}

void TreeDiagram::mouseDoubleClickEvent(QMouseEvent* event) {
    if (classAt(event->position().toPoint()) != Id::None) {
        Q_EMIT opened();
    }
}

void TreeDiagram::contextMenuEvent(QContextMenuEvent* event) {
    if (const Id type = classAt(event->pos()); type != Id::None) {
        ClassCommands(mWorkspace, this).popUpMenu(type, event->globalPos());
    }
}

void TreeDiagram::keyPressEvent(QKeyEvent* event) {
    const Id type = mWorkspace.selectedCharacterClass();
    if (event->key() == Qt::Key_Delete && type != rootClassId) {
        ClassCommands(mWorkspace, this).remove(type);
    } else if (event->key() == Qt::Key_F2 && type != rootClassId) {
        ClassCommands(mWorkspace, this).askForName(type);
    } else {
        QGraphicsView::keyPressEvent(event);
    }
}

} // namespace mimica
