#include "asmobj/visual/edit/offers.h"

#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/edit/guesses.h"
#include "asmobj/visual/edit/habits.h"
#include "asmobj/visual/edit/play_offers.h"

#include <algorithm>
#include <cmath>

namespace mimica {

namespace {

using enum Offer::Kind;

/// Takes back all that the rule says about the character at the actor's destination.
void forgetCovered(Sketch& sketch, const Figure& covered) {
    const Point beyond = sketch.toFrame(covered.before.offset + sketch.figures().front().after.offset);
    if (covered.who != Id::None && sketch.actionOn(covered.who, kinds::move()) != nullptr) {
        for (const Clause& area : std::vector(sketch.branch().conditions)) {
            if (isPlainArea(area) && area.negated && area.offset() == beyond) {
                sketch.drop(area.id);
            }
        }
    }
    if (covered.who != Id::None) {
        sketch.drop(covered.who);
    }
    sketch.setGuard(covered.type, false);
}

/// What is pushed is stopped by the actor's obstacles, and by another of its kind.
void push(Sketch& sketch, const Figure& covered) {
    const Point beyond = covered.before.offset + sketch.figures().front().after.offset;
    sketch.moveTo(sketch.include(covered.type, covered.before), beyond);
    std::vector<Id> obstacles = habits::obstaclesOf(sketch.project(), sketch.owner());
    std::erase(obstacles, covered.type);
    obstacles.push_back(covered.type);
    for (const Id obstacle : obstacles) {
        sketch.negate(sketch.require(obstacle, beyond));
    }
}

Clause ending(const char* outcome) {
    return Clause::of(kinds::end()).set("outcome", std::string(outcome));
}

class OfferFinder {
public:
    OfferFinder(const Sketch& sketch, const Surroundings& surroundings)
        : mSketch(sketch), mProject(sketch.project()), mSurroundings(surroundings), mFigures(sketch.figures()),
          mSteering(steeringAngleOf(sketch.branch())) {}

    std::vector<Offer> all() {
        offerForCovered();
        offerForDraggedIn();
        offerForKey();
        offerForTurn();
        offerForNeighbours();
        offerEndings();
        const auto isSteady = [](const Clause& one) {
            return one.is(kinds::goToPointer()) || one.is(kinds::facePointer()) || one.is(kinds::bounce());
        };
        if (!std::ranges::all_of(mSketch.branch().actions, isSteady) && !mSteering) {
            offerPace();
        }
        std::ranges::move(playOffersFor(mSketch, mSurroundings), std::back_inserter(mOffers));
        std::ranges::stable_sort(mOffers, {}, &Offer::kind);
        return std::move(mOffers);
    }

private:
    void offerForCovered() {
        const Point destination = mFigures.front().after.offset;
        const auto pictured = std::ranges::find_if(mFigures, [&](const Figure& one) {
            return one.who != Id::None && one.fate != Figure::Fate::Created && one.before.offset == destination;
        });
        const std::optional<Figure> covered = pictured != mFigures.end() ? *pictured : mSurroundings.covered;
        if (!covered || destination == Point{}) {
            return;
        }
        const auto add = [&](Offer::Kind kind, bool isTaken, void (*take)(Sketch&, const Figure&)) {
            mOffers.push_back({kind, covered->type, isTaken, [figure = *covered, isTaken, take](Sketch& sketch) {
                                   forgetCovered(sketch, figure);
                                   if (!isTaken) {
                                       take(sketch, figure);
                                   }
                               }});
        };
        add(Eat, covered->fate == Figure::Fate::Removed,
            [](Sketch& sketch, const Figure& one) { sketch.remove(sketch.include(one.type, one.before)); });
        add(Push, covered->after.offset != covered->before.offset, push);
        add(Stop, mSketch.guardAgainst(covered->type) != Id::None,
            [](Sketch& sketch, const Figure& one) { sketch.setGuard(one.type, true); });
    }

    /// It is about the character that was dragged in last, as long as nothing else has been done to it.
    void offerForDraggedIn() {
        const std::optional<Figure> figure = mSketch.draggedIn();
        const auto isAboutIt = [&](const Clause& action) { return action.who() == figure->who; };
        if (figure && std::ranges::none_of(mSketch.branch().actions, isAboutIt)) {
            const bool isMade = figure->fate == Figure::Fate::Created;
            for (const bool makes : {true, false}) {
                mOffers.push_back({makes ? Make : Require, figure->type, makes == isMade,
                                   [one = *figure, makes, isMade](Sketch& sketch) {
                                       if (makes != isMade) {
                                           sketch.drop(one.who);
                                           sketch.dragIn(one.type, one.before.offset, makes);
                                       }
                                   }});
            }
        }
        for (const Figure& made : mFigures) {
            if (made.fate == Figure::Fate::Created && mSketch.canLetLeave(made.type)) {
                const bool leaves = mSketch.letsLeave(made.who);
                mOffers.push_back({LeaveAtEdge, made.type, leaves,
                                   [who = made.who, leaves](Sketch& sketch) { sketch.letLeave(who, !leaves); }});
            }
        }
    }

    void offerForKey() {
        const bool isFourWay = mSketch.symmetry() == Symmetry::AnyDirection;
        // It stays on offer while it is on, so that it can be switched off again after the key has gone.
        if (mSteering || isFourWay) {
            offerSymmetry(AllKeys, Symmetry::AnyDirection);
        }
        if (!mSteering) {
            return;
        }
        const Figure& actor = mFigures.front();
        const Point step = project({1.0 * mProject.grid, 0}, *mSteering);
        const Clause* turn = mSketch.actionOn(Id::None, kinds::turn());
        const bool faces = turn != nullptr && actor.after.rotation == *mSteering;
        if (actor.fate == Figure::Fate::Stays && (actor.after.offset == Point{} || actor.after.offset == step)) {
            mOffers.push_back(
                {Face, Id::None, faces, [id = faces ? turn->id : Id::None, angle = *mSteering](Sketch& sketch) {
                     sketch.setFrame(Frame::World);
                     id == Id::None ? sketch.turnTo(Id::None, angle) : sketch.drop(id);
                 }});
            const bool goes = actor.after.offset == step;
            mOffers.push_back(
                {Go, Id::None, goes, [to = goes ? Point{} : step](Sketch& sketch) { sketch.moveTo(Id::None, to); }});
        }
    }

    void offerForTurn() {
        const Clause* turn = mSketch.actionOn(Id::None, kinds::turn());
        const bool turnsAside =
            turn != nullptr && mSketch.frame() == Frame::FirstPerson && std::fmod(turn->number("angle"), 180) != 0;
        if (mSteering ? std::fmod(*mSteering, 180) == 0 : turnsAside || mSketch.symmetry() == Symmetry::EitherSide) {
            offerSymmetry(EitherSide, Symmetry::EitherSide);
        }
        for (const Id obstacle :
             mSketch.destination() ? habits::obstaclesOf(mProject, mSketch.owner()) : std::vector<Id>()) {
            const bool isGuarded = mSketch.guardAgainst(obstacle) != Id::None;
            const auto isCovered = [&](const Offer& one) { return one.kind == Stop && one.about == obstacle; };
            if (std::ranges::none_of(mOffers, isCovered)) {
                mOffers.push_back({Guard, obstacle, isGuarded,
                                   [obstacle, isGuarded](Sketch& sketch) { sketch.setGuard(obstacle, !isGuarded); }});
            }
        }
    }

    void offerForNeighbours() {
        Id met = Id::None;
        for (const Clause& area : mSketch.branch().conditions) {
            if (isTouch(area) && mSketch.context().isSingle(area.id)) {
                mOffers.push_back({Touch, area.reference("class"), true, [area](Sketch& sketch) {
                                       sketch.put(Clause(area).set("range", std::string("area")));
                                   }});
                met = area.id;
            } else if (area.isSearch() && area.text("range") == "dropped" && mSketch.context().isSingle(area.id)) {
                met = area.id;
            } else if (isNeighbour(mSketch.context(), area) && !mSketch.destination()) {
                mOffers.push_back({Touch, area.reference("class"), false,
                                   [id = area.id](Sketch& sketch) { findByTouch(sketch, id); }});
                met = area.id;
            }
        }
        const std::size_t first = mOffers.size();
        if (met != Id::None) {
            offerRemoval(RemoveIt, met);
        }
        if (met != Id::None || isEvent()) {
            offerRemoval(Disappear, Id::None);
            offerClause(GoHome, Clause::of(kinds::goHome()));
            offerCounting(Score);
            offerCounting(LoseLife);
            offerClause(Lose, ending("lost"));
        }
        // Whoever picks what comes of a meeting means a collision, from whichever side.
        for (Offer& offer : std::span(mOffers).subspan(first)) {
            offer.toggle = [toggle = offer.toggle, takes = !offer.isTaken, met](Sketch& sketch) {
                toggle(sketch);
                if (takes && met != Id::None) {
                    findByTouch(sketch, met);
                }
            };
        }
        if (met == Id::None && !isEvent() &&
            std::ranges::count(std::span(mFigures).subspan(1), Figure::Fate::Removed, &Figure::fate) > 0) {
            offerCounting(Score);
        }
    }

    /// Whether the rule waits for a click on the actor, or for it to reach an edge.
    [[nodiscard]] bool isEvent() const {
        return !mProject.classAt(mSketch.owner()).label &&
               std::ranges::any_of(mSketch.branch().conditions, [](const Clause& one) {
                   return !one.negated && one.who() == Id::None && (one.is(kinds::edge()) || one.is(kinds::clicked()));
               });
    }

    void offerRemoval(Offer::Kind kind, Id who) {
        const Clause* removal = mSketch.actionOn(who, kinds::remove());
        const Id taken = removal == nullptr ? Id::None : removal->id;
        mOffers.push_back({kind, mSketch.context().classOf(who), taken != Id::None, [who, taken](Sketch& sketch) {
                               taken == Id::None ? sketch.remove(who) : sketch.drop(taken);
                           }});
    }

    /// Offers to add a point to the score, or to take away a life.
    void offerCounting(Offer::Kind kind) {
        constexpr std::int64_t usualLives = 3;
        const bool loses = kind == LoseLife;
        const std::string name = loses ? mSurroundings.livesName : mSurroundings.scoreName;
        // A score that only a label shows is still the score.
        const auto counter = std::ranges::find_if(mProject.variables, [&](const Variable& one) {
            return (one.shown || one.name == name) && one.isInput() && !one.holdsCharacter &&
                   isNumeric(typeOf(one.initial)) && habits::countsDown(mProject, one) == loses;
        });
        const Id variable = counter == mProject.variables.end() ? Id::None : counter->id;
        const std::vector<Clause>& actions = mSketch.branch().actions;
        const auto change = std::ranges::find_if(actions, [&](const Clause& one) {
            return one.is(kinds::change()) && one.reference("variable") == variable;
        });
        const Id taken = change == actions.end() ? Id::None : change->id;

        mOffers.push_back({kind, variable, taken != Id::None, [=](Sketch& sketch) {
                               if (taken != Id::None) {
                                   sketch.drop(taken);
                                   return;
                               }
                               const Id id = variable == Id::None ? (loses ? sketch.addLives(name, usualLives)
                                                                           : sketch.addWorldVariable(name))
                                                                  : variable;
                               sketch.put(Clause::of(kinds::change())
                                              .set("variable", id)
                                              .set("how", std::string(loses ? "subtract" : "add")));
                           }});
    }

    /// A rule that counts characters or tests a value, and does nothing else, is probably a goal.
    void offerEndings() {
        const Branch& branch = mSketch.branch();
        const bool tests = std::ranges::any_of(
            branch.conditions, [](const Clause& one) { return one.is(kinds::count()) || one.is(kinds::compare()); });
        if (tests && std::ranges::count(mOffers, Lose, &Offer::kind) == 0 &&
            std::ranges::count(branch.actions, &kinds::end(), &Clause::kind) == std::ssize(branch.actions)) {
            offerClause(Win, ending("won"));
            offerClause(Lose, ending("lost"));
        }
    }

    void offerPace() {
        if (const Clause* move = mSketch.actionOn(Id::None, kinds::move());
            move != nullptr && move->number("pace") > 0) {
            const bool isSlow = move->number("pace") < usualPace;
            mOffers.push_back({Slowly, Id::None, isSlow,
                               [slower = Clause(*move).set("pace", isSlow ? usualPace : usualPace / 4)](
                                   Sketch& sketch) { sketch.put(slower); }});
        } else if (mFigures.front().after.offset != Point{}) {
            offerClause(Slowly, Clause::of(kinds::every()));
        }
        const std::vector<Clause>& conditions = mSketch.branch().conditions;
        const auto chance = std::ranges::find(conditions, &kinds::chance(), &Clause::kind);
        const bool isGrouped = chance != conditions.end() && chance->anyOf != Id::None;
        const std::vector<Id> obstacles = habits::obstaclesOf(mProject, mSketch.owner());
        if (chance == conditions.end() || !mSketch.onlyTurns() || mSketch.frame() != Frame::FirstPerson ||
            obstacles.empty()) {
            offerClause(Sometimes, Clause::of(kinds::chance()).set("percent", 25.0));
            return;
        }
        mOffers.push_back({Sometimes, Id::None, true, [isGrouped, id = chance->id](Sketch& sketch) {
                               if (isGrouped) {
                                   turnWhenBlockedBy(sketch, Id::None);
                               }
                               sketch.drop(id);
                           }});
        mOffers.push_back({WhenBlocked, obstacles.front(), isGrouped,
                           [obstacle = isGrouped ? Id::None : obstacles.front()](Sketch& sketch) {
                               turnWhenBlockedBy(sketch, obstacle);
                           }});
    }

    void offerSymmetry(Offer::Kind kind, Symmetry symmetry) {
        const bool isTaken = mSketch.symmetry() == symmetry;
        mOffers.push_back(
            {kind, Id::None, isTaken, [isTaken, symmetry, steers = mSteering.has_value()](Sketch& sketch) {
                 sketch.setSymmetry(isTaken ? Symmetry::AsDrawn : symmetry);
                 // Keys turn with the pictures only in screen directions.
                 if (steers && !isTaken) {
                     sketch.setFrame(Frame::World);
                 }
             }});
    }

    /// Offers to add a clause, or to drop the one of its kind that the rule has.
    void offerClause(Offer::Kind kind, const Clause& clause) {
        const std::vector<Clause>& clauses =
            clause.kind->isCondition() ? mSketch.branch().conditions : mSketch.branch().actions;
        const auto found = std::ranges::find(clauses, clause.kind, &Clause::kind);
        const Id taken = found == clauses.end() ? Id::None : found->id;
        if (taken == Id::None || clause.kind->isCondition() || found->arguments == clause.arguments) {
            mOffers.push_back({kind, Id::None, taken != Id::None, [clause, taken](Sketch& sketch) {
                                   taken == Id::None ? static_cast<void>(sketch.put(clause)) : sketch.drop(taken);
                               }});
        }
    }

    const Sketch& mSketch;
    const Project& mProject;
    const Surroundings& mSurroundings;
    std::vector<Figure> mFigures;
    /// The direction of the rule's steering key.
    std::optional<double> mSteering;
    std::vector<Offer> mOffers;
};

} // namespace

std::vector<Offer> offersFor(const Sketch& sketch, const Surroundings& surroundings) {
    return OfferFinder(sketch, surroundings).all();
}

} // namespace mimica
