#include "editor/scene/piece.h"

#include "asmobj/visual/edit/class_transfer.h"
#include "asmobj/visual/edit/edits.h"

#include <algorithm>
#include <map>

namespace mimica {

namespace {

Id namesakeOf(const Project& from, Id type, Project& into) {
    const auto found = std::ranges::find(into.classes, from.classAt(type).name, &CharacterClass::name);
    return type == rootClassId           ? rootClassId
           : found != into.classes.end() ? found->id
                                         : importClass(from, type, into).type;
}

/// The attribute of a class that has the name and the type of `original`, or Id::None.
Id namesakeOf(const Variable& original, const Project& project, Id type) {
    for (const CharacterClass* ancestor : project.ancestry(type)) {
        const auto found = std::ranges::find(ancestor->attributes, original.name, &Variable::name);
        if (found != ancestor->attributes.end() && typeOf(found->initial) == typeOf(original.initial)) {
            return found->id;
        }
    }
    return Id::None;
}

} // namespace

Project pieceOf(const Project& project, const Scene& scene, std::vector<Placement<Id>> placements) {
    Project piece = Project::blank(project.scenes.front().name);
    piece.grid = project.grid;
    placements = carriedOver(project, std::move(placements), piece);
    piece.scenes.front().columns = scene.columns;
    piece.scenes.front().rows = scene.rows;
    piece.scenes.front().edges = scene.edges;
    piece.scenes.front().placements = Shared(std::move(placements));
    return piece;
}

std::vector<Placement<Id>> carriedOver(const Project& from, std::vector<Placement<Id>> placements, Project& into) {
    std::map<Id, Id> classes;
    std::map<Id, Id> pictures{{Id::None, Id::None}};
    for (Placement<Id>& one : placements) {
        if (!classes.contains(one.type)) {
            classes[one.type] = namesakeOf(from, one.type, into);
        }
        if (!pictures.contains(one.picture)) {
            pictures[one.picture] = edits::addPicture(into, *from.findPicture(one.picture));
        }
        for (Setting<Id>& setting : one.settings) {
            setting.attribute = namesakeOf(*from.findAttribute(one.type, setting.attribute), into, classes[one.type]);
        }
        std::erase_if(one.settings, [](const Setting<Id>& setting) { return setting.attribute == Id::None; });
        one.type = classes[one.type];
        one.picture = pictures[one.picture];
        one.position = one.position * (1.0 * into.grid / from.grid);
    }
    return placements;
}

} // namespace mimica
