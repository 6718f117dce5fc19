#pragma once

#include "stage/render/backdrop.h"
#include "stage/render/camera.h"
#include "stage/render/sprite.h"

#include <QColor>
#include <QString>

namespace mimica {

/// One state as one camera sees it. A frame is cheap to make, because the sprites of its characters are worked out only
/// when they are asked for. Its program must outlive it.
struct StageFrame {
    struct Character {
        AgentId id = 0;
        std::uint32_t classIndex = 0;
        /// The position and the rotation, in the camera's coordinates.
        Point centre;
        double rotation = 0;
        Sprite sprite;
        /// Whether the character has any rule. A character without one is scenery.
        bool acts = false;
        std::uint32_t row = 0;
    };

    Camera camera;
    Space space;
    /// The area of the ground, in stage coordinates.
    Box ground;
    /// The scene's colour, or the average of its backdrop.
    QColor background;
    /// The texts of the speech bubbles, each with the area that its speaker covers.
    std::vector<std::pair<Box, QString>> speech;
    Backdrop backdrop;
    const Program* program = nullptr;
    State state;
    /// The agents that are not painted.
    std::set<AgentId> hidden;
    SpriteModifiers modifiers;

    [[nodiscard]] static StageFrame of(const Program& program, const State& state, const Camera& camera = {},
                                       SpriteModifiers modifiers = {});

    /// Returns the area that a window shows when it is not zoomed, in the camera's coordinates.
    [[nodiscard]] QRectF extent() const;
    /// The colour beyond the ground.
    [[nodiscard]] QColor surroundColour() const { return background.darker(background.lightness() > 128 ? 112 : 150); }
    /// These two return all the characters, or those at a point, from back to front.
    [[nodiscard]] std::vector<Character> characters() const;
    [[nodiscard]] std::vector<Character> allAt(Point point) const;
    [[nodiscard]] std::optional<Character> find(AgentId id) const;
    /// Returns the frontmost character at a point.
    [[nodiscard]] std::optional<Character> at(Point point) const;

    void paintGround(QPainter& painter, const QRectF& exposed, bool withGrid) const;
    void paintCharacters(QPainter& painter, const QRectF& exposed) const;
};

} // namespace mimica
