#pragma once

#include "asmobj/xml/element.h"

#include <xercesc/framework/XMLValidityCodes.hpp>
#include <xercesc/util/XMLExceptMsgs.hpp>

#include <optional>

// Turns an error that Xerces reports into a diagnostic for the author of the file. Xerces's codes say what is wrong.
// Its message is read only for a name or a bound that it quotes, since it gives those in no other way.

namespace mimica::xml {

struct Complaint {
    /// Set for a breach of the schema's structure, such as a missing attribute.
    xercesc::XMLValid::Codes structure = xercesc::XMLValid::NoError;
    /// Set for a value that its type does not allow, and for bytes that cannot be decoded.
    xercesc::XMLExcepts::Codes data = xercesc::XMLExcepts::NoError;
    std::string message;
    SourcePosition position;
    /// The innermost element that was open.
    std::string within;
    /// The attribute that holds the bad value. Empty if the value is the text of an element.
    std::string attribute;
};

/// For a file that is not well formed, of which Xerces had read `offset` bytes.
[[nodiscard]] Diagnostic explainMalformed(const Complaint& complaint, std::string_view bytes, std::size_t offset);

/// For a breach of the schema in `element`, which is in `parent` unless that is null.
[[nodiscard]] Diagnostic explainInvalid(const Complaint& complaint, const Element& element, const Element* parent);

} // namespace mimica::xml
