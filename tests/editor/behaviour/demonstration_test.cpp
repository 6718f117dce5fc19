#include "asmobj/visual/edit/edits.h"
#include "editor/assets/pictures/picture_files.h"
#include "editor/behaviour/teach/trial.h"
#include "editor/core/document/document.h"
#include "interpreter/start.h"
#include "interpreter/step.h"
#include "tests/editor/support/cast_of.h"
#include "tests/support/catch.h"

#include <random>

using namespace mimica;
using namespace mimica::test;

namespace {

constexpr Point origin{315, 315};

/// A character as the user sees it, which knows nothing of rules. Its position is from the actor's.
struct Seen {
    Id type = Id::None;
    Pose pose;
};

/// A random demonstration: the stage before and after, and the rule that is inferred from acting it out.
class Example {
public:
    explicit Example(unsigned seed) : mRandom(seed), mProject(Project::blank("Scene")) {
        mProject.scenes[0].columns = mProject.scenes[0].rows = 21;
        for (const char* name : {"Actor", "Apple", "Box", "Cat", "Dust"}) {
            mTypes.push_back(edits::addClass(mProject, name, rootClassId));
        }
        mPicture = edits::addPicture(mProject, libraryPictures().front());
        for (int column = -3; column <= 3; ++column) {
            for (int row = -3; row <= 3; ++row) {
                if (column != 0 || row != 0) {
                    mFreeCells.insert(mFreeCells.begin() + below(static_cast<int>(mFreeCells.size()) + 1),
                                      Point{30.0 * column, 30.0 * row});
                }
            }
        }
        mBefore.push_back({mTypes[0], {{}, angle()}});
        for (int count = below(4); count > 0; --count) {
            mBefore.push_back({otherType(), {freeCell(), angle()}});
        }
        demonstrate();
    }

    [[nodiscard]] Frame frame() const { return mFrame; }

    /// Runs the rule for a step, with everything turned by `turned`.
    void check(double turned, bool withNeighbours) {
        CAPTURE(turned, withNeighbours);
        std::vector<Seen> before = mBefore;
        std::vector<Seen> after = mAfter;
        for (std::size_t index = 0; withNeighbours && index < mFreeCells.size(); ++index) {
            before.push_back({otherType(), {mFreeCells[index], angle()}});
            after.push_back(before.back());
        }
        for (std::size_t index = 0; withNeighbours && index < mBefore.size(); ++index) {
            before.push_back({mTypes.back(), mBefore[index].pose});
            after.push_back(before.back());
        }
        const ProgramPtr program = programOf(staged(mTaught, before, turned)).value();
        State state = start(*program, SeededChance(1)).value();
        REQUIRE(step(*program, state, {}, SeededChance(1)));
        std::vector<Standing> got = castOf(*program, state);
        REQUIRE(got.size() == after.size());

        const ProgramPtr shown = programOf(staged(mProject, after, turned)).value();
        for (const Standing& wanted : castOf(*shown, start(*shown, SeededChance(1)).value())) {
            const auto match = std::ranges::find_if(got, [&](const Standing& one) {
                const Point off = one.position - wanted.position;
                return one.type == wanted.type && one.picture == wanted.picture && std::hypot(off.x, off.y) < 0.01 &&
                       std::abs(signedAngle(one.rotation - wanted.rotation)) < 0.001;
            });
            CAPTURE(wanted);
            REQUIRE(match != got.end());
            got.erase(match);
        }
    }

    /// With someone on a cell that was shown to be empty, or without someone who was there, nothing happens.
    void checkThatConditionsMatter() {
        std::vector<std::vector<Seen>> stages;
        for (const Point cell : mEmptyCells) {
            stages.emplace_back(mBefore).push_back({otherType(), {cell}});
        }
        if (mBefore.size() > 1) {
            stages.emplace_back(mBefore).pop_back();
        }
        for (const std::vector<Seen>& stage : stages) {
            const ProgramPtr program = programOf(staged(mTaught, stage, 0)).value();
            State state = start(*program, SeededChance(1)).value();
            const std::vector<Standing> before = castOf(*program, state);
            REQUIRE(step(*program, state, {}, SeededChance(1)));
            CHECK(castOf(*program, state) == before);
        }
    }

private:
    int below(int count) { return static_cast<int>(mRandom() % static_cast<unsigned>(count)); }
    double angle() { return below(5) == 0 ? below(360) : 45 * below(8); }
    Id otherType() { return mTypes.at(1 + static_cast<std::size_t>(below(3))); }
    Point anyPlace() {
        return below(5) == 0 ? Point{below(181) - 90.0, below(181) - 90.0} : Point{below(7) - 3.0, below(7) - 3.0} * 30;
    }
    Point freeCell() {
        const Point cell = mFreeCells.back();
        mFreeCells.pop_back();
        return cell;
    }

    static Project staged(Project project, const std::vector<Seen>& cast, double turned) {
        for (const Seen& one : cast) {
            project.scenes[0].placements.edit().push_back({one.type, origin + Rotation(turned).apply(one.pose.offset),
                                                           normalAngle(one.pose.rotation + turned), one.pose.picture});
        }
        return project;
    }

    void demonstrate() {
        const auto project = std::make_shared<const Project>(staged(mProject, mBefore, 0));
        const ProgramPtr program = programOf(*project).value();
        const Demonstration stage{project, project, program, start(*program, SeededChance(1)).value(), 1};
        Sketch sketch = stage.blankSketch();
        for (int count = below(3); count > 0; --count) {
            mEmptyCells.push_back(freeCell());
            sketch.requireNobody(mEmptyCells.back());
        }
        for (std::size_t index = 0; index < mBefore.size(); ++index) {
            const Figure figure = stage.bystander(index + 1).figure;
            actOn(sketch, index == 0 ? Id::None : sketch.include(figure.type, figure.before), mBefore[index]);
        }
        for (int count = below(3); count > 0; --count) {
            const Seen made{otherType(), {anyPlace(), sketch.frameAngle()}};
            actOn(sketch, sketch.create(made.type, made.pose.offset), made);
        }
        CHECK(tryOut(stage, sketch, 1).value().asShown);
        mFrame = sketch.frame();
        mTaught = mProject;
        sketch.keepAsNewCard(mTaught);
    }

    /// Several gestures, of which only the net change counts, with changes of mind about the frame between them.
    void actOn(Sketch& sketch, Id who, Seen seen) {
        for (int count = below(5); count > 0; --count) {
            if (const int gesture = below(8); gesture < 3) {
                sketch.moveTo(who, seen.pose.offset = anyPlace());
            } else if (gesture < 5) {
                sketch.turnTo(who, seen.pose.rotation = angle());
            } else if (gesture < 6) {
                sketch.show(who, seen.pose.picture = below(2) == 0 ? mPicture : Id::None);
            } else {
                sketch.setFrame(gesture == 6 ? Frame::World : Frame::FirstPerson);
            }
        }
        if (below(6) == 0) {
            sketch.remove(who);
        } else {
            mAfter.push_back(seen);
        }
    }

    std::mt19937 mRandom;
    Project mProject;
    Project mTaught;
    Frame mFrame = Frame::FirstPerson;
    /// The actor's, three that take part, and one that never does.
    std::vector<Id> mTypes;
    Id mPicture = Id::None;
    std::vector<Point> mFreeCells;
    std::vector<Point> mEmptyCells;
    std::vector<Seen> mBefore;
    std::vector<Seen> mAfter;
};

void checkExamples(unsigned count) {
    std::map<Frame, unsigned> frames;
    for (unsigned seed = 1; seed <= count; ++seed) {
        CAPTURE(seed);
        Example example(seed);
        ++frames[example.frame()];
        example.check(0, false);
        example.check(0, true);
        example.checkThatConditionsMatter();
        if (example.frame() == Frame::FirstPerson) {
            for (const double turned : {45U, 90U, 135U, 180U, 225U, 270U, 315U, seed % 360}) {
                example.check(turned, false);
                example.check(turned, true);
            }
        }
    }
    CHECK(frames[Frame::FirstPerson] > count / 5);
    CHECK(frames[Frame::World] > count / 5);
}

} // namespace

TEST_CASE("A demonstrated rule reproduces its demonstration among neighbours and at every facing") {
    checkExamples(400);
}

TEST_CASE("Many more demonstrated rules reproduce their demonstrations", "[.][soak]") {
    checkExamples(4000);
}
