#include "tests/reference/rules.h"

#include "interpreter/support/scoped_value.h"
#include "tests/reference/expressions.h"

#include <algorithm>

namespace mimica::reference {
namespace {

using Test = std::function<bool(const Expression&)>;

bool anywhereIn(const Expression& expression, const Test& test) {
    return test(expression) ||
           std::ranges::any_of(expression.arguments, [&](const Expression& part) { return anywhereIn(part, test); });
}

bool anywhereIn(const Rule& rule, const Test& test) {
    const auto inPart = [&](const auto& part) { return anywhereIn(part, test); };
    return std::ranges::any_of(rule.expressions, inPart) || std::ranges::any_of(rule.rules, inPart);
}

Test seeks(std::size_t variable) {
    return
        [=](const Expression& call) { return soughtBy(call) != nullptr && soughtBy(call)->meaning.index == variable; };
}

Test names(std::size_t variable) {
    return
        [=](const Expression& one) { return one.kind == Expression::Kind::Variable && one.meaning.index == variable; };
}

bool isEffect(const Rule& rule) {
    return std::ranges::count(std::array{Rule::Kind::Update, Rule::Kind::Add, Rule::Kind::Create, Rule::Kind::Remove,
                                         Rule::Kind::End, Rule::Kind::Command},
                              rule.kind) > 0;
}

class Runner {
public:
    Runner(const World& world, const Input& input, AgentNumber actor)
        : mWorld(world), mActor(actor), mEvaluator(world, input, actor) {}

    std::vector<reference::Firing> firings;

    /// `owner` is the class that the rule is written in.
    void runWhole(const Rule& rule, std::uint32_t owner) {
        const ScopedValue scope(mEvaluator.variables, {{mActor}});
        const ScopedValue inClass(mOwner, owner);
        const ScopedValue outside(mOpen, Open());
        run(rule);
    }

private:
    /// The ChooseRules that no search binds, each with its variable.
    using Picks = std::vector<std::pair<const Rule*, std::size_t>>;

    struct Open {
        std::optional<std::size_t> firing;
        /// Whether the open firing also absorbs any FiringRule inside it.
        bool isWhole = false;
    };

    void run(const Rule& rule, const Picks& picks = {}) {
        if (rule.kind == Rule::Kind::Choose) {
            mEvaluator.variables.push_back({0, rule.classIndex});
            Picks more = picks;
            if (const std::size_t variable = mEvaluator.variables.size() - 1; !anywhereIn(rule, seeks(variable))) {
                more.emplace_back(&rule, variable);
            }
            run(rule.rules[0], more);
            mEvaluator.variables.pop_back();
        } else if (rule.kind == Rule::Kind::Conditional) {
            runConditional(rule, picks);
        } else {
            pick(picks, [&] {
                const ScopedValue inside(mOpen, opened(rule));
                perform(rule);
                return true;
            });
        }
    }

    bool pick(std::span<const Picks::value_type> picks, const ExpressionEvaluator::Then& then) {
        if (picks.empty()) {
            return then();
        }
        const auto [rule, variable] = picks[0];
        return mEvaluator.choose(variable, mEvaluator.everyoneFor(variable), rule,
                                 [&] { return pick(picks.subspan(1), then); });
    }

    void runConditional(const Rule& rule, Picks picks) {
        const ExpressionEvaluator::Then then = [&] {
            run(rule.rules[0]);
            return true;
        };
        if (!pick(picks, [&] { return mEvaluator.solve(rule.expressions[0], then); }) && rule.rules.size() > 1) {
            std::erase_if(picks, [&](const auto& one) { return !anywhereIn(rule.rules[1], names(one.second)); });
            run(rule.rules[1], picks);
        }
    }

    /// Starts a firing if the rule opens one, and returns the firing that is open inside the rule.
    Open opened(const Rule& rule) {
        Open open{mOpen.firing, mOpen.isWhole || rule.kind == Rule::Kind::Firing || rule.kind == Rule::Kind::Create};
        const bool holdsEffect =
            isEffect(rule) || (rule.kind == Rule::Kind::Block && std::ranges::any_of(rule.rules, isEffect));
        if (rule.kind == Rule::Kind::Firing ? !mOpen.isWhole : holdsEffect && !mOpen.firing) {
            open.firing = firings.size();
            firings.push_back({mActor});
            ++mFits;
        }
        return open;
    }

    void act(const Rule& rule, AgentNumber who, std::vector<Value> values = {}) {
        firings[mOpen.firing.value()].effects.push_back({&rule, who, std::move(values)});
        ++mFits;
    }

    AgentNumber someone(const Expression& variable) {
        const AgentNumber who = std::get<AgentNumber>(mEvaluator.valueOf(variable));
        return who != 0 ? who : throw Error();
    }

    void perform(const Rule& rule) {
        switch (rule.kind) {
        case Rule::Kind::Update:
        case Rule::Kind::Add: {
            const Expression& place = rule.expressions[0];
            const AgentNumber who = place.arguments.empty() ? 0 : someone(place.arguments[0]);
            const ScopedValue forPose(mEvaluator.isForPose,
                                      !place.arguments.empty() && place.meaning.index <= slot::rotation);
            return act(rule, who, {mEvaluator.valueOf(rule.expressions[1])});
        }
        case Rule::Kind::Remove:
            return act(rule, someone(rule.expressions[0]));
        case Rule::Kind::End:
            return act(rule, 0);
        case Rule::Kind::Command: {
            const std::vector<Value> values = mEvaluator.argumentsOf(rule.expressions[0]);
            const bool hasAgent = !values.empty() && rule.expressions[0].arguments[0].parameter == "who";
            return act(rule, hasAgent ? std::get<AgentNumber>(values[0]) : 0, values);
        }
        case Rule::Kind::Create:
            mEvaluator.variables.push_back({-1 - std::ssize(firings[mOpen.firing.value()].effects),
                                            rule.inherited ? mWorld.agents.at(mActor).type : rule.classIndex});
            act(rule, mEvaluator.variables.back().who);
            run(rule.rules[0]);
            return mEvaluator.variables.pop_back();
        case Rule::Kind::ForAll:
            return runForAll(rule);
        case Rule::Kind::Select:
            return runSelect(rule);
        case Rule::Kind::Call:
            return call(rule);
        default:
            std::ranges::for_each(rule.rules, [this](const Rule& part) { run(part); });
        }
    }

    void runForAll(const Rule& rule) {
        const std::size_t variable = mEvaluator.variables.size();
        mEvaluator.variables.push_back({0, rule.classIndex});
        const Expression& which = rule.expressions[0];
        const Picks picks = anywhereIn(which, seeks(variable)) ? Picks() : Picks{{&rule, variable}};
        const auto search = [&](const ExpressionEvaluator::Then& note) {
            pick(picks, [&] { return mEvaluator.solve(which, note); });
        };
        for (const AgentNumber who : mEvaluator.collect(variable, search)) {
            mEvaluator.variables[variable].who = who;
            run(rule.rules[0]);
        }
        mEvaluator.variables.pop_back();
    }

    void runSelect(const Rule& rule) {
        std::vector<const Rule*> options;
        std::ranges::transform(rule.rules, std::back_inserter(options), [](const Rule& option) { return &option; });
        if (rule.selection == Selection::Turns && !options.empty()) {
            const Agent self = mActor == 0 ? Agent() : mWorld.agents.at(mActor);
            const auto period = static_cast<std::uint64_t>(mActor == 0 ? 1 : mWorld.bodyOf(self.type).period);
            return run(*options[(mWorld.step - self.born) / period % options.size()]);
        }
        const std::size_t before = mFits;
        for (std::size_t tried = 0; tried < options.size() && mFits == before; ++tried) {
            if (rule.selection == Selection::Random) {
                const auto left = static_cast<double>(options.size() - tried);
                std::swap(options[tried],
                          options[tried + static_cast<std::size_t>(mEvaluator.unit(&rule, tried) * left)]);
            }
            run(*options[tried]);
        }
    }

    void call(const Rule& rule) {
        const auto& ancestry =
            mWorld.program->classes[rule.inherited ? mOwner : mWorld.agents.at(mActor).type].ancestry;
        for (const std::uint32_t owner : std::span(ancestry).subspan(rule.inherited ? 1 : 0)) {
            for (const NamedRule& method : mWorld.program->environment.classes[owner].methods) {
                if (method.name == rule.method) {
                    return runWhole(method.rule, owner);
                }
            }
        }
    }

    const World& mWorld;
    AgentNumber mActor;
    ExpressionEvaluator mEvaluator;
    std::uint32_t mOwner = 0;
    Open mOpen;
    /// Counts firings and effects, so that a SelectRule can tell whether a rule fitted.
    std::size_t mFits = 0;
};

struct Numbering {
    std::map<const void*, std::uint64_t> places;
    std::uint64_t last = std::uint64_t{1} << 32U;

    void give(const void* part, Id id) { places[part] = id == Id::None ? ++last : numberOf(id); }

    void number(const Expression& call) {
        const std::array<std::string_view, 6> drawing{"random", "randomReal", "randomInteger",
                                                      "chance", "chanceFor",  "lowest"};
        if (soughtBy(call) != nullptr ||
            (call.kind == Expression::Kind::StandardCall && std::ranges::count(drawing, call.name) > 0)) {
            give(&call, call.id);
        }
        std::ranges::for_each(call.arguments, [this](const Expression& part) { number(part); });
    }

    void number(const Rule& rule) {
        if (rule.kind == Rule::Kind::Choose ||
            (rule.kind == Rule::Kind::Select && rule.selection == Selection::Random)) {
            give(&rule, rule.id);
        }
        std::ranges::for_each(rule.expressions, [this](const Expression& part) { number(part); });
        std::ranges::for_each(rule.rules, [this](const Rule& part) { number(part); });
    }
};

} // namespace

std::vector<reference::Firing> propose(const World& world, const Input& input, AgentNumber actor,
                                       Rule ClassDefinition::* rule) {
    Runner runner(world, input, actor);
    for (const std::uint32_t owner : world.program->classes[world.agents.at(actor).type].ancestry) {
        if (world.countsAs(world.agents.at(actor).type, owner)) {
            runner.runWhole(world.program->environment.classes[owner].*rule, owner);
        }
    }
    return runner.firings;
}

std::vector<reference::Firing> propose(const World& world, const Input& input, const Rule& rule) {
    Runner runner(world, input, 0);
    runner.runWhole(rule, 0);
    return runner.firings;
}

std::map<const void*, std::uint64_t> numberPlaces(const Environment& environment) {
    Numbering numbering;
    const auto numberNamed = [&](const NamedRule& named) { numbering.number(named.rule); };
    for (const ClassDefinition& type : environment.classes) {
        numbering.number(type.rule);
        if (type.imageRule) {
            numbering.number(*type.imageRule);
        }
        std::ranges::for_each(type.methods, numberNamed);
        numbering.number(type.earlyRule);
    }
    numbering.number(environment.initialState);
    numbering.number(environment.director);
    std::ranges::for_each(environment.sceneRules, numberNamed);
    for (const ClassDefinition& type : environment.classes) {
        std::ranges::for_each(type.starts, [&](const Rule& start) { numbering.number(start); });
    }
    return numbering.places;
}

} // namespace mimica::reference
