#include "asmobj/visual/edit/class_transfer.h"

#include "asmobj/formula/formula.h"
#include "asmobj/model/text_template.h"
#include "asmobj/support/limits.h"
#include "asmobj/visual/check/soundness.h"
#include "asmobj/visual/clauses/branch_context.h"
#include "asmobj/visual/clauses/formula_names.h"
#include "asmobj/visual/clauses/templates.h"
#include "asmobj/visual/edit/class_pictures.h"
#include "asmobj/visual/edit/edits.h"
#include "asmobj/visual/edit/missing_parts.h"
#include "asmobj/visual/edit/net_edits.h"

#include <algorithm>
#include <deque>
#include <iterator>
#include <map>
#include <set>
#include <utility>

namespace mimica {
namespace {

template <typename Part>
std::vector<std::string> namesOf(const std::vector<Part>& parts) {
    std::vector<std::string> names;
    std::ranges::transform(parts, std::back_inserter(names), &Part::name);
    return names;
}

/// Copies one class between projects. Each function such as classFor() takes an id in the source project and returns
/// the id of its counterpart in the target, which it creates if need be.
class Transfer {
public:
    Transfer(const Project& from, Id type, Project& into)
        : mFrom(from), mInto(into), mWanted(type), mFirstNew(into.nextId), mScale(1.0 * into.grid / from.grid) {}

    ClassImport run() {
        mImport.type = classFor(mWanted);
        // Cards are copied only once their class is complete, since classes can refer to each other in cycles.
        while (!mWaiting.empty() || !mFollowers.empty()) {
            if (mFollowers.empty()) {
                copyCard(mWaiting.front());
                mWaiting.pop_front();
            } else {
                const auto [camera, followed] = mFollowers.front();
                mFollowers.pop_front();
                const Id subject = classFor(followed);
                mInto.classAt(camera).lens->follows = subject;
            }
        }
        return mImport;
    }

private:
    struct WaitingCard {
        const Card* card;
        Id oldOwner;
        Id owner;
        Id group;
    };

    template <typename Part>
    using Members = std::vector<Part> CharacterClass::*;

    template <typename Part>
    [[nodiscard]] bool standsFor(const Part& part, const Part& original) const {
        if (numberOf(part.id) >= mFirstNew) {
            return mCopies.contains({original.id, part.id});
        }
        if constexpr (std::is_same_v<Part, Variable>) {
            return part.name == original.name && typeOf(part.initial) == typeOf(original.initial) &&
                   (part.isInput() || !original.isInput()) && part.cells.has_value() == original.cells.has_value() &&
                   part.holdsCharacter == original.holdsCharacter;
        } else {
            return part.name == original.name;
        }
    }

    template <typename Part>
    [[nodiscard]] Id findAmong(const std::vector<Part>& parts, const Part& original) const {
        const auto found = std::ranges::find_if(parts, [&](const Part& part) { return standsFor(part, original); });
        return found == parts.end() ? Id::None : found->id;
    }

    template <typename Part>
    [[nodiscard]] Id findInherited(Id type, Members<Part> members, const Part& original) const {
        for (const CharacterClass* ancestor : mInto.ancestry(type)) {
            if (const Id found = findAmong(ancestor->*members, original); found != Id::None) {
                return found;
            }
        }
        return Id::None;
    }

    /// The class that declares an attribute, a method or an animated value in the source project, and the declaration.
    template <typename Part>
    [[nodiscard]] std::pair<const CharacterClass&, const Part&> declarationOf(Members<Part> members, Id id) const {
        for (const CharacterClass& type : mFrom.classes) {
            if (const auto found = std::ranges::find(type.*members, id, &Part::id); found != (type.*members).end()) {
                return {type, *found};
            }
        }
        fail(Problem::BrokenReference, {std::to_string(numberOf(id))});
    }

    /// The target's class that should declare a member that `type` lacks: the counterpart of `declarer` among its
    /// ancestors, or else `type` itself. A class of the same name need not have the same ancestors.
    [[nodiscard]] Id holderFor(const CharacterClass& declarer, Id type) const {
        for (const CharacterClass* ancestor : mInto.ancestry(type)) {
            if (standsFor(*ancestor, declarer)) {
                return ancestor->id;
            }
        }
        return type;
    }

    /// Gives a class a copy of a member, under a name that neither its ancestors nor its descendants use.
    template <typename Part>
    Id declare(Id holder, Members<Part> members, Part part) {
        std::vector<std::string> taken;
        for (const CharacterClass& type : mInto.classes) {
            if (mInto.isKindOf(type.id, holder) || mInto.isKindOf(holder, type.id)) {
                std::ranges::copy(namesOf(type.*members), std::back_inserter(taken));
            }
        }
        if (!part.name.empty()) {
            part.name = edits::freshName(part.name, taken);
        }
        if (numberOf(holder) < mFirstNew) {
            mImport.added.push_back(part.name);
        }
        const Id id = mInto.newId();
        mCopies.emplace(std::exchange(part.id, id), id);
        (mInto.classAt(holder).*members).push_back(std::move(part));
        return id;
    }

    Id reuse(Id id, const std::string& name) {
        if (numberOf(id) < mFirstNew && std::ranges::count(mImport.reused, name) == 0) {
            mImport.reused.push_back(name);
        }
        return id;
    }

    /// A part that is missing in the source is listed as missing in the target too, under a new id. mend() then
    /// replaces it if the target has a part of the same name.
    Id missingFor(Id part) {
        const auto [entry, isNew] = mMissing.try_emplace(part);
        if (isNew) {
            entry->second = mInto.newId();
            mInto.missing.push_back(findPart(mFrom, part).value());
            mInto.missing.back().id = entry->second;
        }
        return entry->second;
    }

    Id classFor(Id type) {
        if (type == rootClassId) {
            return type;
        }
        if (type == mWanted && mWantedCopy != Id::None) {
            return mWantedCopy;
        }
        const CharacterClass& original = mFrom.classAt(type);
        const Id known = type == mWanted ? Id::None : findAmong(mInto.classes, original);
        return known == Id::None ? copyClass(original) : reuse(known, original.name);
    }

    Id copyClass(const CharacterClass& original) {
        const Id parent = classFor(original.parent);
        const Id id = edits::addClass(mInto, edits::freshName(original.name, namesOf(mInto.classes)), parent);
        mCopies.emplace(original.id, id);
        if (original.id == mWanted) {
            mWantedCopy = id;
        } else {
            mImport.added.push_back(mInto.classAt(id).name);
        }
        copyLooks(original, id);
        for (const Variable& attribute : original.attributes) {
            attributeFor(attribute.id, id);
        }
        copyActor(original, id);
        copyLabel(original, id);
        for (const Start& start : original.starts) {
            const Branch empty;
            Clause setting = asClause(start);
            adapt(setting, {mFrom, original.id, empty, Frame::World}, id);
            mInto.classAt(id).starts.push_back({setting.reference("variable"), setting.text("value"), start.isFormula});
        }
        std::map<Id, Id> groups;
        for (Group group : original.groups) {
            if (overridesNothing(mFrom, original, group)) {
                group.overrides = missingFor(group.overrides);
            } else if (group.overrides != Id::None) {
                group.overrides = methodFor(group.overrides, parent);
            }
            groups[group.id] = declare(id, &CharacterClass::groups, group);
        }
        for (const Card& card : original.cards) {
            mWaiting.push_back({&card, original.id, id, groups[card.group]});
        }
        return id;
    }

    void copyActor(const CharacterClass& original, Id id) {
        const auto adaptAttribute = [&](Id& attribute) {
            attribute = attribute == Id::None ? attribute : attributeFor(attribute, id);
        };
        std::optional<Lifetime> lifetime = original.lifetime;
        std::optional<Lens> lens = original.lens;
        if (lifetime) {
            adaptAttribute(lifetime->delay);
        }
        if (lens) {
            std::ranges::for_each(lens->attributes, adaptAttribute);
            if (lens->follows != Id::None) {
                mFollowers.emplace_back(id, lens->follows);
            }
        }
        mInto.classAt(id).lifetime = lifetime;
        mInto.classAt(id).lens = lens;
        std::ranges::for_each(original.motions, [&](const Motion& motion) { motionFor(motion.id, id); });
    }

    Id motionFor(Id motion, Id type) {
        const auto [declarer, original] = declarationOf(&CharacterClass::motions, motion);
        if (const Id known = findInherited(type, &CharacterClass::motions, original); known != Id::None) {
            return known;
        }
        const Id holder = holderFor(declarer, type);
        const auto rename = [&](const std::string& name) {
            const Id id = FormulaName{Id::None, name}.id();
            return id == Id::None ? name : std::to_string(numberOf(variableFor(id, holder)));
        };
        Motion copy = original;
        for (Motion::Part& part : copy.parts) {
            const double scale = part.of == "x" || part.of == "y" ? mScale : 1;
            part = {rename(part.of), part.from * scale, part.to * scale, renameInFormula(part.formula, rename)};
        }
        return declare(holder, &CharacterClass::motions, std::move(copy));
    }

    void copyLooks(const CharacterClass& original, Id id) {
        CharacterClass& copy = mInto.classAt(id);
        // VisibleClass is not copied, so a body inherited from it becomes the copy's own.
        copy.body = original.body || original.parent != rootClassId ? original.body : mFrom.classAt(rootClassId).body;
        if (copy.body) {
            copy.body->size = {std::clamp(copy.body->size.x * mScale, 1.0, limits::distance),
                               std::clamp(copy.body->size.y * mScale, 1.0, limits::distance)};
        }
        copy.picture = pictureFor(original.picture);
        for (const DialRange& range : original.dial) {
            copy.dial.push_back({range.from, pictureFor(range.picture)});
        }
        copy.flipBook = original.flipBook;
        if (copy.flipBook) {
            std::ranges::for_each(copy.flipBook->pictures, [this](Id& frame) { frame = pictureFor(frame); });
        }
        for (const Picture& spare : sparePicturesOf(mFrom, original.id)) {
            pictureFor(spare.id);
        }
    }

    /// A label's values come along, and its text follows if one of them gets another name.
    void copyLabel(const CharacterClass& original, Id id) {
        std::optional<Label> label = original.label;
        if (label) {
            label->text = renameInTemplate(label->text, [&](const std::string& name) {
                const Variable* value = valueCalled(mFrom, original.id, name);
                const Id copy = value == nullptr ? Id::None : variableFor(value->id, id);
                const Variable* known = mInto.findWorldVariable(copy);
                known = known != nullptr ? known : mInto.findAttribute(id, copy);
                return known == nullptr ? name : known->name;
            });
        }
        mInto.classAt(id).label = std::move(label);
    }

    Id pictureFor(Id picture) {
        return picture == Id::None ? picture : edits::addPicture(mInto, *mFrom.findPicture(picture));
    }

    Id soundFor(Id sound) {
        const std::size_t before = mInto.sounds.size();
        const Id id = edits::addSound(mInto, *mFrom.findSound(sound));
        if (mInto.sounds.size() > before) {
            mImport.added.push_back(mInto.sounds.back().name);
        }
        return id;
    }

    /// A place is copied without its arcs.
    Id placeFor(Id place) {
        const Net::Place& original = *mFrom.net.findPlace(place);
        if (const Id known = findAmong(mInto.net.places, original); known != Id::None) {
            return known;
        }
        const Id id = edits::addPlace(mInto, original.name, original.position);
        mInto.net.places.back().tokens = original.tokens;
        mCopies.emplace(place, id);
        mImport.added.push_back(mInto.net.places.back().name);
        return id;
    }

    Id sceneFor(Id scene) {
        if (scene == Id::None) {
            return scene;
        }
        const Scene& original = *mFrom.findScene(scene);
        if (const Id known = findAmong(mInto.scenes, original); known != Id::None) {
            return known;
        }
        Scene empty = original;
        empty.placements = {};
        empty.fills.clear();
        empty.paint = {};
        empty.backdrop = Id::None;
        const Id id = edits::addScene(mInto, std::move(empty));
        mCopies.emplace(scene, id);
        mImport.added.push_back(mInto.scenes.back().name);
        return id;
    }

    /// `variable` is a world variable or an attribute. For an attribute, `type` is the target's class that needs it.
    Id variableFor(Id variable, Id type) {
        const Variable* original = mFrom.findWorldVariable(variable);
        if (original == nullptr) {
            return attributeFor(variable, type);
        }
        if (const Id known = findAmong(mInto.variables, *original); known != Id::None) {
            return reuse(known, original->name);
        }
        Variable copy = *original;
        copy.id = mInto.newId();
        copy.name = edits::freshVariableName(mInto, copy.name);
        mCopies.emplace(variable, copy.id);
        mImport.added.push_back(copy.name);
        const std::size_t place = mInto.variables.size();
        mInto.variables.push_back(copy);
        // What the formula names is copied too. The variable is added first, since those parts may name it in turn.
        std::string formula = renameInFormula(copy.formula, [this](const std::string& stored) {
            FormulaName name = FormulaName::read(stored);
            const Id id = name.id();
            name.who = name.who == Id::None ? Id::None : classFor(name.who);
            if (id != Id::None) {
                name.value =
                    std::to_string(numberOf(mFrom.findClass(id) != nullptr ? classFor(id) : variableFor(id, name.who)));
            }
            return name.stored();
        });
        mInto.variables[place].formula = std::move(formula);
        if (std::optional<CellValue>& cells = copy.cells) {
            for (Id* rate : {&cells->diffusion.variable, &cells->evaporation.variable}) {
                *rate = *rate == Id::None ? Id::None : variableFor(*rate, Id::None);
            }
            mInto.variables[place].cells = cells;
        }
        return copy.id;
    }

    Id attributeFor(Id attribute, Id type) {
        const auto [declarer, original] = declarationOf(&CharacterClass::attributes, attribute);
        const Id known = findInherited(type, &CharacterClass::attributes, original);
        return known != Id::None ? known : declare(holderFor(declarer, type), &CharacterClass::attributes, original);
    }

    Id methodFor(Id method, Id type) {
        const auto [declarer, original] = declarationOf(&CharacterClass::groups, method);
        const Id known = findInherited(type, &CharacterClass::groups, original);
        // VisibleClass inherits nothing.
        if (known != Id::None || type == Id::None) {
            return known == Id::None ? missingFor(method) : known;
        }
        const Id holder = holderFor(declarer, type);
        const Id id = declare(holder, &CharacterClass::groups, original);
        for (const Card* card : declarer.cardsIn(method)) {
            mWaiting.push_back({card, declarer.id, holder, id});
        }
        return id;
    }

    void copyCard(WaitingCard waiting) {
        Card card = *waiting.card;
        card.group = waiting.group;
        for (Branch& branch : card.branches) {
            const Branch original = branch;
            const BranchContext context{mFrom, waiting.oldOwner, original, card.frame};
            for (std::vector<Clause>* clauses : {&branch.conditions, &branch.actions}) {
                for (Clause& clause : *clauses) {
                    adapt(clause, context, waiting.owner);
                }
            }
        }
        edits::copyCard(mInto, card, waiting.owner, mInto.classAt(waiting.owner).cards.size());
    }

    /// Changes a clause's references to those of the target. It leaves the references within the branch, which
    /// edits::copyCard() renumbers.
    void adapt(Clause& clause, const BranchContext& context, Id owner) {
        const std::vector<Id> missing = missingIn(context, clause);
        const auto isMissing = [&](const Argument& argument) {
            return std::holds_alternative<Id>(argument) && std::ranges::count(missing, std::get<Id>(argument)) > 0;
        };
        const auto valueOf = [&](Id who, Id variable) {
            if (isMissing(variable)) {
                return missingFor(variable);
            }
            const bool isOwn = who == Id::None || mFrom.findWorldVariable(variable) != nullptr;
            return variableFor(variable, isOwn ? owner : classFor(context.classOf(who)));
        };
        for (const Parameter& parameter : clause.kind->parameters) {
            const std::string_view name = parameter.name;
            if (isMissing(clause.argument(name))) {
                clause.set(name, missingFor(clause.reference(name)));
                continue;
            }
            switch (parameter.type) {
            case Parameter::Type::Number:
                if (const std::string formula = clause.formula(name); parameter.most == limits::distance) {
                    clause.set(name, std::clamp(clause.number(name) * mScale, parameter.least, parameter.most))
                        .setFormula(name, formula);
                }
                break;
            case Parameter::Type::Class:
                clause.set(name, classFor(clause.reference(name)));
                break;
            case Parameter::Type::Picture:
                clause.set(name, pictureFor(clause.reference(name)));
                break;
            case Parameter::Type::Variable:
                if (const Id variable = clause.reference(name); variable != Id::None) {
                    const bool isOfFound = clause.isSearch() && clause.text("range") == "holding";
                    clause.set(name, valueOf(isOfFound ? clause.id : clause.who(), variable));
                }
                break;
            case Parameter::Type::Motion:
                if (const Id motion = clause.reference(name); motion != Id::None) {
                    // The "class" parameter comes earlier, so it already holds an id of the target project.
                    const Id receiver = clause.has("class")        ? clause.reference("class")
                                        : clause.who() == Id::None ? owner
                                                                   : classFor(context.classOf(clause.who()));
                    clause.set(name, motionFor(motion, receiver));
                }
                break;
            case Parameter::Type::Place:
                clause.set(name, placeFor(clause.reference(name)));
                break;
            case Parameter::Type::Sound:
                clause.set(name, soundFor(clause.reference(name)));
                break;
            case Parameter::Type::Scene:
                clause.set(name, sceneFor(clause.reference(name)));
                break;
            case Parameter::Type::Method:
                clause.set(name, methodFor(clause.reference(name),
                                           clause.flag("inherited") ? mInto.classAt(owner).parent : owner));
                break;
            default:
                break;
            }
        }
        renameNames(clause, [&](FormulaName name) {
            if (const Id variable = name.id(); variable != Id::None) {
                name.value = std::to_string(numberOf(valueOf(name.who, variable)));
            }
            return name;
        });
    }

    const Project& mFrom;
    Project& mInto;
    Id mWanted;
    Id mWantedCopy = Id::None;
    /// The target's first new id. A part with a lower id was there before the transfer.
    std::uint32_t mFirstNew;
    /// The ratio of the two grids. Distances are in pixels, and are scaled so that a move of one cell stays one cell.
    double mScale;
    /// Pairs of an original's id and its copy's id. An attribute can have several copies, in classes that are unrelated
    /// in the target.
    std::set<std::pair<Id, Id>> mCopies;
    std::map<Id, Id> mMissing;
    std::deque<WaitingCard> mWaiting;
    /// The copied cameras whose Lens::follows is still to be set, each with the source's class that its original
    /// follows.
    std::deque<std::pair<Id, Id>> mFollowers;
    ClassImport mImport;
};

} // namespace

ClassImport importClass(const Project& from, Id type, Project& into) {
    if (from.classAt(type).parent == Id::None) {
        fail(Problem::BadRoot);
    }
    return Transfer(from, type, into).run();
}

Project excerptOf(const Project& project, Id type) {
    Project excerpt = Project::blank(project.scenes.front().name);
    excerpt.grid = project.grid;
    excerpt.title = project.classAt(type).name;
    importClass(project, type, excerpt);
    return excerpt;
}

ClassImport importExcerpt(const Project& excerpt, Project& into) {
    const auto found = std::ranges::find(excerpt.classes, excerpt.title, &CharacterClass::name);
    if (found == excerpt.classes.end()) {
        fail(Problem::UnknownClass, {excerpt.title});
    }
    return importClass(excerpt, found->id, into);
}

} // namespace mimica
