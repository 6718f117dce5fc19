#include "interpreter/learn/vocabulary.h"

#include "asmobj/visual/clauses/areas.h"
#include "asmobj/visual/clauses/kinds.h"
#include "interpreter/learn/branch_parts.h"
#include "interpreter/learn/costs.h"

#include <algorithm>

namespace mimica::learning {
namespace {

/// How far a cell is, as the longer and the shorter of its two distances. Turning and mirroring keep that.
using Ring = std::pair<int, int>;

std::set<std::pair<int, int>> cellsIn(Ring ring) {
    std::set<std::pair<int, int>> cells;
    for (const int far : {ring.first, -ring.first}) {
        for (const int near : {ring.second, -ring.second}) {
            cells.insert({{far, near}, {near, far}});
        }
    }
    return cells;
}

class VocabularyBuilder {
public:
    VocabularyBuilder(const Project& project, Id owner, Frame frame)
        : mProject(project), mOwner(owner), mFrame(frame) {}

    void notice(const Example& example) {
        const Situation& situation = example.situation;
        const Placement<Id>& actor = situation.actor();
        for (const Placement<Id>& other : std::span(situation.characters).subspan(1)) {
            noticeNeighbour(situation, other);
        }
        mKeys.insert(situation.held.begin(), situation.held.end());
        mOwnPictures.insert(actor.picture);
        for (const Setting<Id>& value : situation.values) {
            mOwnValues[value.attribute].insert(value.value);
        }
        for (const Setting<Id>& value : actor.settings) {
            if (mProject.findAttribute(mOwner, value.attribute) != nullptr) {
                mOwnValues[value.attribute].insert(value.value);
            }
        }
        if (example.kind != Example::Kind::Demonstration) {
            for (const Branch& hint :
                 partsOf(reframed(example.shown, example.frame, mFrame, situation, mProject.grid)).tests) {
                if (const std::optional<Point> cell = cellOf(hint)) {
                    mHints.emplace_back(*cell, hint.conditions.front().reference("class"));
                }
            }
        }
    }

    std::vector<Test> build() {
        addCells();
        for (const auto& [cell, type] : mHints) {
            addBothWays({areaAt(cell, type)}, costs::hinted);
        }
        for (const Id type : mTouched) {
            addBothWays({areaAt({1.0 * mProject.grid, 0}, type).set("range", std::string("touch"))}, costs::touch);
        }
        addKeys();
        for (const char* side : {"ahead", "any", "right", "top", "left", "bottom"}) {
            addBothWays({Clause::of(kinds::edge()).set("side", std::string(side))},
                        side == std::string_view("ahead") ? costs::edgeAhead : costs::edge);
        }
        for (const double angle : {0, 90, 180, 270}) {
            addBothWays({Clause::of(kinds::facing()).set("angle", angle)}, costs::facing);
        }
        for (const auto& [test, cost] : testsOfOne(mOwnPictures, mOwnValues, mOwner)) {
            addBothWays({test}, cost);
        }
        addTestsOfNeighbours();
        return std::move(mTests);
    }

private:
    using SeenValues = std::map<Id, std::set<std::string>>;

    void noticeNeighbour(const Situation& situation, const Placement<Id>& other) {
        const Point offset = offsetIn(situation, mProject.grid, other.position);
        const Point cells =
            unproject(offset, mFrame == Frame::World ? 0 : situation.actor().rotation) * (1.0 / mProject.grid);
        const auto [near, far] =
            std::minmax({std::abs(std::floor(cells.x + 0.5)), std::abs(std::floor(cells.y + 0.5))});
        const Point reach = (mProject.bodyOf(other.type).size + mProject.bodyOf(situation.actor().type).size) * 0.5;
        if (offset != Point{} && std::abs(offset.x) < reach.x && std::abs(offset.y) < reach.y) {
            mTouched.insert(other.type);
        }
        // The furthest cells count only straight ahead, behind and to the sides.
        if (far < sight || (far == sight && near == 0)) {
            mSeen[{static_cast<int>(far), static_cast<int>(near)}].insert(other.type);
        }
        if (far + near <= 1) {
            mTheirPictures[other.type].insert(other.picture);
            for (const Setting<Id>& value : other.settings) {
                mTheirValues[other.type][value.attribute].insert(value.value);
            }
        }
    }

    [[nodiscard]] Clause areaAt(Point offset, Id type) const {
        const double side = mProject.grid;
        return Clause::of(kinds::area()).set("class", type).set("width", side).set("height", side).setOffset(offset);
    }

    /// The clauses after the first are about the character that it finds.
    void addBothWays(std::vector<Clause> clauses, double cost, double breadth = 0) {
        for (std::uint32_t index = 0; index < clauses.size(); ++index) {
            clauses[index].id = Id{index + 1};
            if (index > 0) {
                clauses[index].set("who", clauses.front().id);
            }
        }
        mTests.push_back({{.conditions = clauses}, cost, breadth});
        clauses.front().negated = true;
        mTests.push_back({{.conditions = std::move(clauses)}, cost + costs::negation, breadth});
    }

    [[nodiscard]] double costOfCell(int x, int y) const {
        const int distance = std::abs(x) + std::abs(y);
        const double cost = costs::cell + costs::eachCellFurther * std::abs(distance - 1);
        if (mFrame == Frame::World) {
            return cost;
        }
        return cost - (x > 0 && y == 0 ? costs::ahead : 0) + (x < 0 ? costs::behind : 0);
    }

    void addCells() {
        for (const auto& [ring, types] : mSeen) {
            std::map<Id, double> prices;
            for (const Id type : types) {
                double price = 0;
                for (const CharacterClass* ancestor : mProject.ancestry(type)) {
                    const double own = ancestor->id == rootClassId ? costs::anybody : price;
                    double& known = prices.try_emplace(ancestor->id, own).first->second;
                    known = std::min(known, own);
                    price += costs::family;
                }
            }
            for (const auto& [x, y] : cellsIn(ring)) {
                for (const auto& [type, price] : prices) {
                    addBothWays({areaAt(Point{1.0 * x, 1.0 * y} * mProject.grid, type)}, costOfCell(x, y) + price,
                                price);
                }
            }
        }
    }

    void addKeys() {
        // A card that applies in any direction may be drawn with another key of the same set.
        for (const auto& keys : {arrowKeys, letterKeys}) {
            if (std::ranges::any_of(keys, [&](std::string_view key) { return mKeys.contains(std::string(key)); })) {
                std::ranges::for_each(keys, [&](std::string_view key) { mKeys.emplace(key); });
            }
        }
        for (const std::string& key : mKeys) {
            for (const std::string when : {"held", "pressed"}) {
                const bool isUsual = (when == "held") == isSteeringKey(key);
                addBothWays({Clause::of(kinds::key()).set("key", key).set("when", when)},
                            costs::key + (isUsual ? 0 : costs::negation));
                mTests.back().cost += costs::keyNotDown - costs::key;
            }
        }
    }

    /// Tests of one character's picture and values, for those that are not always the same.
    [[nodiscard]] std::vector<std::pair<Clause, double>> testsOfOne(const std::set<Id>& pictures,
                                                                    const SeenValues& values, Id type) const {
        constexpr std::size_t mostThresholds = 12;
        std::vector<std::pair<Clause, double>> tests;
        for (const Id picture : pictures.size() > 1 ? pictures : std::set<Id>()) {
            tests.emplace_back(Clause::of(kinds::shows()).set("picture", picture), costs::picture);
        }
        for (const auto& [id, texts] : values) {
            const Variable* variable = mProject.findWorldVariable(id);
            variable = variable != nullptr ? variable : mProject.findAttribute(type, id);
            // The places of a net have no variable in the project.
            if (variable == nullptr) {
                continue;
            }
            std::vector<Value> seen;
            for (const std::string& text : texts) {
                seen.push_back(parseValue(text, typeOf(variable->initial)).value_or(variable->initial));
            }
            std::ranges::sort(seen);
            const std::size_t stride = 1 + (seen.size() - 1) / mostThresholds;
            for (std::size_t index = 0; seen.size() > 1 && variable->isInput() && index < seen.size();
                 index += stride) {
                Clause test = Clause::of(kinds::compare()).set("variable", id).set("value", toText(seen[index]));
                const bool isNumber = isNumeric(typeOf(variable->initial));
                tests.emplace_back(test, costs::value + (isNumber ? costs::anybody : 0));
                if (isNumber && index > 0) {
                    tests.emplace_back(test.set("relation", std::string("greaterOrEqual")), costs::value);
                }
            }
        }
        return tests;
    }

    void addTestsOfNeighbours() {
        for (const auto& [type, pictures] : mTheirPictures) {
            for (const auto& [test, cost] : testsOfOne(pictures, mTheirValues[type], type)) {
                for (const auto& [x, y] :
                     std::array<std::pair<int, int>, 5>{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {0, 0}}}) {
                    addBothWays({areaAt(Point{1.0 * x, 1.0 * y} * mProject.grid, type), test},
                                costOfCell(x, y) + costs::aboutNeighbour + cost - costs::picture);
                }
            }
        }
    }

    const Project& mProject;
    Id mOwner;
    Frame mFrame;
    std::map<Ring, std::set<Id>> mSeen;
    std::set<Id> mTouched;
    std::set<std::string> mKeys;
    std::set<Id> mOwnPictures;
    /// These include the world's.
    SeenValues mOwnValues;
    std::map<Id, std::set<Id>> mTheirPictures;
    std::map<Id, SeenValues> mTheirValues;
    std::vector<std::pair<Point, Id>> mHints;
    std::vector<Test> mTests;
};

} // namespace

std::vector<Test> vocabularyOf(const Project& project, Id owner, Frame frame,
                               std::span<const Expectation> expectations) {
    VocabularyBuilder builder(project, owner, frame);
    for (const Expectation& expectation : expectations) {
        builder.notice(expectation.example);
    }
    return builder.build();
}

std::optional<Point> cellOf(const Branch& test) {
    const Clause& first = test.conditions.front();
    return isPlainArea(first) ? std::optional(first.offset()) : std::nullopt;
}

} // namespace mimica::learning
