#include "asmobj/visual/translate/translate_motions.h"

#include "asmobj/formula/formula.h"
#include "asmobj/model/build.h"
#include "asmobj/model/class_table.h"
#include "asmobj/support/limits.h"
#include "asmobj/visual/check/motion_names.h"
#include "asmobj/visual/clauses/branch_context.h"
#include "asmobj/visual/clauses/motion_terms.h"
#include "asmobj/visual/project/locate.h"

#include <algorithm>

namespace mimica {
namespace {

using namespace build;

/// The values of an animated value's clock while it is not counting.
constexpr double unstarted = -1;
constexpr double stopped = -2;

void checkNumbers(const Motion& motion) {
    requireGoodName(motion.name, motion.source, motion.id);
    requireWithin("Part", static_cast<double>(motion.parts.size()), 1, 2, motion.source);
    requireWithin("over", motion.over, 1, limits::durationSteps, motion.source);
    for (const Cue& cue : {motion.starts, motion.stops}) {
        requireWithin("steps", cue.steps, 0, limits::durationSteps, motion.source);
    }
    for (const Motion::Part& part : motion.parts) {
        requireStorable(part.from, motion.source, motion.id);
        requireStorable(part.to, motion.source, motion.id);
    }
    if (motion.parts.size() == 2 && motion.parts[0].of == motion.parts[1].of) {
        fail(Problem::DuplicateName, {motion.parts[0].of}, motion.source, motion.id);
    }
}

/// Translates one animated value to its generated attributes and its rule.
class MotionWriter {
public:
    MotionWriter(const Project& project, const CharacterClass& owner, const Motion& motion)
        : mProject(project), mOwner(owner), mMotion(motion), mClock(hidden("clock")) {}

    void declareIn(std::vector<Variable>& attributes) const {
        attributes.push_back({.name = mClock.name, .initial = std::int64_t{-1}, .source = mMotion.source});
        for (std::size_t part = 0; !mMotion.hasStartValue && part < mMotion.parts.size(); ++part) {
            attributes.push_back({.name = keptStart(part).name, .initial = 0.0, .source = mMotion.source});
        }
    }

    [[nodiscard]] Rule rule() const {
        Rule running = conditional(signalled(false, mMotion.stops), named(firing({update(mClock, number(stopped))})),
                                   advance(false));
        Rule whole = conditional(call("greaterOrEqual", {mClock, number(0)}), std::move(running),
                                 conditional(begins(), advance(true)));
        setSourcePosition(whole, mMotion.source);
        return whole;
    }

private:
    [[nodiscard]] Expression hidden(const std::string& what) const {
        return location(selfName, "#" + what + " " + std::to_string(numberOf(mMotion.id)));
    }

    [[nodiscard]] Expression keptStart(std::size_t part) const { return hidden(part == 0 ? "start" : "second start"); }

    [[nodiscard]] Rule named(Rule rule) const {
        rule.id = mMotion.id;
        rule.label = mOwner.name + "." + mMotion.name;
        return rule;
    }

    [[nodiscard]] Expression signalled(bool starts, const Cue& cue) const {
        const auto received = [starts](Id motion) {
            return external("Received", {{"who", variable(selfName)}, {"message", signalFor(starts, motion)}});
        };
        return cue.when == Cue::When::Signal ? call("or", {received(mMotion.id), received(Id::None)})
                                             : received(mMotion.id);
    }

    [[nodiscard]] Expression begins() const {
        Expression bySignal = signalled(true, mMotion.starts);
        if (mMotion.starts.when == Cue::When::Signal) {
            return bySignal;
        }
        std::vector<Expression> due{call("equal", {mClock, number(unstarted)})};
        if (mMotion.starts.when == Cue::When::Steps) {
            due.push_back(call("greaterOrEqual",
                               {external("AgeOf", {{"who", variable(selfName)}}), number(mMotion.starts.steps)}));
        }
        return call("or", {allOf(std::move(due)), std::move(bySignal)});
    }

    [[nodiscard]] Expression formulaOf(const Motion::Part& part, const Expression& clock,
                                       const Expression& start) const {
        Result<Expression> formula = attempt([&] {
            return parseFormula(part.formula, [&](const std::string& name) {
                return name == "clock"   ? clock
                       : name == "start" ? start
                                         : valueNamed(mProject, mOwner.id, name == "current" ? part.of : name).value();
            });
        });
        if (!formula) {
            fail(formula.error().problem, formula.error().arguments, mMotion.source, mMotion.id);
        }
        return std::move(*formula);
    }

    /// The rule for one step of the animation. The clock advances in a firing of its own, so that a blocked move does
    /// not stop it.
    [[nodiscard]] Rule advance(bool isFirst) const {
        const Expression clock = isFirst ? number(1) : call("add", {mClock, number(1)});
        std::vector<Rule> changes;
        std::vector<Rule> notes;
        std::vector<Expression> arrivals;
        std::vector<Expression> journeys;
        for (std::size_t index = 0; index < mMotion.parts.size(); ++index) {
            const Motion::Part& part = mMotion.parts[index];
            const Expression target = valueNamed(mProject, mOwner.id, part.of).value();
            const Expression start = mMotion.hasStartValue ? number(part.from) : isFirst ? target : keptStart(index);
            const Expression change =
                mMotion.end == Motion::End::To ? call("subtract", {number(part.to), start}) : number(part.to);
            const Expression end = mMotion.end == Motion::End::To ? number(part.to) : call("add", {start, change});
            Expression value;
            if (mMotion.law == Motion::Law::Formula) {
                value = formulaOf(part, clock, start);
                if (mMotion.end != Motion::End::Open) {
                    const Expression beyond =
                        call("multiply", {call("sign", {change}), call("subtract", {value, end})});
                    arrivals.push_back(call("greaterOrEqual", {beyond, number(0)}));
                    journeys.push_back(call("notEqual", {change, number(0)}));
                    value = call("if", {call("greater", {beyond, number(0)}), end, value});
                }
            } else if (mMotion.end == Motion::End::Open) {
                value = call("add", {start, call("multiply", {change, clock})});
            } else {
                const Expression share = call("divide", {clock, number(mMotion.over)});
                arrivals = {call("greaterOrEqual", {clock, number(mMotion.over)})};
                const Expression gone =
                    call("multiply", {change, mMotion.law == Motion::Law::Eased ? eased(share) : share});
                value = call("if", {arrivals.front(), end, call("add", {start, gone})});
            }
            const Variable* declared = variableOf(mProject, mOwner.id, part);
            const bool isWhole = declared != nullptr && typeOf(declared->initial) == ValueType::Integer;
            changes.push_back(update(target, isWhole ? call("round", {value}) : value));
            if (isFirst && !mMotion.hasStartValue) {
                notes.push_back(update(keptStart(index), start));
            }
        }
        if (!journeys.empty()) {
            arrivals.push_back(call("or", std::move(journeys)));
        }
        std::vector<Expression> endings{arrivals.empty() ? constant(false) : allOf(std::move(arrivals))};
        if (mMotion.stops.when == Cue::When::Steps) {
            endings.push_back(call("greaterOrEqual", {clock, number(mMotion.stops.steps)}));
        }
        notes.push_back(update(mClock, call("if", {call("or", std::move(endings)), number(stopped), clock})));
        return block({named(firing(std::move(changes))), named(firing(std::move(notes)))});
    }

    const Project& mProject;
    const CharacterClass& mOwner;
    const Motion& mMotion;
    Expression mClock;
};

} // namespace

void addMotions(const Project& project, const CharacterClass& type, ClassDefinition& definition) {
    std::vector<Rule> rules;
    for (const Motion& motion : type.motions) {
        checkNumbers(motion);
        const MotionWriter writer(project, type, motion);
        writer.declareIn(definition.attributes);
        rules.push_back(writer.rule());
    }
    definition.rule.rules.insert(definition.rule.rules.begin(), rules.begin(), rules.end());
}

} // namespace mimica
