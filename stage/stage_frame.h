#pragma once

#include "stage/backdrop.h"
#include "stage/camera.h"
#include "stage/sprite.h"

#include <QColor>
#include <QString>

namespace mimica {

/// One state as one camera sees it. It points to the pictures of its program, which must outlive it.
struct StageFrame {
    struct Character {
        AgentId id = 0;
        std::uint32_t classIndex = 0;
        /// Both as the camera sees them.
        Point centre;
        double rotation = 0;
        Sprite sprite;
        /// Whether it has any rule; the rest are scenery.
        bool acts = false;
    };

    Camera camera;
    Space space;
    /// The ground, on the stage.
    Box ground;
    /// The scene's colour, or the average of its backdrop.
    QColor background;
    /// From back to front.
    std::vector<Character> characters;
    /// What is being said, each with the top of its speaker.
    std::vector<std::pair<Point, QString>> speech;
    Backdrop backdrop;

    [[nodiscard]] static StageFrame of(const Program& program, const State& state, const Camera& camera = {});

    /// What a window shows when it is not zoomed.
    [[nodiscard]] QRectF extent() const;
    [[nodiscard]] const Character* find(AgentId id) const;
    /// The one in front; null where nobody is.
    [[nodiscard]] const Character* at(Point point) const;

    void paintGround(QPainter& painter, const QRectF& exposed, bool withGrid) const;
    void paintCharacters(QPainter& painter, const QRectF& exposed) const;
};

} // namespace mimica
