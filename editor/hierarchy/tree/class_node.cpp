#include "editor/hierarchy/tree/class_node.h"

#include "editor/core/widgets/controls.h"
#include "editor/core/widgets/theme.h"

#include <QPainter>

#include <array>

namespace mimica {

namespace {

constexpr int detailHeight = 15;
constexpr qsizetype mostDetails = 4;

} // namespace

ClassNode::ClassNode(QIcon picture, QString name, const QStringList& details)
    : mPicture(std::move(picture)), mName(std::move(name)),
      mDetails(details.size() > mostDetails ? details.first(mostDetails - 1) << QStringLiteral("…") : details) {
    setToolTip(controls::tip(details.isEmpty() ? mName : mName + ": " + details.join(", ")));
}

void ClassNode::setHighlight(Highlight highlight) {
    mHighlight = highlight;
    update();
}

QRectF ClassNode::boundingRect() const {
    const double below = mDetails.isEmpty() ? 0 : static_cast<double>(mDetails.size()) * detailHeight + 4;
    return {{-headSize.width() / 2, -headSize.height() / 2}, headSize + QSizeF(0, below)};
}

void ClassNode::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    const std::array outlines{theme::colour("edge"), theme::colour("accent"), theme::green};
    const QRectF box = boundingRect().adjusted(2, 2, -2, -2);
    painter->setPen(QPen(outlines.at(static_cast<std::size_t>(mHighlight)), mHighlight == Highlight::None ? 1.5 : 3));
    painter->setBrush(theme::colour("surface"));
    painter->drawRoundedRect(box, 12, 12);
    mPicture.paint(painter, {qRound(box.left()) + 6, -15, 30, 30});
    const auto write = [&](const QString& text, const QRectF& place, int pixels, bool isBold) {
        QFont font = painter->font();
        font.setBold(isBold);
        font.setPixelSize(pixels);
        painter->setFont(font);
        painter->drawText(place, Qt::AlignVCenter,
                          painter->fontMetrics().elidedText(text, Qt::ElideRight, qRound(place.width())));
    };
    painter->setPen(theme::colour("text"));
    write(mName, {box.left() + 39, -15, box.width() - 41, 30}, 13, true);
    QRectF line(box.left() + 8, headSize.height() / 2 - 4, box.width() - 12, detailHeight);
    for (const QString& detail : mDetails) {
        write(detail, line, 12, false);
        line.translate(0, detailHeight);
    }
}

} // namespace mimica
