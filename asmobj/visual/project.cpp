#include "asmobj/visual/project.h"

#include <algorithm>

namespace mimica {
namespace {

template <typename Parts>
auto* findById(Parts& parts, Id id) {
    const auto found = std::ranges::find_if(parts, [id](const auto& part) { return part.id == id; });
    return found == parts.end() ? nullptr : &*found;
}

template <typename Part>
Part& required(Part* part, Id id) {
    if (part == nullptr) {
        fail(Problem::BrokenReference, {std::to_string(numberOf(id))});
    }
    return *part;
}

} // namespace

const Clause* Branch::find(Id clause) const {
    const Clause* condition = findById(conditions, clause);
    return condition != nullptr ? condition : findById(actions, clause);
}

Project Project::blank(std::string sceneName) {
    return {.classes = {{.id = rootClassId, .name = std::string(rootClassName)}},
            .scenes = {{.name = std::move(sceneName)}}};
}

const CharacterClass* Project::findClass(Id id) const {
    return findById(classes, id);
}

const Picture* Project::findPicture(Id id) const {
    return findById(pictures, id);
}

const Variable* Project::findWorldVariable(Id id) const {
    return findById(variables, id);
}

const Variable* Project::findAttribute(Id type, Id attribute) const {
    for (const CharacterClass* ancestor : ancestry(type)) {
        if (const Variable* found = findById(ancestor->attributes, attribute)) {
            return found;
        }
    }
    return nullptr;
}

const CharacterClass* Project::ownerOf(Id card) const {
    const auto found =
        std::ranges::find_if(classes, [card](const CharacterClass& type) { return findById(type.cards, card); });
    return found == classes.end() ? nullptr : &*found;
}

const Card* Project::findCard(Id card) const {
    const CharacterClass* owner = ownerOf(card);
    return owner == nullptr ? nullptr : findById(owner->cards, card);
}

const CharacterClass& Project::classAt(Id id) const {
    return required(findClass(id), id);
}

CharacterClass& Project::classAt(Id id) {
    return required(findById(classes, id), id);
}

Card& Project::cardAt(Id card) {
    return required(findById(classAt(required(ownerOf(card), card).id).cards, card), card);
}

std::vector<const CharacterClass*> Project::ancestry(Id type) const {
    std::vector<const CharacterClass*> line;
    for (const CharacterClass* at = findClass(type); at != nullptr && line.size() < classes.size();
         at = findClass(at->parent)) {
        line.push_back(at);
    }
    return line;
}

bool Project::isKindOf(Id type, Id ancestor) const {
    return std::ranges::count(ancestry(type), ancestor, &CharacterClass::id) > 0;
}

Body Project::bodyOf(Id type) const {
    std::optional<Body> nearest;
    bool solid = false;
    for (const CharacterClass* ancestor : ancestry(type)) {
        nearest = nearest ? nearest : ancestor->body;
        solid = solid || ancestor->body.value_or(Body{}).solid;
    }
    Body body = nearest.value_or(Body{.size = Point{1, 1} * grid});
    body.solid = solid;
    return body;
}

} // namespace mimica
