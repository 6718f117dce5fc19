#include "interpreter/builtins/externals.h"

#include "interpreter/builtins/cell_functions.h"
#include "interpreter/builtins/cell_values.h"
#include "interpreter/builtins/collisions.h"
#include "interpreter/builtins/neighbours.h"
#include "interpreter/builtins/pointer.h"
#include "interpreter/builtins/rectangular_area.h"
#include "interpreter/builtins/senses.h"
#include "interpreter/builtins/summaries.h"
#include "interpreter/state/agent_values.h"

#include <algorithm>
#include <stdexcept>

namespace mimica {

using Passing = ExternalParameter::Passing;

namespace {

bool isSound(const ExternalParameter& parameter) {
    const std::optional<Value>& fallback = parameter.fallback;
    if (fallback && !fits(typeOf(*fallback), parameter.type)) {
        return false;
    }
    switch (parameter.passing) {
    case Passing::ByValue:
        return true;
    case Passing::ByReference:
        return parameter.type == ValueType::Agent;
    default:
        return parameter.type == ValueType::String;
    }
}

} // namespace

AgentRef ExternalCall::agent(std::size_t place) const {
    return unpack(arguments[place]);
}

Externals Externals::standard() {
    Externals externals;
    externals.addSearch(rectangularAreaSignature(), rectangularArea);
    addNeighbourFunctions(externals);
    addCellFunctions(externals);
    addCellValueFunctions(externals);
    addSenses(externals);
    addPointerFunctions(externals);
    addCollisionFunctions(externals);
    addSummaries(externals);
    for (Implementation& body : externals.mBodies) {
        body.isStandard = true;
    }
    return externals;
}

void Externals::add(ExternalSignature signature, Getter getter) {
    put(std::move(signature), {.getter = std::move(getter)});
}

void Externals::addSearch(ExternalSignature signature, Search search) {
    put(std::move(signature), {.search = std::move(search)});
}

void Externals::put(ExternalSignature signature, Implementation body) {
    const auto references = std::ranges::count(signature.parameters, Passing::ByReference, &ExternalParameter::passing);
    const bool sound = body.search ? references == 1 && signature.result == ValueType::Boolean
                                   : references == 0 && signature.result != ValueType::Agent && body.getter;
    if (!sound || !std::ranges::all_of(signature.parameters, isSound)) {
        throw std::invalid_argument("The signature of " + signature.name + " does not suit its kind of function");
    }
    const auto index = static_cast<std::size_t>(
        std::ranges::find(mSignatures, signature.name, &ExternalSignature::name) - mSignatures.begin());
    mSignatures.resize(std::max(mSignatures.size(), index + 1));
    mBodies.resize(mSignatures.size());
    mSignatures[index] = std::move(signature);
    mBodies[index] = std::move(body);
}

} // namespace mimica
