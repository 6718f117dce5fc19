#include "asmobj/xml/xerces.h"

#include "asmobj/xml/schemas.h"

#include <utf8.h>
#include <xercesc/framework/MemBufInputSource.hpp>
#include <xercesc/framework/XMLGrammarPoolImpl.hpp>
#include <xercesc/parsers/SAX2XMLReaderImpl.hpp>
#include <xercesc/sax/SAXParseException.hpp>
#include <xercesc/sax2/DefaultHandler.hpp>
#include <xercesc/util/Base64.hpp>

#include <memory>
#include <stdexcept>

namespace mimica::xml {
namespace {

using xercesc::XMLPlatformUtils;

/// Xerces keeps one grammar for each namespace. Neither format has a namespace, so one schema includes both.
constexpr std::string_view bothSchemas = R"(<schema xmlns="http://www.w3.org/2001/XMLSchema">
<include schemaLocation="asmobj.xsd"/><include schemaLocation="project.xsd"/></schema>)";

const XMLByte* bytesOf(std::string_view text) {
    return reinterpret_cast<const XMLByte*>(text.data());
}

class SchemaLoader : public xercesc::DefaultHandler {
public:
    xercesc::InputSource* resolveEntity(const XMLCh* /*publicId*/, const XMLCh* systemId) override {
        const std::string_view text = schemaText(toUtf8(systemId));
        return new xercesc::MemBufInputSource(bytesOf(text), text.size(), systemId);
    }

    void error(const xercesc::SAXParseException& cause) override { fatalError(cause); }

    void fatalError(const xercesc::SAXParseException& cause) override {
        throw std::logic_error("A built-in schema is broken: " + toUtf8(cause.getMessage()));
    }
};

class Library {
public:
    Library() {
        XMLPlatformUtils::Initialize();
        mGrammars = std::make_unique<xercesc::XMLGrammarPoolImpl>();
        SchemaLoader loader;
        xercesc::SAX2XMLReaderImpl reader(XMLPlatformUtils::fgMemoryManager, mGrammars.get());
        reader.setEntityResolver(&loader);
        reader.setErrorHandler(&loader);
        reader.loadGrammar(xercesc::MemBufInputSource(bytesOf(bothSchemas), bothSchemas.size(), u"mimica.xsd"),
                           xercesc::Grammar::SchemaGrammarType, true);
        mGrammars->lockPool();
    }

    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;

    ~Library() {
        mGrammars.reset();
        XMLPlatformUtils::Terminate();
    }

    [[nodiscard]] xercesc::XMLGrammarPool& pool() const { return *mGrammars; }

private:
    std::unique_ptr<xercesc::XMLGrammarPoolImpl> mGrammars;
};

const Library& startLibrary() {
    static const Library library;
    return library;
}

/// Copies a buffer that Xerces allocated, and frees it.
std::string takeBuffer(XMLByte* buffer, XMLSize_t size) {
    std::string bytes(buffer, buffer + size);
    XMLPlatformUtils::fgMemoryManager->deallocate(buffer);
    return bytes;
}

} // namespace

xercesc::XMLGrammarPool& grammars() {
    return startLibrary().pool();
}

std::string toUtf8(std::u16string_view text) {
    std::string result;
    try {
        utf8::utf16to8(text.begin(), text.end(), std::back_inserter(result));
    } catch (const utf8::invalid_utf16&) {
        // Only a message that quotes a broken file can hold half a character.
        result += "…";
    }
    return result;
}

std::string toBase64(std::string_view bytes) {
    startLibrary();
    XMLSize_t size = 0;
    XMLByte* buffer = xercesc::Base64::encode(bytesOf(bytes), bytes.size(), &size, XMLPlatformUtils::fgMemoryManager);
    std::string text = buffer == nullptr ? "" : takeBuffer(buffer, size);
    std::erase(text, '\n');
    return text;
}

std::optional<std::string> fromBase64(const std::string& text) {
    if (text.empty()) {
        return text;
    }
    startLibrary();
    XMLSize_t size = 0;
    XMLByte* buffer = xercesc::Base64::decode(bytesOf(text), &size, XMLPlatformUtils::fgMemoryManager);
    return buffer == nullptr ? std::nullopt : std::optional(takeBuffer(buffer, size));
}

} // namespace mimica::xml
