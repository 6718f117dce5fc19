#include "editor/core/widgets/portraits.h"

#include "asmobj/visual/clauses/templates.h"
#include "stage/render/value_text.h"

#include <QPainter>
#include <QResource>

#include <algorithm>

namespace mimica {

std::size_t rangeAt(const std::vector<DialRange>& dial, double rotation) {
    const auto after = std::ranges::upper_bound(dial, normalAngle(rotation), {}, &DialRange::from);
    return (after == dial.begin() ? dial.size() : static_cast<std::size_t>(after - dial.begin())) - 1;
}

Lettering letteringOf(const Project& project, Id type, const Label& label) {
    return Lettering::of(label, [&](const std::string& name) {
        const Variable* variable = valueCalled(project, type, name);
        return variable == nullptr ? std::nullopt : std::optional(valueText(variable->initial));
    });
}

Sprite appearance(const Project& project, Id type, double rotation, Id picture) {
    if (type == directorId) {
        static const Picture clapperboard{
            .bytes = Shared(QResource(":/art/sprites/director.svg").uncompressedData().toStdString())};
        return {&clapperboard, 0, Point{1, 1} * project.grid};
    }
    const Body body = project.bodyOf(type);
    Sprite sprite{project.findPicture(picture), numberOf(type), body.size};
    for (const CharacterClass* model : project.ancestry(type)) {
        if (sprite.picture != nullptr) {
            break;
        }
        if (!model->dial.empty()) {
            sprite.picture = project.findPicture(model->dial[rangeAt(model->dial, rotation)].picture);
            if (sprite.picture != nullptr) {
                return sprite;
            }
        }
        sprite.picture = project.findPicture(model->picture);
        if (sprite.picture == nullptr && model->label) {
            // Cards leave a character only the room of its body, so a text that has outgrown that gets smaller letters.
            sprite.letter(letteringOf(project, type, *model->label), body.size.x);
            break;
        }
        if (std::ranges::any_of(model->dial, [](const DialRange& range) { return range.picture != Id::None; })) {
            break;
        }
    }
    sprite.turn(body.turning, rotation);
    return sprite;
}

Sprite fitted(Sprite sprite, double side) {
    sprite.size = sprite.size * (side / std::max(sprite.size.x, sprite.size.y));
    return sprite;
}

QIcon iconOf(const Sprite& sprite) {
    constexpr int side = 96;
    QPixmap canvas(side, side);
    canvas.fill(Qt::transparent);
    QPainter painter(&canvas);
    paintSprite(painter, fitted(sprite, side), QRectF(canvas.rect()).center());
    painter.end();
    QIcon icon(canvas);
    // Without its own pixmap for this mode, Qt would tint a selected character.
    icon.addPixmap(canvas, QIcon::Selected);
    return icon;
}

QIcon iconOf(const Project& project, Id type) {
    return iconOf(appearance(project, type));
}

std::vector<const CharacterClass*> inTreeOrder(const Project& project, Id from) {
    std::vector<const CharacterClass*> order{&project.classAt(from)};
    for (const CharacterClass& type : project.classes) {
        if (type.parent == from) {
            std::ranges::copy(inTreeOrder(project, type.id), std::back_inserter(order));
        }
    }
    return order;
}

} // namespace mimica
