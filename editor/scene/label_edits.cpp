#include "editor/scene/label_edits.h"

#include "asmobj/model/text_template.h"
#include "asmobj/support/limits.h"
#include "asmobj/visual/edit/edits.h"
#include "editor/core/widgets/portraits.h"

#include <QRegularExpression>

#include <algorithm>

namespace mimica {

namespace {

/// Labels go in front of the characters of any usual game.
constexpr int labelLayer = 20;

/// A button is higher than a plain label with letters of the same size.
double heightFactorOf(const Label& label) {
    return label.isButton ? 1.5 : 1;
}

} // namespace

QString LabelEdits::scoreToMake(const Project& project) {
    const std::string name = tr("score").toStdString();
    const bool isTaken = edits::freshVariableName(project, name) != name ||
                         std::ranges::any_of(project.classes, [&](const CharacterClass& type) {
                             return std::ranges::count(type.attributes, name, &Variable::name) > 0;
                         });
    return isTaken ? QString() : QString::fromStdString(name);
}

Label LabelEdits::labelOf(const Project& project, Id type) {
    for (const CharacterClass* ancestor : project.ancestry(type)) {
        if (ancestor->label) {
            return *ancestor->label;
        }
    }
    return {};
}

std::string LabelEdits::nameFor(const Label& label) {
    QString words;
    QString values;
    for (const TemplatePart& part : splitTemplate(label.text)) {
        (part.isName ? values : words) += QString::fromStdString(part.text) + ' ';
    }
    static const QRegularExpression punctuation(R"([^\p{L}\p{M}\p{N}'’]+)");
    QStringList kept = words.split(punctuation, Qt::SkipEmptyParts);
    kept = (kept.isEmpty() ? values.split(punctuation, Qt::SkipEmptyParts) : kept).mid(0, 3);
    QList<uint> letters = kept.join(' ').toUcs4();
    QString name;
    // This leaves room for a number after the name.
    while (!letters.isEmpty() && static_cast<std::size_t>(name.toUtf8().size()) < limits::nameLength / 2) {
        name += QChar::fromUcs4(letters.takeFirst());
    }
    return (name.isEmpty() ? tr("Text") : name.trimmed()).toStdString();
}

std::string LabelEdits::freeName(const Label& label, Id type) const {
    std::vector<std::string> taken;
    for (const CharacterClass* other : std::as_const(mProject).cardOwners()) {
        if (other->id != type) {
            taken.push_back(other->name);
        }
    }
    return edits::freshName(nameFor(label), taken);
}

void LabelEdits::add(const Label& label, Point centre) {
    const Id type = edits::addClass(mProject, freeName(label, Id::None), rootClassId);
    edits::changeBody(mProject, type, [](Body& body) {
        body.layer = labelLayer;
        body.turning = Turning::Upright;
    });
    // In a large scene, letters of one cell would be too small to read.
    const int cells = std::max({1, mScene.rows / 15, mScene.columns / 24});
    dress(mScene.placements.edit().emplace_back(Placement<Id>{type, centre}), label,
          cells * mProject.grid * heightFactorOf(label));
}

void LabelEdits::change(std::size_t placement, const Label& label) {
    const Id type = mScene.placements->at(placement).type;
    const Label old = labelOf(mProject, type);
    if (old == label) {
        return;
    }
    // A name that the user has given stays.
    if (std::string& name = mProject.classAt(type).name; name == freeName(old, type)) {
        name = freeName(label, type);
    }
    dress(mScene.placements.edit().at(placement), label,
          mProject.bodyOf(type).size.y * heightFactorOf(label) / heightFactorOf(old));
}

void LabelEdits::remove(std::size_t placement) {
    const Id type = mScene.placements->at(placement).type;
    std::vector<Placement<Id>>& placed = mScene.placements.edit();
    placed.erase(placed.begin() + static_cast<std::ptrdiff_t>(placement));
    const bool isPlaced = std::ranges::any_of(mProject.scenes, [type](const Scene& scene) {
        return std::ranges::count(*scene.placements, type, &Placement<Id>::type) > 0;
    });
    if (!isPlaced && mProject.classAt(type).cards.empty() &&
        std::ranges::count(mProject.classes, type, &CharacterClass::parent) == 0) {
        edits::deleteClass(mProject, type);
    }
}

void LabelEdits::dress(Placement<Id>& placement, const Label& label, double height) {
    if (const std::string score = scoreToMake(mProject).toStdString();
        std::ranges::count(splitTemplate(label.text), TemplatePart{score, true}) > 0) {
        mProject.variables.push_back({.id = mProject.newId(), .name = score, .initial = std::int64_t{0}});
    }
    mProject.classAt(placement.type).label = label;
    const Point scene = Point{1.0 * mScene.columns, 1.0 * mScene.rows} * mProject.grid;
    const double width = letteringOf(mProject, placement.type, label).widthAt(height);
    const double shrink = std::min({1.0, scene.x / width, scene.y / height});
    const Point size{std::clamp(std::ceil(width * shrink), 1.0, scene.x),
                     std::clamp(std::round(height * shrink), 1.0, scene.y)};
    edits::changeBody(mProject, placement.type, [size](Body& body) { body.size = size; });
    placement.position = {std::clamp(placement.position.x, size.x / 2, scene.x - size.x / 2),
                          std::clamp(placement.position.y, size.y / 2, scene.y - size.y / 2)};
}

} // namespace mimica
