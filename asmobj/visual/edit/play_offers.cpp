#include "asmobj/visual/edit/play_offers.h"

#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/edit/guesses.h"

#include <algorithm>

namespace mimica {
namespace {

class PlayOfferFinder {
public:
    PlayOfferFinder(const Sketch& sketch, const Surroundings& surroundings)
        : mSketch(sketch), mBranch(sketch.branch()), mSurroundings(surroundings) {}

    std::vector<Offer> all() {
        offerForLoneActor();
        offerClicks();
        offerEdge();
        offerDrop();
        offerForMeeting();
        offerLeap();
        offerForCreation();
        return std::move(mOffers);
    }

private:
    /// Offers to add a clause, or to drop it if the rule has it. It takes the place of another of its kind.
    void offer(Offer::Kind kind, const Clause& clause, Id about = Id::None) {
        const std::vector<Clause>& clauses = clause.kind->isCondition() ? mBranch.conditions : mBranch.actions;
        const auto found = std::ranges::find(clauses, clause.kind, &Clause::kind);
        const Id had = found == clauses.end() ? Id::None : found->id;
        const bool isTaken = had != Id::None && found->arguments == clause.arguments;
        mOffers.push_back({kind, about, isTaken, [clause, had, isTaken](Sketch& sketch) {
                               sketch.drop(had);
                               if (!isTaken) {
                                   sketch.put(clause);
                               }
                           }});
    }

    [[nodiscard]] static bool hasOnly(const std::vector<Clause>& clauses, std::initializer_list<const Kind*> kinds) {
        return std::ranges::all_of(clauses, [&](const Clause& one) { return std::ranges::count(kinds, one.kind) > 0; });
    }

    /// These cannot be shown by dragging, so they are on offer from the start.
    void offerForLoneActor() {
        using enum Offer::Kind;
        if (!mBranch.conditions.empty() ||
            !hasOnly(mBranch.actions, {&kinds::goToPointer(), &kinds::facePointer(), &kinds::bounce()}) || isLabel()) {
            return;
        }
        for (const auto& [kind, along] :
             {std::pair(FollowPointer, "both"), {FollowSideways, "x"}, {FollowUpAndDown, "y"}}) {
            offer(kind, Clause::of(kinds::goToPointer()).set("along", std::string(along)));
        }
        offer(FacePointer, Clause::of(kinds::facePointer()));
        offer(BounceOffEdges, Clause::of(kinds::bounce()));
    }

    [[nodiscard]] bool isLabel() const { return mSketch.project().classAt(mSketch.owner()).label.has_value(); }

    void offerClicks() {
        if (!hasOnly(mBranch.conditions, {&kinds::clicked()}) ||
            (mBranch.conditions.empty() && mSketch.destination())) {
            return;
        }
        offer(Offer::Kind::Clicked, Clause::of(kinds::clicked()));
        const std::vector<Scene>& scenes = mSketch.project().scenes;
        constexpr std::size_t mostScenes = 3;
        for (std::size_t ahead = 1; !mBranch.conditions.empty() && ahead < std::min(scenes.size(), mostScenes + 1);
             ++ahead) {
            const Id scene = scenes[(mSurroundings.scene + ahead) % scenes.size()].id;
            offer(Offer::Kind::NextScene, Clause::of(kinds::goToScene()).set("scene", scene), scene);
        }
    }

    /// Dragging the actor to an edge may have shown when something happens, and not a move.
    void offerEdge() {
        const Point place = mSketch.figures().front().after.offset;
        const Box& bounds = mSurroundings.bounds;
        const auto [gap, side] = std::min<std::pair<double, std::string>>({{place.x - bounds.low.x, "left"},
                                                                           {bounds.high.x - place.x, "right"},
                                                                           {place.y - bounds.low.y, "top"},
                                                                           {bounds.high.y - place.y, "bottom"}});
        if (mBranch.conditions.size() == 1 && mBranch.conditions.front().is(kinds::edge())) {
            offer(Offer::Kind::AtEdge, Clause(mBranch.conditions.front()));
        } else if (mBranch.conditions.empty() && place != Point{} && gap < mSketch.project().grid) {
            mOffers.push_back({Offer::Kind::AtEdge, Id::None, false,
                               [edge = Clause::of(kinds::edge()).set("side", side)](Sketch& sketch) {
                                   sketch.moveTo(Id::None, {});
                                   sketch.put(edge);
                               }});
        }
    }

    /// Dragging the actor onto somebody may have shown what the player is to do.
    void offerDrop() {
        const auto dropped = std::ranges::find_if(
            mBranch.conditions, [](const Clause& one) { return one.isSearch() && one.text("range") == "dropped"; });
        if (dropped != mBranch.conditions.end()) {
            mOffers.push_back(
                {Offer::Kind::DropOn, dropped->reference("class"), true, [area = *dropped](Sketch& sketch) {
                     sketch.drop(area.id);
                     sketch.moveTo(Id::None, sketch.toStage(area.offset()));
                 }});
        } else if (mSurroundings.covered && mBranch.conditions.empty()) {
            mOffers.push_back({Offer::Kind::DropOn, mSurroundings.covered->type, false,
                               [target = *mSurroundings.covered](Sketch& sketch) {
                                   sketch.moveTo(Id::None, {});
                                   sketch.put(Clause(*sketch.branch().find(sketch.include(target.type, target.before)))
                                                  .set("range", std::string("dropped")));
                               }});
        }
    }

    void offerForMeeting() {
        for (const Clause& area : mBranch.conditions) {
            if (!area.isSearch() || !mSketch.context().isSingle(area.id) || area.who() != Id::None) {
                continue;
            }
            if (area.text("range") == "dropped") {
                offer(Offer::Kind::Snap,
                      Clause::of(kinds::approach()).set("whom", area.id).set("way", std::string("onto")),
                      area.reference("class"));
                return;
            }
            if (isTouch(area) || (isPlainArea(area) && !mSketch.destination())) {
                offerBounce(area);
                return;
            }
        }
        if (mSurroundings.covered && mBranch.conditions.empty()) {
            mOffers.push_back({Offer::Kind::BounceOff, mSurroundings.covered->type, false,
                               [other = *mSurroundings.covered](Sketch& sketch) {
                                   bounceOff(sketch, sketch.include(other.type, other.before));
                                   sketch.moveTo(Id::None, {});
                               }});
        }
    }

    void offerBounce(const Clause& area) {
        const Clause* taken = mSketch.actionOn(Id::None, kinds::bounce());
        mOffers.push_back({Offer::Kind::BounceOff, area.reference("class"), taken != nullptr,
                           [had = taken == nullptr ? Id::None : taken->id, id = area.id](Sketch& sketch) {
                               had == Id::None ? bounceOff(sketch, id) : sketch.drop(had);
                           }});
    }

    void offerLeap() {
        const Clause* leap = mSketch.actionOn(Id::None, kinds::leap());
        const bool isOnKey = std::ranges::any_of(mBranch.conditions, [](const Clause& one) {
            return one.has("key") && (one.text("key") == "Space" || one.text("key") == "Up" || one.text("key") == "W");
        });
        if (leap != nullptr) {
            mOffers.push_back(
                {Offer::Kind::Leap, Id::None, true, [id = leap->id](Sketch& sketch) { sketch.drop(id); }});
        } else if (goesStraightUp(mSketch) || (isOnKey && mBranch.actions.empty())) {
            mOffers.push_back({Offer::Kind::Leap, Id::None, false, leapInstead});
        }
    }

    void offerForCreation() {
        const auto made = std::ranges::find_if(mBranch.actions, &Clause::isCreation);
        if (made == mBranch.actions.end() || !hasOnly(mBranch.conditions, {&kinds::every(), &kinds::chance()})) {
            return;
        }
        const bool isInArea = made->text("where") == "area";
        mOffers.push_back({Offer::Kind::AlongTop, made->reference("class"), isInArea,
                           [create = *made, isInArea, scene = mSurroundings.scene](Sketch& sketch) {
                               isInArea
                                   ? static_cast<void>(sketch.put(Clause(create).set("where", std::string("beside"))))
                                   : sketch.createAlongTop(create.id, scene);
                           }});
        offer(Offer::Kind::EverySecond, Clause::of(kinds::every()).set("unit", std::string("seconds")));
    }

    const Sketch& mSketch;
    const Branch& mBranch;
    const Surroundings& mSurroundings;
    std::vector<Offer> mOffers;
};

} // namespace

std::vector<Offer> playOffersFor(const Sketch& sketch, const Surroundings& surroundings) {
    return PlayOfferFinder(sketch, surroundings).all();
}

} // namespace mimica
