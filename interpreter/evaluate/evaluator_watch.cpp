#include "interpreter/builtins/rectangular_area.h"
#include "interpreter/evaluate/evaluator.h"

#include <algorithm>

// The part of Evaluator that says why a condition failed.

namespace mimica {
namespace {

bool isCall(const Term& term, Function function) {
    return term.op == Term::Op::Standard && term.function == function;
}

void flatten(const Term& term, std::vector<Term>& conjuncts) {
    if (isCall(term, Function::And)) {
        std::ranges::for_each(term.arguments, [&](const Term& part) { flatten(part, conjuncts); });
    } else {
        conjuncts.push_back(term);
    }
}

Id firstId(const Term& term) {
    Id id = term.id;
    for (auto part = term.arguments.begin(); id == Id::None && part != term.arguments.end(); ++part) {
        id = firstId(*part);
    }
    return id;
}

/// A bound variable other than `this` that a term reads, or 0 if there is no such variable.
std::uint32_t boundSubject(const Term& term, std::span<const double> variables) {
    if (term.op == Term::Op::Variable || term.op == Term::Op::Attribute) {
        return variables[term.variable] == nobody ? 0 : term.variable;
    }
    std::uint32_t variable = 0;
    for (auto part = term.arguments.begin(); variable == 0 && part != term.arguments.end(); ++part) {
        variable = boundSubject(*part, variables);
    }
    return variable;
}

bool isComparison(const Term& term) {
    using enum Function;
    return std::ranges::any_of(std::array{Equal, Less, Greater, LessOrEqual, GreaterOrEqual},
                               [&](Function function) { return isCall(term, function); }) &&
           term.arguments[0].type != ValueType::Agent;
}

} // namespace

ConditionReading Evaluator::examine(const Term& condition) {
    std::vector<Term> conjuncts;
    flatten(condition, conjuncts);
    ConditionReading reading{.origin = mOrigin, .predicate = firstId(condition)};
    // Use a copy of the evaluator, since evaluating more than the rule did may fail where the rule would not.
    Evaluator probe = *this;
    static_cast<void>(attempt([&] {
        for (reading.passed = conjuncts.size();; --reading.passed) {
            probe.mWork = 0;
            if (const Goal prefix{std::span(conjuncts).first(reading.passed), nullptr}; probe.proceed(&prefix)) {
                break;
            }
        }
        reading.held = reading.passed == conjuncts.size();
        if (reading.held) {
            probe.outline(condition, reading);
        } else {
            // A part without an id belongs to the predicate before it.
            for (const Term& tested : std::span(conjuncts).first(reading.passed + 1)) {
                reading.predicate = firstId(tested) == Id::None ? reading.predicate : firstId(tested);
            }
            probe.blame(conjuncts[reading.passed], reading);
        }
    }));
    return reading;
}

void Evaluator::blame(const Term& failed, ConditionReading& reading) {
    outline(failed, reading);
    const auto accuse = [&](std::uint32_t variable) {
        if (variable != 0 && !isNewborn(agent(variable))) {
            reading.culprit = mState.id(agent(variable));
        }
    };
    accuse(boundSubject(failed, mVariables));
    const Term& plain = isCall(failed, Function::Not) ? failed.arguments[0] : failed;
    if (isComparison(plain)) {
        const auto valueOf = [this](const Term& side) { return mState.texts->decode(evaluate(side), side.type); };
        reading.sides = {valueOf(plain.arguments[0]), valueOf(plain.arguments[1])};
    }
    const std::size_t before = mark();
    mBeyondEdge = false;
    if (holds(plain) && mark() > before) {
        accuse(mBound[before]);
    }
    reading.beyondEdge = mBeyondEdge;
}

void Evaluator::outline(const Term& term, ConditionReading& reading) {
    const bool isArea = term.op == Term::Op::Search && mProgram.externals.isStandard(term.index) &&
                        mProgram.externals.signatures()[term.index].name == "RectangularArea";
    if (isArea && evaluate(term.arguments[0]) != nobody) {
        std::vector<double> arguments;
        std::ranges::transform(term.arguments, std::back_inserter(arguments),
                               [this](const Term& part) { return argument(part); });
        reading.areas.push_back(outlineOfArea({mProgram.classes, mState, mInput, arguments}));
    }
    std::ranges::for_each(term.arguments, [&](const Term& part) { outline(part, reading); });
}

} // namespace mimica
