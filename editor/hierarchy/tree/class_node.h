#pragma once

#include <QGraphicsItem>
#include <QIcon>

#include <cstdint>

namespace mimica {

/// A class in the tree diagram: its picture, its name, and under them some lines on what it has. Its origin is the
/// middle of its head.
class ClassNode : public QGraphicsItem {
public:
    enum class Highlight : std::uint8_t { None, Selected, NewParent };

    static constexpr QSizeF headSize{132, 44};

    /// Lines that do not fit are left to the tool tip.
    ClassNode(QIcon picture, QString name, const QStringList& details);

    void setHighlight(Highlight highlight);

    [[nodiscard]] QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    QIcon mPicture;
    QString mName;
    QStringList mDetails;
    Highlight mHighlight = Highlight::None;
};

} // namespace mimica
