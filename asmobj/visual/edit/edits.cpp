#include "asmobj/visual/edit/edits.h"

#include "asmobj/visual/clauses/branch_context.h"
#include "asmobj/visual/clauses/formula_names.h"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>

namespace mimica::edits {
namespace {

void insertCard(Project& project, Card card, Id owner, std::size_t place) {
    if (project.classAt(owner).findGroup(card.group) == nullptr) {
        card.group = Id::None;
    }
    std::vector<Card>& cards = project.classAt(owner).cards;
    cards.insert(cards.begin() + static_cast<std::ptrdiff_t>(std::min(place, cards.size())), std::move(card));
}

template <typename Asset>
Id addAsset(Project& project, std::vector<Asset>& assets, Asset asset) {
    std::vector<std::string> names;
    for (const Asset& known : assets) {
        if (known.bytes == asset.bytes) {
            return known.id;
        }
        names.push_back(known.name);
    }
    asset.id = project.newId();
    asset.name = freshName(asset.name, names);
    assets.push_back(std::move(asset));
    return assets.back().id;
}

} // namespace

std::string freshName(const std::string& wanted, const std::vector<std::string>& taken) {
    std::string name = wanted;
    for (int number = 2; std::ranges::count(taken, name) > 0; ++number) {
        name = wanted + " " + std::to_string(number);
    }
    return name;
}

std::string freshVariableName(const Project& project, const std::string& wanted) {
    std::vector<std::string> taken;
    std::ranges::transform(project.variables, std::back_inserter(taken), &Variable::name);
    std::ranges::transform(project.net.places, std::back_inserter(taken), &Net::Place::name);
    return freshName(wanted, taken);
}

std::string freshValueName(const Project& project, const std::string& wanted) {
    std::vector<std::string> taken;
    std::ranges::transform(project.variables, std::back_inserter(taken), &Variable::name);
    std::ranges::transform(project.net.places, std::back_inserter(taken), &Net::Place::name);
    for (const CharacterClass& type : project.classes) {
        std::ranges::transform(type.attributes, std::back_inserter(taken), &Variable::name);
    }
    return freshName(wanted, taken);
}

Id addClass(Project& project, std::string name, Id parent) {
    project.classes.push_back({.id = project.newId(), .name = std::move(name), .parent = parent});
    return project.classes.back().id;
}

void deleteClass(Project& project, Id type) {
    const Id parent = project.classAt(type).parent;
    if (parent == Id::None) {
        fail(Problem::BadRoot);
    }
    std::erase_if(project.classes, [type](const CharacterClass& one) { return one.id == type; });
    for (CharacterClass& other : project.classes) {
        other.parent = other.parent == type ? parent : other.parent;
    }
}

Id addPicture(Project& project, Picture picture) {
    return addAsset(project, project.pictures, std::move(picture));
}

Id addSound(Project& project, Sound sound) {
    return addAsset(project, project.sounds, std::move(sound));
}

Id addScene(Project& project, Scene scene) {
    std::vector<std::string> names;
    std::ranges::transform(project.scenes, std::back_inserter(names), &Scene::name);
    scene.id = project.newId();
    scene.name = freshName(scene.name, names);
    project.scenes.push_back(std::move(scene));
    return project.scenes.back().id;
}

Branch renumbered(Project& project, Branch branch) {
    branch.id = project.newId();
    std::map<Id, Id> renamed;
    for (std::vector<Clause>* clauses : {&branch.conditions, &branch.actions}) {
        for (Clause& clause : *clauses) {
            const Id fresh = project.newId();
            renamed[std::exchange(clause.id, fresh)] = fresh;
        }
    }
    for (std::vector<Clause>* clauses : {&branch.conditions, &branch.actions}) {
        for (Clause& clause : *clauses) {
            for (const Parameter& parameter : clause.kind->parameters) {
                if (parameter.type == Parameter::Type::Who) {
                    clause.set(parameter.name, renamed[clause.reference(parameter.name)]);
                }
            }
            clause.anyOf = renamed[clause.anyOf];
            renameNames(clause, [&](const FormulaName& name) { return FormulaName{renamed[name.who], name.value}; });
        }
    }
    return branch;
}

Card renumbered(Project& project, Card card) {
    card.id = project.newId();
    card.learnt.clear();
    for (Branch& branch : card.branches) {
        branch = renumbered(project, std::move(branch));
    }
    return card;
}

Id copyCard(Project& project, const Card& original, Id owner, std::size_t place) {
    Card copy = renumbered(project, original);
    const Id id = copy.id;
    insertCard(project, std::move(copy), owner, place);
    return id;
}

void moveCard(Project& project, Id card, Id owner, std::size_t place) {
    Card moved = project.cardAt(card);
    deleteCard(project, card);
    insertCard(project, std::move(moved), owner, place);
}

void moveCardBeside(Project& project, Id card, Id other, bool after) {
    const Id group = project.cardAt(other).group;
    project.cardAt(card).group = group;
    const CharacterClass& owner = *project.ownerOf(other);
    const auto placeOf = [&](Id id) {
        return static_cast<std::size_t>(std::ranges::find(owner.cards, id, &Card::id) - owner.cards.begin());
    };
    if (card != other) {
        moveCard(project, card, owner.id, placeOf(other) + (after ? 1 : 0) - (placeOf(card) < placeOf(other) ? 1 : 0));
    }
}

void letLeaveAtEdge(Project& project, Id type) {
    if (Lifetime lifetime = project.lifetimeOf(type); !std::exchange(lifetime.leavesAtEdge, true)) {
        project.classAt(type).lifetime = lifetime;
    }
}

void changeBody(Project& project, Id type, const std::function<void(Body&)>& change) {
    Body body = project.bodyOf(type);
    change(body);
    CharacterClass& changed = project.classAt(type);
    changed.body = body == project.bodyOf(changed.parent) ? std::nullopt : std::optional(body);
}

void deleteCard(Project& project, Id card) {
    for (CharacterClass* type : project.cardOwners()) {
        std::erase_if(type->cards, [card](const Card& one) { return one.id == card; });
    }
}

void place(Scene& scene, Placement<Id> placement) {
    const auto isSame = [&](const Placement<Id>& one) {
        return one.type == placement.type && one.position == placement.position;
    };
    std::vector<Placement<Id>>& placements = scene.placements.edit();
    if (const auto found = std::ranges::find_if(placements, isSame); found != placements.end()) {
        *found = std::move(placement);
    } else {
        placements.push_back(std::move(placement));
    }
}

Point freeCellOf(const Scene& scene, int grid) {
    std::set<std::pair<double, double>> taken;
    for (const Placement<Id>& placement : *scene.placements) {
        const Point centre = cellCentre(placement.position, grid);
        taken.emplace(centre.x, centre.y);
    }
    const int cells = scene.columns * scene.rows;
    const int middle = scene.rows / 2 * scene.columns + scene.columns / 2;
    for (int tried = 0;; ++tried) {
        const auto [row, column] = std::div((middle + tried) % cells, scene.columns);
        if (const Point centre = Point{column + 0.5, row + 0.5} * grid;
            tried == cells || !taken.contains({centre.x, centre.y})) {
            return centre;
        }
    }
}

std::size_t resize(Scene& scene, int columns, int rows, int grid) {
    scene.columns = columns;
    scene.rows = rows;
    const Box bounds{{}, Point{1.0 * columns, 1.0 * rows} * grid};
    return std::erase_if(scene.placements.edit(),
                         [&](const Placement<Id>& one) { return !bounds.contains(one.position); });
}

} // namespace mimica::edits
