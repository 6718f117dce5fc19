#include "editor/hierarchy/tree/class_node.h"

#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/theme.h"

#include <QPainter>

namespace mimica {

ClassNode::ClassNode(QIcon picture, QString name, QString detail)
    : mPicture(std::move(picture)), mName(std::move(name)), mDetail(std::move(detail)) {
    setToolTip(controls::tip(mName));
}

void ClassNode::setHighlight(Highlight highlight) {
    mHighlight = highlight;
    update();
}

QRectF ClassNode::boundingRect() const {
    return {{-size.width() / 2, -size.height() / 2}, size};
}

void ClassNode::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    const std::array outlines{theme::colour("edge"), theme::colour("accent"), theme::green};
    const QRectF box = boundingRect().adjusted(2, 2, -2, -2);
    painter->setPen(QPen(outlines.at(static_cast<std::size_t>(mHighlight)), mHighlight == Highlight::None ? 1.5 : 3));
    painter->setBrush(theme::colour("surface"));
    painter->drawRoundedRect(box, 12, 12);
    mPicture.paint(painter, {-19, qRound(box.top()) + 6, 38, 38});

    QFont font = painter->font();
    font.setBold(true);
    painter->setFont(font);
    painter->setPen(theme::colour("text"));
    painter->drawText(box.adjusted(0, 44, 0, 0), Qt::AlignHCenter,
                      painter->fontMetrics().elidedText(mName, Qt::ElideRight, qRound(box.width()) - 4));
    font.setBold(false);
    font.setPointSize(8);
    painter->setFont(font);
    painter->drawText(box.adjusted(0, 62, 0, 0), Qt::AlignHCenter, mDetail);
}

} // namespace mimica
