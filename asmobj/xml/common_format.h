#pragma once

#include "asmobj/model/syntax.h"
#include "asmobj/xml/element.h"
#include "asmobj/xml/writer.h"

// The parts that both formats write alike, as in schemas/common.xsd. `Ref` is Id or std::string.

namespace mimica::xml {

/// Reads the Body child of a class's element, if it has one.
[[nodiscard]] std::optional<Body> readBody(const Element& type);
void write(Writer& writer, const std::optional<Body>& body);

/// Reads the Data child of a world variable's element, if it has one.
[[nodiscard]] std::optional<DataColumn> readData(const Element& variable);
void write(Writer& writer, const std::optional<DataColumn>& data);

[[nodiscard]] std::optional<CellValue> readCellValue(const Element& variable);
void write(Writer& writer, const std::optional<CellValue>& cells);

[[nodiscard]] Picture readPicture(const Element& element);
void write(Writer& writer, const Picture& picture);

[[nodiscard]] Sound readSound(const Element& element);
void write(Writer& writer, const Sound& sound);

/// Reads the Place children of an element.
template <typename Ref>
[[nodiscard]] std::vector<Placement<Ref>> readPlacements(const Element& element);
template <typename Ref>
void writePlacements(Writer& writer, const std::vector<Placement<Ref>>& placements);

template <typename Ref>
[[nodiscard]] BasicScene<Ref> readScene(const Element& element);
template <typename Ref>
void write(Writer& writer, const BasicScene<Ref>& scene);

template <typename Ref>
[[nodiscard]] BasicLegendEntry<Ref> readLegendEntry(const Element& element);
template <typename Ref>
void write(Writer& writer, const BasicLegendEntry<Ref>& entry);

template <typename Part>
void writeAll(Writer& writer, const std::vector<Part>& parts) {
    for (const Part& part : parts) {
        write(writer, part);
    }
}

} // namespace mimica::xml
