#include "asmobj/visual/clauses/formula_names.h"

#include "asmobj/formula/formula.h"

namespace mimica {

std::vector<FormulaName> namesIn(const Clause& clause) {
    std::vector<FormulaName> names;
    const auto note = [&](const std::string& stored) {
        names.push_back(FormulaName::read(stored));
        return stored;
    };
    // A formula that cannot be read at all is reported by the translation.
    if (hasFormula(clause)) {
        static_cast<void>(attempt([&] { return renameInFormula(clause.text("value"), note); }));
    }
    return names;
}

} // namespace mimica
