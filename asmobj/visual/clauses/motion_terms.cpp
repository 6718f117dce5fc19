#include "asmobj/visual/clauses/motion_terms.h"

#include "asmobj/model/build.h"

namespace mimica {

using namespace build;

Expression signalFor(bool starts, Id motion) {
    const std::string signal(starts ? startSignal : stopSignal);
    return text(motion == Id::None ? signal : signal + " " + std::to_string(numberOf(motion)));
}

Rule unlessBusy(const Card& card, Expression isBusy, Rule rule) {
    isBusy.id = card.id;
    return conditional(call("not", {std::move(isBusy)}), std::move(rule));
}

Expression eased(const Expression& share) {
    return call("multiply", {share, share, call("subtract", {number(3), call("multiply", {number(2), share})})});
}

} // namespace mimica
