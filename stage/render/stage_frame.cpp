#include "stage/render/stage_frame.h"

#include "stage/render/badges.h"
#include "stage/render/bubble.h"
#include "stage/render/character_painter.h"
#include "stage/render/ground_marks.h"
#include "stage/render/sprite_resolver.h"

#include <QPainter>

#include <algorithm>

namespace mimica {
namespace {

StageFrame::Character characterOf(const StageFrame& frame, SpriteResolver& resolver, AgentRef agent) {
    const State& state = frame.state;
    return {state.id(agent),
            agent.table,
            frame.camera.toView(state.position(agent), state.space),
            normalAngle(state.value(agent, slot::rotation) - frame.camera.rotation),
            resolver.spriteOf(agent),
            frame.program->code[agent.table].hasRules(),
            agent.row};
}

/// Returns the characters that pass a test, from back to front.
template <typename Test>
std::vector<StageFrame::Character> charactersOf(const StageFrame& frame, const Test& test) {
    std::vector<StageFrame::Character> found;
    if (frame.program == nullptr) {
        return found;
    }
    SpriteResolver resolver(*frame.program, frame.state, frame.camera, frame.modifiers);
    for (const std::vector<std::uint32_t>& group : depthGroups(*frame.program, frame.state)) {
        const auto first = std::ssize(found);
        for (const std::uint32_t type : group) {
            for (AgentRef agent{type, 0}; agent.row < frame.state.tables[type].size(); ++agent.row) {
                if (test(agent)) {
                    found.push_back(characterOf(frame, resolver, agent));
                }
            }
        }
        std::ranges::sort(found.begin() + first, found.end(), {}, &StageFrame::Character::id);
    }
    return found;
}

/// An open scene has no size of its own, so its ground grows to hold everybody.
Box groundOf(const State& state) {
    Box ground = state.space.bounds();
    for (std::size_t type = 0; state.space.edges == Edges::Open && type < state.tables.size(); ++type) {
        if (const Table& table = state.tables[type]; table.size() > 0) {
            const auto [left, right] = std::ranges::minmax(table.column(slot::posX));
            const auto [top, bottom] = std::ranges::minmax(table.column(slot::posY));
            const Box cells =
                Box{cellCentre({left, top}, state.space.grid), cellCentre({right, bottom}, state.space.grid)}.grown(
                    Point{0.5, 0.5} * state.space.grid);
            ground = {{std::min(ground.low.x, cells.low.x), std::min(ground.low.y, cells.low.y)},
                      {std::max(ground.high.x, cells.high.x), std::max(ground.high.y, cells.high.y)}};
        }
    }
    return ground;
}

Backdrop backdropOf(const Environment& environment, std::size_t index) {
    static const NamedScene plain;
    const NamedScene& scene = environment.scenes.empty() ? plain : environment.scenes.at(index);
    const auto found = std::ranges::find(environment.pictures, scene.backdrop, &Picture::name);
    return {found == environment.pictures.end() ? nullptr : &*found, scene.tiled,
            QColor(QString::fromStdString(scene.background))};
}

void paintBackdrop(QPainter& painter, const QRectF& area, const Backdrop& backdrop, const Space& space, bool zooms) {
    const QRectF scene = toQt(space.bounds());
    const double exact = painter.transform().map(QLineF(0, 0, 1, 0)).length() * painter.device()->devicePixelRatioF();
    // For a camera that zooms, the scale is rounded up to a few sizes, or the picture would be rendered anew for every
    // frame.
    const double scale = zooms ? std::exp2(std::ceil(2 * std::log2(exact)) / 2) : exact;
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !backdrop.isSharp());
    // In first person, the view of a wrapping scene runs on into the next repetition.
    painter.fillRect(backdrop.tiled || space.edges == Edges::Wrap ? area : area & scene,
                     backdrop.brush(backdrop.tiled ? QSizeF(space.grid, space.grid) : scene.size(), scale));
}

void paintGrid(QPainter& painter, const QRectF& area, double grid, const QColor& colour) {
    painter.setPen(QPen(colour, 0));
    for (auto column = qint64(std::ceil(area.left() / grid)); double(column) * grid < area.right(); ++column) {
        painter.drawLine(QLineF(double(column) * grid, area.top(), double(column) * grid, area.bottom()));
    }
    for (auto row = qint64(std::ceil(area.top() / grid)); double(row) * grid < area.bottom(); ++row) {
        painter.drawLine(QLineF(area.left(), double(row) * grid, area.right(), double(row) * grid));
    }
}

} // namespace

StageFrame StageFrame::of(const Program& program, const State& state, const Camera& camera, SpriteModifiers modifiers) {
    const Backdrop backdrop = backdropOf(program.environment, state.scene);
    StageFrame frame{camera, state.space, groundOf(state),     backdrop.averageColour(), {}, backdrop, &program,
                     state,  {},          std::move(modifiers)};
    const auto speaks = [&](AgentRef agent) {
        return state.speech.contains(state.id(agent)) && !isHidden(program, state, agent);
    };
    for (const Character& speaker : state.speech.empty() ? std::vector<Character>() : charactersOf(frame, speaks)) {
        const QSizeF size =
            QTransform().rotate(speaker.sprite.angle).mapRect(toQt(Box{{}, speaker.sprite.size})).size();
        frame.speech.emplace_back(Box::around(speaker.centre, {size.width(), size.height()}),
                                  QString::fromStdString(state.speech.at(speaker.id).text));
    }
    return frame;
}

QRectF StageFrame::extent() const {
    const QSizeF field = camera.fieldIn(ground, space.grid);
    return toQt(camera.viewpoint == Viewpoint::Third ? ground : Box::around({}, {field.width(), field.height()}));
}

std::vector<StageFrame::Character> StageFrame::characters() const {
    return charactersOf(*this, [](AgentRef /*agent*/) { return true; });
}

std::vector<StageFrame::Character> StageFrame::allAt(Point point) const {
    return charactersOf(*this, [&, turn = Rotation(camera.rotation)](AgentRef agent) {
        return Box::around(camera.toView(state.position(agent), space, turn), program->classes[agent.table].body.size)
            .contains(point);
    });
}

std::optional<StageFrame::Character> StageFrame::find(AgentId id) const {
    const std::optional<AgentRef> agent = id == 0 ? std::nullopt : state.find(id);
    if (!agent) {
        return std::nullopt;
    }
    SpriteResolver resolver(*program, state, camera, modifiers);
    return characterOf(*this, resolver, *agent);
}

std::optional<StageFrame::Character> StageFrame::at(Point point) const {
    const std::vector<Character> stack = allAt(point);
    return stack.empty() ? std::nullopt : std::optional(stack.back());
}

void StageFrame::paintGround(QPainter& painter, const QRectF& exposed, bool withGrid) const {
    painter.save();
    QTransform toView;
    Box area = ground;
    if (camera.viewpoint == Viewpoint::First) {
        toView.rotate(camera.rotation).translate(-camera.position.x, -camera.position.y);
        area = space.edges == Edges::Wrap ? Box::around(camera.position, ground.size()) : ground;
    }
    painter.setTransform(toView, true);
    painter.setRenderHint(QPainter::Antialiasing, camera.rotation != 0);
    const QRectF visible = toQt(area) & toView.inverted().mapRect(exposed);
    painter.fillRect(visible, background);
    if (backdrop.picture != nullptr) {
        paintBackdrop(painter, visible, backdrop, space, camera.zoom.has_value());
    }
    paintGroundMarks(painter, *this, visible);
    constexpr double smallestCell = 6;
    if (withGrid && painter.transform().map(QLineF(0, 0, space.grid, 0)).length() >= smallestCell) {
        paintGrid(painter, visible, space.grid,
                  background.lightness() > 128 ? QColor(0, 0, 0, 22) : QColor(255, 255, 255, 26));
    }
    painter.restore();
}

void StageFrame::paintCharacters(QPainter& painter, const QRectF& exposed) const {
    const Box visible{fromQt(exposed.topLeft()), fromQt(exposed.bottomRight())};
    if (program != nullptr) {
        mimica::paintCharacters(painter, *this, visible);
        paintBadges(painter, *this, visible);
    }
    // More bubbles than this would only cover one another.
    int bubblesLeft = 100;
    for (const auto& [speaker, text] : speech) {
        if (toQt(visible.grown({space.grid, space.grid})).intersects(toQt(speaker)) && bubblesLeft-- > 0) {
            paintBubble(painter, toQt(speaker), text);
        }
    }
}

} // namespace mimica
