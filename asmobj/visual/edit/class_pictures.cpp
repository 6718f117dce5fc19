#include "asmobj/visual/edit/class_pictures.h"

#include "asmobj/support/limits.h"
#include "asmobj/visual/clauses/branch_context.h"
#include "asmobj/visual/edit/edits.h"

#include <utf8.h>

#include <algorithm>
#include <functional>
#include <map>
#include <span>

namespace mimica {
namespace {

/// Receives a picture and the class that uses it, or Id::None for a scene's backdrop. Returns the picture to use
/// instead.
using Visitor = std::function<Id(Id picture, Id userClass)>;

void visitBranch(const Project& project, Id owner, Branch& branch, const Visitor& visit) {
    const BranchContext context{project, owner, branch, Frame::World};
    for (std::vector<Clause>* clauses : {&branch.conditions, &branch.actions}) {
        for (Clause& clause : *clauses) {
            if (clause.has("picture")) {
                const Id userClass = context.classOf(clause.isCreation() ? clause.id : clause.who());
                clause.set("picture", visit(clause.reference("picture"), userClass));
            }
        }
    }
}

void visitTimeline(Project& project, const Visitor& visit) {
    timeline::Timeline visited = *project.timeline;
    for (timeline::Track& track : visited.tracks) {
        for (timeline::Course& course : track.courses) {
            course.rest.picture = visit(course.rest.picture, course.type);
            for (timeline::TimedAct& act : course.acts) {
                for (std::size_t index = 0; index < act.pattern->keys.size(); ++index) {
                    const Id shown = act.pattern->keys[index].posture.picture;
                    if (const Id picture = visit(shown, course.type); picture != shown) {
                        act.pattern.edit().keys[index].posture.picture = picture;
                    }
                }
            }
        }
    }
    if (visited != *project.timeline) {
        project.timeline = Shared(std::move(visited));
    }
}

void visitUses(Project& project, const Visitor& visitor) {
    const Visitor visit = [&](Id picture, Id userClass) {
        return picture == Id::None ? picture : visitor(picture, userClass);
    };
    for (CharacterClass* type : project.cardOwners()) {
        type->picture = visit(type->picture, type->id);
        for (DialRange& range : type->dial) {
            range.picture = visit(range.picture, type->id);
        }
        for (Id& frame : type->flipBook ? std::span(type->flipBook->pictures) : std::span<Id>()) {
            frame = visit(frame, type->id);
        }
        for (Card& card : type->cards) {
            for (Branch& branch : card.branches) {
                visitBranch(project, type->id, branch, visit);
            }
        }
    }
    for (Scene& scene : project.scenes) {
        scene.backdrop = visit(scene.backdrop, Id::None);
        for (std::size_t index = 0; index < scene.placements->size(); ++index) {
            const Placement<Id>& placement = (*scene.placements)[index];
            // edit() copies the placements that the undo history shares, so it is called only for a real change.
            if (const Id picture = visit(placement.picture, placement.type); picture != placement.picture) {
                scene.placements.edit()[index].picture = picture;
            }
        }
    }
    visitTimeline(project, visit);
    for (LegendEntry& entry : project.legend) {
        for (Placement<Id>& placement : entry.placements) {
            placement.picture = visit(placement.picture, placement.type);
        }
    }
}

/// Maps each picture in use to the classes that use it, with one entry for each use.
std::map<Id, std::vector<Id>> pictureUsersIn(const Project& project) {
    std::map<Id, std::vector<Id>> userClasses;
    Project scratch = project;
    visitUses(scratch, [&](Id picture, Id userClass) {
        userClasses[picture].push_back(userClass);
        return picture;
    });
    return userClasses;
}

bool isUsedByOtherClasses(const Project& project, Id type, Id picture) {
    const std::vector<Id> userClasses = pictureUsersIn(project)[picture];
    return std::ranges::any_of(userClasses, [&](Id userClass) { return !project.isKindOf(userClass, type); });
}

void replacePictureUses(Project& project, Id type, Id old, Id fresh) {
    const Visitor follow = [&](Id picture, Id userClass) {
        return picture == old && project.isKindOf(userClass, type) ? fresh : picture;
    };
    visitUses(project, follow);
    // Examples follow, though they do not count as uses.
    for (CharacterClass& owner : project.classes) {
        for (Example& example : owner.examples) {
            visitBranch(project, owner.id, example.shown, follow);
            for (Placement<Id>& character : example.situation.characters) {
                character.picture = follow(character.picture, character.type);
            }
        }
    }
}

/// Whether `name` begins with the whole word `word`. "Cat" begins "cat", "Cat 2" and "cat-asleep", but not "Cattle".
bool beginsWith(const std::string& name, const std::string& word) {
    const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : +letter; };
    return std::ranges::equal(name.substr(0, word.size()), word, {}, lower, lower) &&
           (name.size() == word.size() || name[word.size()] == ' ' || name[word.size()] == '-');
}

/// The class whose name begins the picture's name, or Id::None. The longest name wins, so "Ghost King asleep" belongs
/// to "Ghost King" and not to "Ghost".
Id ownerByName(const Project& project, const Picture& picture) {
    const CharacterClass* best = nullptr;
    for (const CharacterClass& type : project.classes) {
        if (beginsWith(picture.name, type.name) && (best == nullptr || type.name.size() > best->name.size())) {
            best = &type;
        }
    }
    return best == nullptr ? Id::None : best->id;
}

Picture& pictureAt(Project& project, Id id) {
    const auto found = std::ranges::find(project.pictures, id, &Picture::id);
    if (found == project.pictures.end()) {
        fail(Problem::BrokenReference, {std::to_string(numberOf(id))});
    }
    return *found;
}

/// Renames a picture, adding a number if the name is taken. It keeps the old name if the new one would be too long.
void rename(Project& project, Id id, const std::string& wanted) {
    std::vector<std::string> taken;
    for (const Picture& other : project.pictures) {
        if (other.id != id) {
            taken.push_back(other.name);
        }
    }
    const std::string name = edits::freshName(wanted, taken);
    const auto letters = utf8::unchecked::distance(name.begin(), name.end());
    if (static_cast<std::size_t>(letters) <= limits::nameLength) {
        pictureAt(project, id).name = name;
    }
}

Id store(Project& project, Id type, const Picture& picture) {
    const Picture* old = project.findPicture(picture.id);
    std::string name = picture.name;
    Id id = picture.id;
    if (old == nullptr || (old->bytes != picture.bytes && isUsedByOtherClasses(project, type, id))) {
        id = project.newId();
        if (old != nullptr) {
            name = name == old->name ? "" : name;
            replacePictureUses(project, type, picture.id, id);
        }
        project.pictures.push_back({.id = id, .name = std::to_string(numberOf(id))});
    }
    pictureAt(project, id).format = picture.format;
    pictureAt(project, id).bytes = picture.bytes;
    rename(project, id, name.empty() ? project.classAt(type).name : name);
    return id;
}

} // namespace

std::vector<Picture> sparePicturesOf(const Project& project, Id type) {
    const auto userClasses = pictureUsersIn(project);
    std::vector<Picture> spares = project.pictures;
    std::erase_if(
        spares, [&](const Picture& one) { return userClasses.contains(one.id) || ownerByName(project, one) != type; });
    return spares;
}

PictureSet pictureSetOf(const Project& project, Id type) {
    auto userClasses = pictureUsersIn(project);
    PictureSet pictureSet{.turning = project.bodyOf(type).turning};
    for (const Picture& picture : project.pictures) {
        const std::vector<Id>& its = userClasses[picture.id];
        if (picture.id == project.classAt(type).picture) {
            pictureSet.pictures.insert(pictureSet.pictures.begin(), picture);
            pictureSet.usual = 0;
        } else if (its.empty() ? ownerByName(project, picture) == type : std::ranges::count(its, type) > 0) {
            pictureSet.pictures.push_back(picture);
        }
    }
    return pictureSet;
}

std::size_t usesOf(const Project& project, Id picture) {
    return pictureUsersIn(project)[picture].size();
}

void applyPictureSet(Project& project, Id type, const PictureSet& pictureSet) {
    std::vector<Id> ids;
    for (const Picture& picture : pictureSet.pictures) {
        ids.push_back(store(project, type, picture));
    }
    if (pictureSet.usual) {
        project.classAt(type).picture = ids.at(*pictureSet.usual);
    }
    if (Body body = project.bodyOf(type); body.turning != pictureSet.turning) {
        body.turning = pictureSet.turning;
        project.classAt(type).body = body;
    }
    const auto userClasses = pictureUsersIn(project);
    for (const Id id : ids) {
        if (const Picture& picture = pictureAt(project, id);
            !userClasses.contains(id) && ownerByName(project, picture) != type) {
            rename(project, id, project.classAt(type).name + " " + picture.name);
        }
    }
}

void takePictureFrom(Project& project, Id type, Id picture) {
    if (isUsedByOtherClasses(project, type, picture)) {
        replacePictureUses(project, type, picture, Id::None);
        return;
    }
    // Cards that name the picture are left to mend(), and stay broken until they get another picture.
    std::erase_if(project.pictures, [picture](const Picture& one) { return one.id == picture; });
    for (CharacterClass& userClass : project.classes) {
        userClass.picture = userClass.picture == picture ? Id::None : userClass.picture;
        for (DialRange& range : userClass.dial) {
            range.picture = range.picture == picture ? Id::None : range.picture;
        }
    }
}

void renameClass(Project& project, Id type, const std::string& name) {
    const std::size_t oldLength = project.classAt(type).name.size();
    for (const Picture& spare : sparePicturesOf(project, type)) {
        rename(project, spare.id, name + spare.name.substr(oldLength));
    }
    project.classAt(type).name = name;
}

} // namespace mimica
