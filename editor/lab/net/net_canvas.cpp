#include "editor/lab/net/net_canvas.h"

#include "asmobj/visual/edit/net_edits.h"
#include "editor/core/text/problems.h"
#include "editor/core/widgets/consequences.h"
#include "editor/core/widgets/theme.h"
#include "stage/render/sprite.h"
#include "stage/views/keyboard.h"

#include <QMouseEvent>

namespace mimica {
namespace {

constexpr double snap = 10;

Point snapped(QPointF position) {
    return {std::round(position.x() / snap) * snap, std::round(position.y() / snap) * snap};
}

} // namespace

NetCanvas::NetCanvas(Workspace& workspace, TokenGame& game) : mWorkspace(workspace), mGame(game) {
    setAccessibleName(tr("Net"));
    setAccessibleDescription(
        tr("Space picks the next part, arrow keys move it, Enter uses the tool, and Delete deletes."));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    connect(&game, &TokenGame::changed, viewport(), qOverload<>(&QWidget::update));
    connect(&game, &TokenGame::netChanged, this, &NetCanvas::followNet);
    followNet();
}

void NetCanvas::followNet() {
    const Net& net = mGame.net();
    constexpr double room = 1500;
    mDrag.reset();
    mArcStart = Id::None;
    // The scene rectangle only grows, so that the drawing does not shift under the pointer.
    setSceneRect(sceneRect() | extentOf(net).adjusted(-room, -room, room, room));
    const bool isThere = mPicked.to == Id::None
                             ? net.findPlace(mPicked.node) != nullptr || net.findTransition(mPicked.node) != nullptr
                             : net.findArc(mPicked.node, mPicked.to) != nullptr;
    pick(isThere ? mPicked : NetPart());
}

void NetCanvas::showAll() {
    fit(mGame.net().isEmpty() ? QRectF(0, 0, 500, 400) : extentOf(mGame.net()), 0.05);
}

void NetCanvas::setTool(Tool tool) {
    mTool = tool;
    mArcStart = Id::None;
    viewport()->setCursor(tool == Tool::Select ? Qt::ArrowCursor
                          : tool == Tool::Fire ? Qt::PointingHandCursor
                                               : Qt::CrossCursor);
}

void NetCanvas::pick(NetPart part) {
    mPicked = part;
    viewport()->update();
    Q_EMIT pickChanged();
}

bool NetCanvas::edit(const QString& description, const std::function<void(Project&)>& change) {
    const Result<void> result = mWorkspace.document().tryEdit(description, change);
    Q_EMIT problemChanged(result ? QString() : describe(result.error()));
    return result.has_value();
}

void NetCanvas::deletePicked() {
    const Net::Place* place = mGame.net().findPlace(mPicked.node);
    if (mPicked.to != Id::None) {
        edit(tr("Delete Arc"), [part = mPicked](Project& project) {
            std::erase_if(project.net.arcs, [part](const Net::Arc& arc) { return NetPart{arc.from, arc.to} == part; });
        });
    } else if (mPicked.node != Id::None) {
        confirmDeletion(
            this, mWorkspace.document(),
            QString::fromStdString(place == nullptr ? mGame.net().findTransition(mPicked.node)->name : place->name),
            [node = mPicked.node](Project& project) { edits::deleteNode(project, node); });
    }
}

void NetCanvas::join(Id from, Id to) {
    if (edit(tr("Add Arc"), [=](Project& project) { edits::addArc(project, from, to); })) {
        pick({from, to});
    }
}

void NetCanvas::use(NetPart part, QPointF position) {
    const Net& net = mGame.net();
    const Id node = part.to == Id::None ? part.node : Id::None;
    const Net::Transition* transition = net.findTransition(node);
    if (mTool == Tool::Fire && transition != nullptr) {
        const bool fired = mGame.fire(static_cast<std::size_t>(transition - net.transitions.data()));
        Q_EMIT problemChanged(fired ? QString() : tr("It cannot fire: a place before it has too few tokens."));
    } else if (mTool == Tool::Arc && node != Id::None && mArcStart != Id::None && mArcStart != node) {
        join(std::exchange(mArcStart, Id::None), node);
        return;
    } else if ((mTool == Tool::Place || mTool == Tool::Transition) && node == Id::None) {
        const bool isPlace = mTool == Tool::Place;
        const std::string name =
            isPlace ? "p" + std::to_string(net.places.size() + 1) : "t" + std::to_string(net.transitions.size() + 1);
        Id made = Id::None;
        const bool isMade = edit(isPlace ? tr("Add Place") : tr("Add Transition"), [&](Project& project) {
            made = (isPlace ? edits::addPlace : edits::addTransition)(project, name, snapped(position));
        });
        part = {isMade ? made : Id::None};
    }
    mArcStart = mTool == Tool::Arc ? node : Id::None;
    pick(part);
}

Point NetCanvas::placeAfter(const Drag& drag) const {
    const Point start = mGame.net().positionOf(drag.node);
    return QLineF(drag.from, drag.to).length() < snap / 2 ? start : snapped(toQt(start) + drag.to - drag.from);
}

void NetCanvas::drawBackground(QPainter* painter, const QRectF& rect) {
    painter->fillRect(rect, theme::colour("surface"));
    Net net = mGame.net();
    if (mDrag && mTool != Tool::Arc) {
        net.moveTo(mDrag->node, placeAfter(*mDrag));
    }
    paintNet(*painter, net, mGame, mPicked);
    if (mDrag && mTool == Tool::Arc) {
        QPainterPath course(toQt(net.positionOf(mDrag->node)));
        course.lineTo(mDrag->to);
        paintArrow(*painter, course, theme::colour("accent"), 2);
    }
    if (net.isEmpty()) {
        painter->setPen(theme::colour("hint"));
        painter->drawText(rect, Qt::AlignCenter,
                          tr("Choose Place or Transition, and click here. Then join them with Arc."));
    }
}

void NetCanvas::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    const QPointF position = mapToScene(event->position().toPoint());
    use(partAt(mGame.net(), position), position);
    if (mTool != Tool::Fire && mPicked.node != Id::None && mPicked.to == Id::None) {
        mDrag = {mPicked.node, position, position};
    }
}

void NetCanvas::mouseMoveEvent(QMouseEvent* event) {
    ZoomingView::mouseMoveEvent(event);
    if (mDrag) {
        mDrag->to = mapToScene(event->position().toPoint());
        viewport()->update();
    }
}

void NetCanvas::mouseReleaseEvent(QMouseEvent* /*event*/) {
    const std::optional<Drag> drag = std::exchange(mDrag, std::nullopt);
    viewport()->update();
    if (!drag) {
        return;
    }
    if (mTool != Tool::Arc) {
        if (const Point place = placeAfter(*drag); place != mGame.net().positionOf(drag->node)) {
            edit(tr("Move"), [&](Project& project) { project.net.moveTo(drag->node, place); });
        }
    } else if (const NetPart end = partAt(mGame.net(), drag->to);
               end.node != Id::None && end.to == Id::None && end.node != drag->node) {
        mArcStart = Id::None;
        join(drag->node, end.node);
    }
}

void NetCanvas::pickNext() {
    const Net& net = mGame.net();
    std::vector<NetPart> parts;
    std::ranges::for_each(net.places, [&](const Net::Place& one) { parts.push_back({one.id}); });
    std::ranges::for_each(net.transitions, [&](const Net::Transition& one) { parts.push_back({one.id}); });
    std::ranges::for_each(net.arcs, [&](const Net::Arc& one) { parts.push_back({one.from, one.to}); });
    if (!parts.empty()) {
        const auto now = std::ranges::find(parts, mPicked);
        pick(parts.end() - now > 1 ? *(now + 1) : parts.front());
        ensureVisible(outlineOf(net, mPicked.node).boundingRect());
    }
}

void NetCanvas::keyPressEvent(QKeyEvent* event) {
    const bool hasNode = mPicked.node != Id::None && mPicked.to == Id::None;
    const QPointF here = hasNode ? toQt(mGame.net().positionOf(mPicked.node)) : mapToScene(viewport()->rect().center());
    if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace) {
        deletePicked();
    } else if (event->key() == Qt::Key_Space) {
        pickNext();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        use(mTool == Tool::Place || mTool == Tool::Transition ? NetPart() : mPicked, here + QPointF(10 * snap, 0));
    } else if (const std::optional<Point> way = arrowOf(*event); way && hasNode) {
        edit(tr("Move"), [&](Project& project) { project.net.moveTo(mPicked.node, fromQt(here) + *way * (2 * snap)); });
    } else {
        ZoomingView::keyPressEvent(event);
    }
}

} // namespace mimica
