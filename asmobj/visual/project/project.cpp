#include "asmobj/visual/project/project.h"

#include "asmobj/support/find_by_id.h"

#include <algorithm>

namespace mimica {
namespace {

template <typename Part>
Part& required(Part* part, Id id) {
    if (part == nullptr) {
        fail(Problem::BrokenReference, {std::to_string(numberOf(id))});
    }
    return *part;
}

template <typename Classes, typename Class>
std::vector<Class*> addressesOf(Classes& classes, Class& last) {
    std::vector<Class*> all;
    for (Class& type : classes) {
        all.push_back(&type);
    }
    all.push_back(&last);
    return all;
}

} // namespace

const Clause* Branch::find(Id clause) const {
    const Clause* condition = findById(conditions, clause);
    return condition != nullptr ? condition : findById(actions, clause);
}

const Group* CharacterClass::findGroup(Id group) const {
    return findById(groups, group);
}

const Group* CharacterClass::versionOf(Id method) const {
    const auto found = std::ranges::find(groups, method, &Group::method);
    return found == groups.end() || method == Id::None ? nullptr : &*found;
}

std::vector<const Card*> CharacterClass::cardsIn(Id group) const {
    std::vector<const Card*> members;
    for (const Card& card : cards) {
        if (card.group == group) {
            members.push_back(&card);
        }
    }
    return members;
}

Project Project::blank(std::string sceneName) {
    Project project{.classes = {{.id = rootClassId, .name = std::string(rootClassName)}}};
    project.scenes = {{.name = std::move(sceneName), .id = project.newId()}};
    return project;
}

std::vector<const CharacterClass*> Project::cardOwners() const {
    return addressesOf(classes, director);
}

std::vector<CharacterClass*> Project::cardOwners() {
    return addressesOf(classes, director);
}

const CharacterClass* Project::findClass(Id id) const {
    return id == directorId ? &director : findById(classes, id);
}

const Sound* Project::findSound(Id id) const {
    return findById(sounds, id);
}

const Scene* Project::findScene(Id id) const {
    return id == Id::None ? nullptr : findById(scenes, id);
}

const Group* Project::findMethod(Id type, Id method) const {
    for (const CharacterClass* ancestor : ancestry(type)) {
        if (const Group* group = ancestor->findGroup(method); group != nullptr && !group->name.empty()) {
            return group;
        }
    }
    return nullptr;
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

const Start* Project::findStart(Id type, Id attribute) const {
    for (const CharacterClass* ancestor : ancestry(type)) {
        if (const auto found = std::ranges::find(ancestor->starts, attribute, &Start::attribute);
            found != ancestor->starts.end()) {
            return &*found;
        }
    }
    return nullptr;
}

const CharacterClass* Project::ownerOf(Id card) const {
    for (const CharacterClass* type : cardOwners()) {
        if (findById(type->cards, card) != nullptr) {
            return type;
        }
    }
    return nullptr;
}

const Card* Project::findCard(Id card) const {
    const CharacterClass* owner = ownerOf(card);
    return owner == nullptr ? nullptr : findById(owner->cards, card);
}

const CharacterClass& Project::classAt(Id id) const {
    return required(findClass(id), id);
}

CharacterClass& Project::classAt(Id id) {
    return id == directorId ? director : required(findById(classes, id), id);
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

Subjects Project::subjects() const {
    return {variables, [this](Id type) -> std::optional<std::vector<Variable>> {
                if (findById(classes, type) == nullptr) {
                    return std::nullopt;
                }
                std::vector<Variable> attributes;
                for (const CharacterClass* ancestor : ancestry(type)) {
                    attributes.insert(attributes.begin(), ancestor->attributes.begin(), ancestor->attributes.end());
                }
                return attributes;
            }};
}

const Motion* Project::findMotion(Id type, Id motion) const {
    for (const CharacterClass* ancestor : ancestry(type)) {
        if (const auto found = std::ranges::find(ancestor->motions, motion, &Motion::id);
            found != ancestor->motions.end()) {
            return &*found;
        }
    }
    return nullptr;
}

const Lens* Project::lensOf(Id type) const {
    for (const CharacterClass* ancestor : ancestry(type)) {
        if (ancestor->lens) {
            return &*ancestor->lens;
        }
    }
    return nullptr;
}

Physics Project::physicsOf(Id type) const {
    for (const CharacterClass* ancestor : ancestry(type)) {
        if (ancestor->physics) {
            return *ancestor->physics;
        }
    }
    return {};
}

Lifetime Project::lifetimeOf(Id type) const {
    for (const CharacterClass* ancestor : ancestry(type)) {
        if (ancestor->lifetime) {
            return *ancestor->lifetime;
        }
    }
    return {};
}

Branch Project::eventOf(Id transition) const {
    const auto found = std::ranges::find(netEvents, transition, &Branch::id);
    return found == netEvents.end() ? Branch{transition} : *found;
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
