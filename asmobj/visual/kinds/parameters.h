#pragma once

#include "asmobj/model/build.h"
#include "asmobj/model/limits.h"
#include "asmobj/visual/kinds.h"
#include "asmobj/visual/translation.h"

/// The parameters that several kinds share.
namespace mimica::kinds::parameter {

inline Parameter who() {
    return {"who", Parameter::Type::Who, Id::None};
}

inline Parameter type() {
    return {"class", Parameter::Type::Class, rootClassId};
}

inline Parameter picture() {
    return {"picture", Parameter::Type::Picture, Id::None};
}

inline Parameter variable() {
    return {"variable", Parameter::Type::Variable, Id::None};
}

inline Parameter value() {
    return {"value", Parameter::Type::Text, std::string("1")};
}

inline Parameter distance(std::string_view name) {
    return {name, Parameter::Type::Number, 0.0, -limits::distance, limits::distance};
}

inline Parameter angle() {
    return {"angle", Parameter::Type::Number, 0.0, -360, 360};
}

/// It starts as the first choice.
inline Parameter choice(std::string_view name, std::vector<std::string_view> choices) {
    Parameter parameter{name, Parameter::Type::Choice, std::string(choices.front())};
    parameter.choices = std::move(choices);
    return parameter;
}

/// Each choice is the name of a standard function.
inline Parameter relation() {
    return choice("relation", {"equal", "less", "greater", "lessOrEqual", "greaterOrEqual"});
}

} // namespace mimica::kinds::parameter
