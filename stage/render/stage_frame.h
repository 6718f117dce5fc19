#pragma once

#include "stage/render/backdrop.h"
#include "stage/render/camera.h"
#include "stage/render/sprite.h"

#include <QColor>
#include <QString>

namespace mimica {

/// One state as one camera sees it. It takes no time for each character until it is asked about them.
/// Its program must outlive it.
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
        std::uint32_t row = 0;
    };

    Camera camera;
    Space space;
    /// The ground, on the stage.
    Box ground;
    /// The scene's colour, or the average of its backdrop.
    QColor background;
    /// What is being said, each with the top of its speaker.
    std::vector<std::pair<Point, QString>> speech;
    Backdrop backdrop;
    const Program* program = nullptr;
    State state;
    /// Those that it does not paint.
    std::set<AgentId> hidden;
    Guises guises;

    [[nodiscard]] static StageFrame of(const Program& program, const State& state, const Camera& camera = {},
                                       Guises guises = {});

    /// What a window shows when it is not zoomed.
    [[nodiscard]] QRectF extent() const;
    /// The colour beyond the ground.
    [[nodiscard]] QColor surround() const { return background.darker(background.lightness() > 128 ? 112 : 150); }
    /// Both from back to front.
    [[nodiscard]] std::vector<Character> characters() const;
    [[nodiscard]] std::vector<Character> allAt(Point point) const;
    [[nodiscard]] std::optional<Character> find(AgentId id) const;
    /// The one in front.
    [[nodiscard]] std::optional<Character> at(Point point) const;

    void paintGround(QPainter& painter, const QRectF& exposed, bool withGrid) const;
    void paintCharacters(QPainter& painter, const QRectF& exposed) const;
};

} // namespace mimica
