#pragma once

#include <QGraphicsItem>
#include <QIcon>

namespace mimica {

/// A class in the tree diagram: its picture, its name and how many rules it has. Its origin is its middle.
class ClassNode : public QGraphicsItem {
public:
    enum class Highlight : std::uint8_t { None, Selected, NewParent };
    static constexpr QSizeF size{92, 84};

    ClassNode(QIcon picture, QString name, QString detail);

    void setHighlight(Highlight highlight);

    [[nodiscard]] QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    QIcon mPicture;
    QString mName;
    QString mDetail;
    Highlight mHighlight = Highlight::None;
};

} // namespace mimica
