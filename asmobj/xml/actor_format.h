#pragma once

#include "asmobj/model/lens.h"
#include "asmobj/visual/project/motion.h"
#include "asmobj/xml/element.h"
#include "asmobj/xml/writer.h"

// What makes a class an actor or a camera. Each reads the children of a class's element.

namespace mimica::xml {

[[nodiscard]] std::optional<Lifetime> readLifetime(const Element& type);
void write(Writer& writer, const std::optional<Lifetime>& lifetime);

[[nodiscard]] std::optional<Lens> readLens(const Element& type);
void write(Writer& writer, const std::optional<Lens>& lens);

[[nodiscard]] std::vector<Motion> readMotions(const Element& type);
void write(Writer& writer, const std::vector<Motion>& motions);

} // namespace mimica::xml
