#pragma once

#include "asmobj/xml/element.h"

// Turns what Xerces says about a file into what its author needs to know.

namespace mimica::xml {

struct Complaint {
    std::string message;
    SourcePosition position;
    /// The innermost element that was open.
    std::string within;
};

/// For a file that is not well formed, of which Xerces had read `offset` bytes.
[[nodiscard]] Diagnostic explainMalformed(const Complaint& complaint, std::string_view bytes, std::size_t offset);

/// For a breach of the schema in `element`, which is in `parent` unless that is null.
[[nodiscard]] Diagnostic explainInvalid(const Complaint& complaint, const Element& element, const Element* parent);

} // namespace mimica::xml
