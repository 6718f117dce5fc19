#include "editor/hierarchy/acting/camera_presets.h"

#include "asmobj/visual/edit/class_pictures.h"
#include "asmobj/visual/edit/edits.h"

#include <QResource>

#include <algorithm>

namespace mimica {
namespace {

using enum Lens::Knob;

/// This is above the layers that people are likely to give their characters.
constexpr int lowestCameraLayer = 50;

std::size_t camerasIn(const Project& project, const Scene& scene) {
    return static_cast<std::size_t>(std::ranges::count_if(
        *scene.placements, [&](const Placement<Id>& one) { return project.lensOf(one.type) != nullptr; }));
}

Id attributeOf(const Lens& lens, Lens::Knob knob) {
    return lens.attributes.at(static_cast<std::size_t>(knob));
}

} // namespace

QString CameraPresets::title(Kind kind) {
    const std::array titles{
        tr("Whole Stage"),   tr("Close-up"),     tr("Turning With It"),    tr("Through Its Eyes"),
        tr("From the Side"), tr("Split Screen"), tr("Picture in Picture"), tr("Dissolve to a Close-up")};
    return titles.at(static_cast<std::size_t>(kind));
}

QString CameraPresets::name(Lens::Knob knob) {
    const std::array names{tr("eye ahead"),   tr("eye aside"),    tr("eye height"), tr("look ahead"),
                           tr("look aside"),  tr("zoom"),         tr("frame left"), tr("frame top"),
                           tr("frame width"), tr("frame height"), tr("opacity")};
    return names.at(static_cast<std::size_t>(knob));
}

double CameraPresets::knob(const Project& project, Id type, Lens::Knob knob) {
    const Variable* attribute = project.findAttribute(type, attributeOf(*project.lensOf(type), knob));
    if (attribute == nullptr) {
        return Lens::usual.at(static_cast<std::size_t>(knob));
    }
    const auto* whole = std::get_if<std::int64_t>(&attribute->initial);
    return whole == nullptr ? std::get<double>(attribute->initial) : static_cast<double>(*whole);
}

void CameraPresets::setKnob(Project& project, Id type, Lens::Knob knob, double value) {
    Id& id = project.classAt(type).lens.value().attributes.at(static_cast<std::size_t>(knob));
    std::vector<std::string> taken;
    std::ranges::transform(project.variables, std::back_inserter(taken), &Variable::name);
    for (CharacterClass& one : project.classes) {
        for (Variable& attribute : one.attributes) {
            if (attribute.id == id) {
                attribute.initial = typeOf(attribute.initial) == ValueType::Real
                                        ? Value(value)
                                        : Value(static_cast<std::int64_t>(std::round(value)));
                return;
            }
            if (project.isKindOf(type, one.id) || project.isKindOf(one.id, type)) {
                taken.push_back(attribute.name);
            }
        }
    }
    id = project.newId();
    project.classAt(type).attributes.push_back({id, edits::freshName(name(knob).toStdString(), taken), value});
}

Id CameraPresets::addPlain(Project& project, std::size_t scene, const QString& name) {
    std::vector<std::string> taken;
    std::ranges::transform(project.classes, std::back_inserter(taken), &CharacterClass::name);
    const Id type = edits::addClass(project, edits::freshName(name.toStdString(), taken), rootClassId);
    const Picture picture{.name = "camera",
                          .bytes = Shared(QResource(":/art/sprites/camera.svg").uncompressedData().toStdString())};
    const double grid = project.grid;
    Scene& set = project.scenes.at(scene);
    CharacterClass& made = project.classAt(type);
    made.picture = edits::addPicture(project, picture);
    made.body = {.size = {grid, grid}, .layer = lowestCameraLayer + static_cast<int>(camerasIn(project, set))};
    made.lens = Lens();
    for (std::size_t index = 0; index < Lens::knobCount; ++index) {
        setKnob(project, type, static_cast<Lens::Knob>(index), Lens::usual.at(index));
    }
    set.placements.edit().push_back({.type = type, .position = Point{1.0 * set.columns, 1.0 * set.rows} * (grid / 2)});
    return type;
}

void CameraPresets::aim(Project& project, const Scene& scene, Id type, Kind kind) {
    const auto set = [&](std::initializer_list<std::pair<Lens::Knob, double>> knobs) {
        std::ranges::for_each(knobs, [&](const auto& one) { setKnob(project, type, one.first, one.second); });
    };
    const double grid = project.grid;
    const double depth = std::max(scene.rows, scene.columns * 9 / 16) * grid;
    // A close-up shows about eight cells from top to bottom, however large the scene is.
    const double close = std::max(150.0, std::round(depth / grid / 8 * 10) * 10);
    CharacterClass& made = project.classAt(type);
    Lens& lens = made.lens.value();
    lens.turns = kind == Kind::Turning || kind == Kind::Eyes;
    lens.projection =
        kind == Kind::Eyes || kind == Kind::Side ? Lens::Projection::Perspective : Lens::Projection::Parallel;
    if (kind == Kind::Eyes) {
        set({{EyeX, -std::round(grid * 0.4)}, {EyeHeight, std::round(grid * 0.8)}, {LookX, 3 * grid}, {Zoom, 70}});
    } else if (kind == Kind::Side) {
        set({{EyeY, std::round(depth * 1.1)}, {EyeHeight, std::round(depth * 0.8)}});
    } else if (kind == Kind::Halves) {
        set({{Zoom, close}, {Left, 50}, {Width, 50}});
    } else if (kind == Kind::Inset) {
        lens.shape = Lens::Shape::Circle;
        set({{Zoom, 2 * close}, {Left, 75}, {Top, 4}, {Width, 22.5}, {Height, 40}});
    } else if (kind == Kind::Dissolve) {
        set({{Zoom, close}, {Opacity, 0}});
        made.motions = {{.id = project.newId(),
                         .name = tr("dissolve").toStdString(),
                         .parts = {{.of = std::to_string(numberOf(attributeOf(lens, Opacity))), .to = 100}},
                         .end = Motion::End::To,
                         .starts = {Cue::When::Steps, 10}}};
    } else if (kind == Kind::CloseUp) {
        set({{Zoom, close}});
    }
}

Id CameraPresets::add(Project& project, std::size_t scene, Kind kind, Id followed) {
    const bool shares = kind == Kind::Inset || kind == Kind::Dissolve;
    if (kind == Kind::Halves || (shares && camerasIn(project, project.scenes.at(scene)) == 0)) {
        setKnob(project, addPlain(project, scene, tr("Wide Camera")), Width, shares ? 100 : 50);
    }
    const Id type = addPlain(project, scene, kind == Kind::WholeStage ? tr("Wide Camera") : tr("Camera"));
    Scene& set = project.scenes.at(scene);
    if (follows(kind)) {
        project.classAt(type).lens.value().follows = followed;
        // This camera follows its character wherever it is placed, so it goes into the top row, where it hides nobody.
        const auto column = static_cast<double>((camerasIn(project, set) - 1) % static_cast<std::size_t>(set.columns));
        set.placements.edit().back().position = Point{column + 0.5, 0.5} * project.grid;
    }
    aim(project, set, type, kind);
    return type;
}

} // namespace mimica
