#include "editor/hierarchy/tree/tree_diagram.h"

#include "editor/core/widgets/portraits.h"
#include "editor/core/widgets/theme.h"
#include "editor/hierarchy/cast/class_commands.h"
#include "editor/hierarchy/tree/class_node.h"

#include <QMouseEvent>

namespace mimica {

namespace {

constexpr QSizeF pitch(ClassNode::size.width() + 12, ClassNode::size.height() + 26);

} // namespace

TreeDiagram::TreeDiagram(Workspace& workspace, QWidget* parent) : QGraphicsView(parent), mWorkspace(workspace) {
    setAccessibleName(tr("Family tree"));
    setScene(new QGraphicsScene(this));
    setFrameShape(NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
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
    int firstFree = 0;
    layOut(rootClassId, 0, firstFree);
    setSceneRect(scene()->itemsBoundingRect().adjusted(-8, -8, 8, 8));
    highlight();
}

double TreeDiagram::layOut(Id type, int depth, int& firstFree) {
    const Project& project = mWorkspace.project();
    std::vector<double> columns;
    for (const CharacterClass& child : project.classes) {
        if (child.parent == type) {
            columns.push_back(layOut(child.id, depth + 1, firstFree));
        }
    }
    const double column = columns.empty() ? firstFree++ : (columns.front() + columns.back()) / 2;
    const CharacterClass& own = project.classAt(type);
    const QString rules = own.cards.size() == 1 ? tr("1 rule") : tr("%1 rules").arg(own.cards.size());
    auto* node = new ClassNode(type == rootClassId ? theme::icon("tree") : iconOf(project, type),
                               QString::fromStdString(own.name), own.cards.empty() ? QString() : rules);
    node->setPos(column * pitch.width(), depth * pitch.height());
    scene()->addItem(node);
    mNodes[type] = node;
    return column;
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
            const double bend = from.y() + pitch.height() / 2;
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
