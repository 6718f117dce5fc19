#include "asmobj/visual/clauses/card_formula.h"

#include "asmobj/model/build.h"
#include "asmobj/visual/clauses/formula_names.h"

#include <algorithm>
#include <map>
#include <set>

namespace mimica {
namespace {

class CardFormula {
public:
    CardFormula(const BranchContext& context, const Clause& clause, std::string_view parameter)
        : mContext(context), mClause(clause), mParameter(parameter) {}

    [[nodiscard]] Expression resolve(Expression part, FormulaName::Use use) {
        if (part.kind == Expression::Kind::Variable) {
            std::optional<Expression> meaning = FormulaName::read(part.name, use).meaning(mContext, mClause);
            if (!meaning) {
                fail(Problem::UnknownName, {part.name});
            }
            return std::move(*meaning);
        }
        if (isSummaryCall(part)) {
            if (use == FormulaName::Use::Summed) {
                fail(Problem::BadFormula, {part.name + "(…)"});
            }
            return summary(part.name, part.arguments.front());
        }
        if (mParameter != "value" && (part.name.starts_with("random") || part.name == "chance")) {
            part.id = nextDrawId();
        }
        for (Expression& argument : part.arguments) {
            argument = resolve(std::move(argument), use);
        }
        return part;
    }

private:
    /// An id keys a draw. A number may be needed twice, as a distance is for x and y, and must then be drawn once. So
    /// each draw has an id that follows from its place on the card, far above the ids that projects use.
    [[nodiscard]] Id nextDrawId() {
        constexpr std::uint64_t first = std::uint64_t{1} << 30U;
        const std::vector<Parameter>& parameters = mClause.kind->parameters;
        const auto place = static_cast<std::uint64_t>(std::ranges::find(parameters, mParameter, &Parameter::name) -
                                                      parameters.begin());
        return static_cast<Id>(first +
                               ((std::uint64_t{numberOf(mClause.id)} * 32 + place) * 128 + mDraws++) % (first - 2));
    }

    [[nodiscard]] Expression summary(const std::string& function, const Expression& part) {
        const FormulaName sole = part.kind == Expression::Kind::Variable ? FormulaName::read(part.name) : FormulaName();
        const Variable* world = mContext.project.findWorldVariable(sole.id());
        if (world != nullptr && world->cells && sole.who == Id::None && function != "count") {
            return summaryOfCells(function, *world);
        }
        std::set<Id> crowds;
        for (const FormulaName& name : namesIn(part, FormulaName::Use::Summed)) {
            if (mContext.isCrowd(name.who)) {
                crowds.insert(name.who);
            }
        }
        if (crowds.size() > 1) {
            fail(Problem::BadFormula, {function + "(…)"});
        }
        Expression value = resolve(part, FormulaName::Use::Summed);
        if (const Variable* own = mContext.project.findAttribute(mContext.classOf(sole.who), sole.id());
            own != nullptr && typeOf(own->initial) == ValueType::Boolean) {
            value = build::call("if", {std::move(value), build::number(1), build::number(0)});
        }
        if (crowds.empty()) {
            return function == "count" ? build::number(1) : value;
        }
        const Id crowd = *crowds.begin();
        if (function == "mean" && (sole.value == "facing" || sole.value == "direction")) {
            const Expression mean = mContext.meanDirection(crowd, build::number(1024), value);
            return build::call("modulo", {mean, build::number(360)});
        }
        const Amount count(build::call(
            "count", {build::variable(BranchContext::nameOf(crowd)), mContext.search(*mContext.branch.find(crowd))}));
        if (function == "mean") {
            return (Amount(mContext.summary("sumOf", crowd, value)) / count.atLeast(1)).expression();
        }
        return function == "count" ? count.expression() : mContext.summary(function + "Of", crowd, value);
    }

    const BranchContext& mContext;
    const Clause& mClause;
    std::string_view mParameter;
    std::uint64_t mDraws = 0;
};

} // namespace

Expression translateCardFormula(const BranchContext& context, const Clause& clause, std::string_view parameter) {
    Result<Expression> formula = attempt([&] {
        return CardFormula(context, clause, parameter)
            .resolve(parseStored(clause.formula(parameter)), useOf(parameter));
    });
    if (!formula) {
        fail(formula.error().problem, formula.error().arguments, clause.source, clause.id);
    }
    return std::move(*formula);
}

Expression summaryOfCells(const std::string& function, const Variable& cells) {
    static const std::map<std::string, std::string> externals{
        {"mean", "CellMean"}, {"min", "CellMin"}, {"max", "CellMax"}};
    return function == "sum" ? build::worldVariable(cells.name)
                             : build::external(externals.at(function), {{"cells", build::text(cells.name)}});
}

} // namespace mimica
