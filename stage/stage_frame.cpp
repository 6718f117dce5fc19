#include "stage/stage_frame.h"

#include "interpreter/evaluator.h"
#include "stage/bubble.h"

#include <QPainter>

#include <algorithm>

namespace mimica {
namespace {

/// Finds pictures by the numbers of their names.
class PictureIndex {
public:
    PictureIndex(const Program& program, const State& state)
        : mPictures(program.environment.pictures), mTexts(*state.texts) {}

    const Picture* operator[](double name) {
        const auto [entry, isNew] = mKnown.try_emplace(name, nullptr);
        if (isNew) {
            const auto found = std::ranges::find(mPictures, mTexts.text(name), &Picture::name);
            entry->second = found == mPictures.end() ? nullptr : &*found;
        }
        return entry->second;
    }

private:
    const std::vector<Picture>& mPictures;
    const TextPool& mTexts;
    std::unordered_map<double, const Picture*> mKnown;
};

/// An open scene has no size of its own, so its ground grows to hold everybody.
Box groundOf(const State& state) {
    Box ground = state.space.bounds();
    if (state.space.edges == Edges::Open) {
        for (const AgentRef agent : state.agentsById()) {
            const Box cell =
                Box::around(cellCentre(state.position(agent), state.space.grid), Point{1, 1} * state.space.grid);
            ground = {{std::min(ground.low.x, cell.low.x), std::min(ground.low.y, cell.low.y)},
                      {std::max(ground.high.x, cell.high.x), std::max(ground.high.y, cell.high.y)}};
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

void paintBackdrop(QPainter& painter, const QRectF& area, const Backdrop& backdrop, const Space& space) {
    const QRectF scene = toQt(space.bounds());
    const double scale = painter.transform().map(QLineF(0, 0, 1, 0)).length() * painter.device()->devicePixelRatioF();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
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

StageFrame StageFrame::of(const Program& program, const State& state, const Camera& camera) {
    const Backdrop backdrop = backdropOf(program.environment, state.scene);
    StageFrame frame{camera, state.space, groundOf(state), backdrop.averageColour(), {}, {}, backdrop};
    const Input noInput;
    const SeededChance neverAsked(0);
    Evaluator evaluator(program, state, noInput, neverAsked);
    evaluator.begin(std::nullopt);
    PictureIndex pictures(program, state);
    for (const AgentRef agent : state.agentsById()) {
        const ClassInfo& type = program.classes[agent.table];
        // An image rule that fails, by dividing by zero say, leaves a stand-in on the stage.
        const auto look = attempt([&] { return evaluator.lookOf(agent, camera.rotation); }).value_or(Evaluator::Look{});
        const double rotation = state.value(agent, slot::rotation);
        Sprite sprite{pictures[look.picture], type.id == Id::None ? agent.table : numberOf(type.id), type.body.size};
        if (!look.facesAlready && state.id(agent) != camera.subject) {
            sprite.turn(type.body.turning, rotation);
            sprite.angle -= camera.rotation;
        }
        frame.characters.push_back({state.id(agent), agent.table, camera.toView(state.position(agent), state.space),
                                    normalAngle(rotation - camera.rotation), sprite,
                                    !program.code[agent.table].completeRule.empty()});
        if (const auto said = state.speech.find(state.id(agent)); said != state.speech.end()) {
            frame.speech.emplace_back(frame.characters.back().centre - Point{0, sprite.size.y / 2},
                                      QString::fromStdString(said->second.text));
        }
    }
    // Within a layer, characters that act go in front of scenery.
    std::ranges::stable_sort(frame.characters, {}, [&](const Character& character) {
        return std::pair(program.classes[character.classIndex].body.layer, character.acts);
    });
    return frame;
}

QRectF StageFrame::extent() const {
    constexpr Point cellsInFirstPerson{13, 11};
    return toQt(camera.viewpoint == Viewpoint::Third ? ground : Box::around({}, cellsInFirstPerson * space.grid));
}

const StageFrame::Character* StageFrame::find(AgentId id) const {
    const auto found = std::ranges::find(characters, id, &Character::id);
    return found == characters.end() ? nullptr : &*found;
}

const StageFrame::Character* StageFrame::at(Point point) const {
    const auto found = std::find_if(characters.rbegin(), characters.rend(), [&](const Character& character) {
        return Box::around(character.centre, character.sprite.size).contains(point);
    });
    return found == characters.rend() ? nullptr : &*found;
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
        paintBackdrop(painter, visible, backdrop, space);
    }
    constexpr double smallestCell = 6;
    if (withGrid && painter.transform().map(QLineF(0, 0, space.grid, 0)).length() >= smallestCell) {
        paintGrid(painter, visible, space.grid,
                  background.lightness() > 128 ? QColor(0, 0, 0, 22) : QColor(255, 255, 255, 26));
    }
    painter.restore();
}

void StageFrame::paintCharacters(QPainter& painter, const QRectF& exposed) const {
    const Box visible{fromQt(exposed.topLeft()), fromQt(exposed.bottomRight())};
    for (const Character& character : characters) {
        const double reach = std::max(character.sprite.size.x, character.sprite.size.y);
        if (visible.grown({reach, reach}).contains(character.centre)) {
            paintSprite(painter, character.sprite, toQt(character.centre));
        }
    }
    for (const auto& [speaker, text] : speech) {
        if (visible.grown({space.grid, space.grid}).contains(speaker)) {
            paintBubble(painter, toQt(speaker), text);
        }
    }
}

} // namespace mimica
