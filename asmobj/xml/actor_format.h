#pragma once

#include "asmobj/model/lens.h"
#include "asmobj/model/looks.h"
#include "asmobj/visual/project/motion.h"
#include "asmobj/xml/element.h"
#include "asmobj/xml/writer.h"

// The XML of a class's lifetime, camera, label, flip-book and animated values. Each reader takes the element of the
// class.

namespace mimica::xml {

[[nodiscard]] std::optional<Lifetime> readLifetime(const Element& type);
void write(Writer& writer, const std::optional<Lifetime>& lifetime);

[[nodiscard]] std::optional<Lens> readLens(const Element& type);
void write(Writer& writer, const std::optional<Lens>& lens);

[[nodiscard]] std::optional<Label> readLabel(const Element& type);
void write(Writer& writer, const std::optional<Label>& label);

[[nodiscard]] std::optional<FlipBook> readFlipBook(const Element& type);
void write(Writer& writer, const std::optional<FlipBook>& flipBook);

[[nodiscard]] std::vector<Motion> readMotions(const Element& type);
void write(Writer& writer, const std::vector<Motion>& motions);

} // namespace mimica::xml
