#include "asmobj/visual/edit/sketch.h"

#include "asmobj/model/keys.h"
#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/edit/abilities.h"
#include "asmobj/visual/edit/cell_paint.h"
#include "asmobj/visual/edit/edits.h"
#include "asmobj/visual/edit/habits.h"
#include "asmobj/visual/edit/mend.h"
#include "asmobj/visual/edit/missing_parts.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <stdexcept>

namespace mimica {

Sketch::Sketch(ProjectPtr project, Id owner, Frame frame, Branch branch)
    : mProject(std::move(project)), mOwner(owner), mFrame(owner == directorId ? Frame::World : frame),
      mBranch(std::move(branch)), mNextId(mProject->nextId) {}

Sketch::Sketch(ProjectPtr project, Id owner, double facing, Id picture)
    : Sketch(std::move(project), owner, Frame::FirstPerson, {}) {
    mFrame = owner == directorId ? Frame::World : habits::usualFrame(*mProject, owner);
    mBranch.id = newId();
    mSeen[Id::None] = {{}, facing, picture};
}

bool Sketch::hasArrowKeyCondition() const {
    return std::ranges::any_of(mBranch.conditions,
                               [](const Clause& one) { return one.has("key") && isArrowKey(one.text("key")); });
}

bool Sketch::onlyTurns() const {
    return actionOn(Id::None, kinds::turn()) != nullptr && actionOn(Id::None, kinds::move()) == nullptr;
}

std::optional<Point> Sketch::destination() const {
    if (const Clause* move = actionOn(Id::None, kinds::move())) {
        return move->offset();
    }
    const Clause* turn = actionOn(Id::None, kinds::turn());
    return turn == nullptr ? std::nullopt
                           : std::optional(mimica::project({1.0 * mProject->grid, 0}, turn->number("angle")));
}

double Sketch::frameAngle() const {
    return mFrame == Frame::FirstPerson && mSeen.contains(Id::None) ? mSeen.at(Id::None).rotation : 0;
}

const Clause* Sketch::actionOn(Id who, const Kind& kind) const {
    const auto found =
        std::ranges::find_if(mBranch.actions, [&](const Clause& one) { return one.is(kind) && one.who() == who; });
    return found == mBranch.actions.end() ? nullptr : &*found;
}

Pose Sketch::poseBefore(Id who, Point offset) const {
    Pose pose{offset, frameAngle()};
    if (const auto seen = mSeen.find(who); seen != mSeen.end()) {
        return {offset, seen->second.rotation, seen->second.picture};
    }
    for (const Clause& test : mBranch.conditions) {
        if (test.negated || test.who() != who) {
            continue;
        }
        if (test.is(kinds::facing()) && (who != Id::None || mFrame == Frame::World)) {
            pose.rotation = normalAngle(frameAngle() + test.number("angle"));
        } else if (test.is(kinds::shows())) {
            pose.picture = test.reference("picture");
        }
    }
    return pose;
}

Figure Sketch::standing(Id who, Id type, Point offset) const {
    const Pose before = poseBefore(who, offset);
    Figure figure{who, type, before, before};
    if (const Clause* move = actionOn(who, kinds::move())) {
        figure.after.offset = offset + toStage(move->offset());
    }
    if (const Clause* turn = actionOn(who, kinds::turn())) {
        figure.after.rotation =
            normalAngle((mFrame == Frame::FirstPerson ? before.rotation : 0) + turn->number("angle"));
    }
    if (const Clause* show = actionOn(who, kinds::show())) {
        figure.after.picture = show->reference("picture");
    }
    if (const Clause* become = actionOn(who, kinds::become())) {
        figure.becomes = become->reference("class");
    }
    if (actionOn(who, kinds::remove()) != nullptr) {
        figure.fate = Figure::Fate::Removed;
    }
    return figure;
}

std::vector<Figure> Sketch::figures() const {
    std::vector<Figure> all{standing(Id::None, mOwner, {})};
    for (const Clause& area : mBranch.conditions) {
        if (context().isSingle(area.id) || context().isEvery(area.id)) {
            all.push_back(standing(area.id, area.reference("class"), toStage(area.offset())));
        }
    }
    for (const Clause& create : mBranch.actions) {
        if (create.isCreation()) {
            const Pose pose{toStage(create.offset()), normalAngle(frameAngle() + create.number("angle")),
                            create.reference("picture")};
            all.push_back({create.id, context().classOf(create.id), pose, pose, Figure::Fate::Created});
        }
    }
    return all;
}

std::optional<Figure> Sketch::figure(Id who) const {
    const std::vector<Figure> all = figures();
    const auto found = std::ranges::find(all, who, &Figure::who);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

Sketch Sketch::asCard() const {
    Sketch card = *this;
    card.mSeen.clear();
    return card;
}

void Sketch::adopt(const Sketch& card) {
    std::map<Id, Pose> seen = std::move(mSeen);
    *this = card;
    mSeen = std::move(seen);
}

void Sketch::revertTo(const Sketch& earlier) {
    const std::uint32_t nextId = std::max(mNextId, earlier.mNextId);
    *this = earlier;
    mNextId = nextId;
}

Id Sketch::extendProject(const std::function<Id(Project&)>& add) {
    Project larger = *mProject;
    larger.nextId = mNextId;
    const Id id = add(larger);
    mNextId = larger.nextId;
    mProject = std::make_shared<const Project>(std::move(larger));
    return id;
}

Id Sketch::addPicture(Picture picture) {
    return extendProject([&](Project& larger) { return edits::addPicture(larger, std::move(picture)); });
}

Id Sketch::addSound(Sound sound) {
    return extendProject([&](Project& larger) { return edits::addSound(larger, std::move(sound)); });
}

Id Sketch::addWorldVariable(const std::string& name, const Value& initial) {
    return extendProject([&](Project& larger) {
        larger.variables.push_back(
            {larger.newId(), edits::freshVariableName(larger, name), initial, isNumeric(typeOf(initial))});
        return larger.variables.back().id;
    });
}

Id Sketch::addValue(Id type, Variable variable) {
    return extendProject([&](Project& larger) {
        variable.id = larger.newId();
        variable.name = edits::freshValueName(larger, variable.name);
        if (variable.cells) {
            variable.cells->colour = edits::freshCellColour(larger);
        }
        (type == Id::None ? larger.variables : larger.classAt(type).attributes).push_back(variable);
        return variable.id;
    });
}

Id Sketch::addLives(const std::string& name, const Value& initial) {
    return mLives = addWorldVariable(name, initial);
}

void Sketch::keep(Project& target, Id card) const {
    target.pictures = mProject->pictures;
    target.sounds = mProject->sounds;
    const bool bringsLives = mLives != Id::None && target.findWorldVariable(mLives) == nullptr && !target.challenge;
    target.variables = mProject->variables;
    for (CharacterClass& type : target.classes) {
        if (const CharacterClass* own = mProject->findClass(type.id)) {
            type.attributes = own->attributes;
        }
    }
    target.nextId = std::max(target.nextId, mNextId);
    Branch before;
    for (Branch& branch : target.cardAt(card).branches) {
        if (branch.id == mBranch.id) {
            before = std::exchange(branch, mBranch);
        }
    }
    target.cardAt(card).learnt.clear();
    edits::provideFor(target, mOwner, mBranch, before);
    for (Scene& scene : mUnlaunched ? std::span(target.scenes) : std::span<Scene>()) {
        for (std::size_t index = 0; index < scene.placements->size(); ++index) {
            if (const Placement<Id>& one = (*scene.placements)[index];
                one.type == mOwner && one.rotation == mUnlaunched) {
                scene.placements.edit()[index].rotation = mSeen.at(Id::None).rotation;
            }
        }
    }
    if (bringsLives) {
        Sketch goal(std::make_shared<const Project>(target), directorId, 0, Id::None);
        goal.put(Clause::of(kinds::compare())
                     .set("variable", mLives)
                     .set("relation", std::string("lessOrEqual"))
                     .set("value", std::string("0")));
        goal.put(Clause::of(kinds::end()).set("outcome", std::string("lost")));
        goal.keepAsNewCard(target);
    }
    for (const Clause& action : mBranch.actions) {
        if (letsLeave(action.id) && !action.flag("own") && canLetLeave(action.reference("class"))) {
            edits::letLeaveAtEdge(target, action.reference("class"));
        }
    }
}

Id Sketch::keepAsNewCard(Project& target) const {
    const Id card{mNextId};
    std::vector<Card>& cards = target.classAt(mOwner).cards;
    cards.insert(cards.begin(), {.id = card, .frame = mFrame, .branches = {{.id = mBranch.id}}, .symmetry = mSymmetry});
    target.nextId = std::max(target.nextId, mNextId) + 1;
    keep(target, card);
    return card;
}

void Sketch::setFrame(Frame frame) {
    const Sketch old = *this;
    mFrame = frame;
    const double turned = old.frameAngle() - frameAngle();
    for (Clause& test : mBranch.conditions) {
        if (test.isSearch()) {
            const Point size = boxOf(test).size();
            const bool sideways = std::abs(Rotation(turned).sine()) > std::abs(Rotation(turned).cosine());
            test.setOffset(toFrame(old.toStage(test.offset())));
            test.set("width", sideways ? size.y : size.x).set("height", sideways ? size.x : size.y);
        } else if (test.is(kinds::facing()) && test.who() != Id::None) {
            test.set("angle", normalAngle(test.number("angle") + turned));
        }
    }
    for (const Figure& figure : old.figures()) {
        if (figure.fate == Figure::Fate::Created || figure.after.offset != figure.before.offset) {
            moveTo(figure.who, figure.after.offset);
        }
        if (figure.fate == Figure::Fate::Created || actionOn(figure.who, kinds::turn()) != nullptr) {
            const Clause* turn = old.actionOn(figure.who, kinds::turn());
            turnTo(figure.who, figure.after.rotation);
            // Keep a turn of 0, so that "face right" comes back when the frame is switched back.
            if (turn != nullptr && actionOn(figure.who, kinds::turn()) == nullptr) {
                put(Clause(*turn).set("angle", 0.0));
            }
        }
    }
}

void Sketch::setOwner(Id owner) {
    mOwner = owner;
    prune(*mProject, mOwner, mBranch);
}

Id Sketch::include(Id type, const Pose& seen) {
    const Id area = require(type, seen.offset);
    mSeen[area] = seen;
    return area;
}

Id Sketch::require(Id type, Point offset, Id from) {
    const double side = mProject->grid;
    Clause area = Clause::of(kinds::area()).set("class", type).set("who", from).set("width", side).set("height", side);
    if (mOwner == directorId && from == Id::None) {
        area.set("range", std::string("anywhere"));
    }
    return put(area.setOffset(toFrame(offset)));
}

Id Sketch::requireNobody(Point offset) {
    const Id area = require(rootClassId, offset);
    negate(area);
    return area;
}

void Sketch::setClass(Id area, Id type) {
    Clause clause = copyOf(area);
    clause.negated = clause.negated && !meansNobody(clause);
    put(clause.set("class", type));
}

void Sketch::placeArea(Id area, const Box& box) {
    const Point shift = box.centre() - copyOf(area).offset();
    std::set<Id> moved{area};
    for (Clause& inner : mBranch.conditions) {
        if (inner.isSearch() && moved.contains(inner.who())) {
            inner.setOffset(inner.offset() + shift);
            moved.insert(inner.id);
        }
    }
    put(copyOf(area).setOffset(box.centre()).set("width", box.size().x).set("height", box.size().y));
}

void Sketch::negate(Id condition) {
    Clause clause = copyOf(condition);
    clause.negated = !clause.negated;
    put(std::move(clause));
}

void Sketch::holdSteeringKeys() {
    for (Clause& condition : mBranch.conditions) {
        if (condition.has("key") && isSteeringKey(condition.text("key"))) {
            condition.set("when", std::string("held"));
        }
    }
}

Id Sketch::guardAgainst(Id type) const {
    const std::optional<Point> place = destination();
    const auto found = std::ranges::find_if(mBranch.conditions, [&](const Clause& area) {
        return area.isSearch() && area.negated && area.reference("class") == type && area.who() == Id::None &&
               area.text("range") == "area" && area.offset() == place;
    });
    return found == mBranch.conditions.end() ? Id::None : found->id;
}

void Sketch::setGuard(Id type, bool wanted) {
    const std::optional<Point> place = destination();
    if (const Id guard = guardAgainst(type); !wanted) {
        drop(guard);
    } else if (guard == Id::None && place) {
        Clause area = copyOf(require(type, {})).setOffset(*place);
        area.negated = true;
        if (mProject->bodyOf(mOwner).solid) {
            area.set("match", std::string("body"));
        }
        mGuards.insert(put(std::move(area)));
    }
}

void Sketch::moveTo(Id who, Point offset) {
    if (isCreated(who)) {
        put(copyOf(who).setOffset(toFrame(offset)));
        return;
    }
    const Point by = toFrame(offset - figure(who).value_or(Figure{}).before.offset);
    const bool moves = quantised(by.x) != 0 || quantised(by.y) != 0;
    putIf(moves, actionFor(who, kinds::move()).setOffset(by));
    moveGuards();
}

void Sketch::moveGuards() {
    const std::optional<Point> place = destination();
    for (Clause& area : mBranch.conditions) {
        if (place && mGuards.contains(area.id)) {
            area.setOffset(*place);
        }
    }
}

void Sketch::stay() {
    put(actionFor(Id::None, kinds::move()).setOffset({}).set("adds", false).set("over", 1.0));
}

void Sketch::turnTo(Id who, double rotation) {
    if (isCreated(who)) {
        put(copyOf(who).set("angle", normalAngle(rotation - frameAngle())));
        return;
    }
    const double by = signedAngle(rotation - poseBefore(who, {}).rotation);
    // The rule also applies to characters that face another way, so on the screen even "face right" is a real action
    // for one who faces right.
    putIf(by != 0 || mFrame == Frame::World,
          actionFor(who, kinds::turn()).set("angle", mFrame == Frame::FirstPerson ? by : normalAngle(rotation)));
    moveGuards();
}

void Sketch::launch() {
    const Point way = figures().front().after.offset;
    moveTo(Id::None, {});
    double& rotation = mSeen[Id::None].rotation;
    mUnlaunched = mUnlaunched.value_or(rotation);
    rotation = normalAngle(std::round(std::atan2(-way.y, way.x) * 180 / std::numbers::pi));
}

void Sketch::show(Id who, Id picture) {
    if (isCreated(who)) {
        put(copyOf(who).set("picture", picture));
        return;
    }
    putIf(!mSeen.contains(who) || mSeen.at(who).picture != picture,
          actionFor(who, kinds::show()).set("picture", picture));
}

void Sketch::remove(Id who) {
    if (isCreated(who)) {
        drop(who);
        return;
    }
    for (const Kind* kind : {&kinds::move(), &kinds::turn(), &kinds::show(), &kinds::become()}) {
        putIf(false, actionFor(who, *kind));
    }
    put(actionFor(who, kinds::remove()));
}

Id Sketch::create(Id type, Point offset) {
    const std::string where = mOwner == directorId ? "empty" : "beside";
    const Id made = put(Clause::of(kinds::create()).set("class", type).set("where", where).setOffset(toFrame(offset)));
    letLeave(made, mOwner != directorId && !mProject->isKindOf(type, mOwner) && !mProject->isKindOf(mOwner, type) &&
                       !mProject->bodyOf(type).solid);
    return made;
}

void Sketch::createAlongTop(Id creation, std::size_t scene) {
    Clause clause = copyOf(creation);
    const double height = std::max(1.0 * mProject->grid, mProject->bodyOf(clause.reference("class")).size.y);
    clause.set("where", std::string("area"))
        .set("width", 1.0 * mProject->grid * mProject->scenes.at(scene).columns)
        .set("height", height);
    letLeave(creation, !mProject->bodyOf(clause.reference("class")).solid);
    put(std::move(clause));
}

bool Sketch::canLetLeave(Id type) const {
    // A challenge's classes stay as the teacher made them.
    return !mProject->challenge && mProject->findClass(type) != nullptr && !mProject->lifetimeOf(type).leavesAtEdge &&
           std::ranges::count(mProject->scenes, Edges::Block, &Scene::edges) > 0;
}

void Sketch::letLeave(Id creation, bool leaves) {
    leaves ? static_cast<void>(mLeavers.insert(creation)) : static_cast<void>(mLeavers.erase(creation));
}

Id Sketch::dragIn(Id type, Point offset, bool isMade) {
    mDraggedIn = isMade ? create(type, offset) : require(type, offset);
    return mDraggedIn;
}

Id Sketch::put(Clause clause) {
    const Id id = clause.id == Id::None ? newId() : clause.id;
    clause.id = id;
    std::vector<Clause>& clauses = clause.kind->isCondition() ? mBranch.conditions : mBranch.actions;
    if (const auto place = std::ranges::find(clauses, id, &Clause::id); place != clauses.end()) {
        *place = std::move(clause);
    } else {
        clauses.push_back(std::move(clause));
    }
    prune(*mProject, mOwner, mBranch);
    return id;
}

void Sketch::drop(Id clause) {
    for (Clause& member : mBranch.conditions) {
        member.anyOf = member.anyOf == clause ? Id::None : member.anyOf;
    }
    for (std::vector<Clause>* clauses : {&mBranch.conditions, &mBranch.actions}) {
        std::erase_if(*clauses, [clause](const Clause& one) { return one.id == clause; });
    }
    prune(*mProject, mOwner, mBranch);
}

void Sketch::replace(Id missing, Id replacement) {
    mBranch = withReplacement(context(), missing, replacement);
}

Clause Sketch::copyOf(Id clause) const {
    const Clause* found = mBranch.find(clause);
    if (found == nullptr) {
        throw std::invalid_argument("The sketch has no such clause");
    }
    return *found;
}

bool Sketch::isCreated(Id who) const {
    const Clause* clause = mBranch.find(who);
    return clause != nullptr && clause->isCreation();
}

Clause Sketch::actionFor(Id who, const Kind& kind) const {
    const Clause* existing = actionOn(who, kind);
    return existing != nullptr ? *existing : Clause::of(kind).set("who", who);
}

void Sketch::putIf(bool wanted, Clause action) {
    if (wanted) {
        put(std::move(action));
    } else {
        drop(action.id);
    }
}

} // namespace mimica
