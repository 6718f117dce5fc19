#include "asmobj/visual/clauses/areas.h"

namespace mimica {

Box boxOf(const Clause& area) {
    return Box::around(area.offset(), {area.number("width"), area.number("height")});
}

bool meansNobody(const Clause& area) {
    return area.negated && area.reference("class") == rootClassId && area.text("amount") == "some";
}

bool isPlainArea(const Clause& clause) {
    return clause.isSearch() && clause.text("range") == "area" && clause.text("amount") == "some";
}

} // namespace mimica
