#include "asmobj/xml/parser.h"

#include "asmobj/support/limits.h"
#include "asmobj/xml/complaints.h"
#include "asmobj/xml/element_counter.h"
#include "asmobj/xml/schemas.h"
#include "asmobj/xml/xerces.h"

#include <xercesc/framework/MemBufInputSource.hpp>
#include <xercesc/parsers/SAX2XMLReaderImpl.hpp>
#include <xercesc/sax/Locator.hpp>
#include <xercesc/sax2/Attributes.hpp>
#include <xercesc/sax2/DefaultHandler.hpp>
#include <xercesc/validators/DTD/DTDElementDecl.hpp>
#include <xercesc/validators/schema/SchemaElementDecl.hpp>

namespace mimica::xml {
namespace {

using xercesc::XMLUni;

/// No schema is applied to PNML, of which each tool has its own dialect.
enum class Dialect : std::uint8_t { Own, Pnml };

bool isRoot(std::string_view name) {
    return name == projectRoot || name == environmentRoot;
}

SourcePosition positionAt(XMLFileLoc line, XMLFileLoc column) {
    return {static_cast<std::uint32_t>(std::max<XMLFileLoc>(line, 1)),
            static_cast<std::uint32_t>(std::max<XMLFileLoc>(column, 1))};
}

/// The name of the first attribute whose value its type refuses. Xerces's own report does not say which one it is.
std::string refusedAttribute(const xercesc::XMLElementDecl& declaration,
                             const xercesc::RefVectorOf<xercesc::XMLAttr>& attributes, XMLSize_t count) {
    if (declaration.getObjectType() != xercesc::XMLElementDecl::Schema) {
        return {};
    }
    for (XMLSize_t index = 0; index < count; ++index) {
        const xercesc::XMLAttr& attribute = *attributes.elementAt(index);
        const xercesc::SchemaAttDef* definition =
            static_cast<const xercesc::SchemaElementDecl&>(declaration)
                .getAttDef(attribute.getName(), static_cast<int>(attribute.getURIId()));
        try {
            if (definition != nullptr && definition->getDatatypeValidator() != nullptr) {
                definition->getDatatypeValidator()->validate(attribute.getValue());
            }
        } catch (const xercesc::XMLException&) {
            return toUtf8(attribute.getQName());
        }
    }
    return {};
}

class TreeBuilder : public xercesc::DefaultHandler {
public:
    TreeBuilder(std::string_view bytes, Dialect dialect, const xercesc::SAX2XMLReader& reader)
        : mBytes(bytes), mDialect(dialect), mReader(reader) {}

    [[nodiscard]] SourcePosition here() const {
        return mLocator == nullptr ? SourcePosition{1, 1}
                                   : positionAt(mLocator->getLineNumber(), mLocator->getColumnNumber());
    }

    [[nodiscard]] Element takeRoot() {
        requireNoComplaint(mRoot, nullptr);
        return std::move(mRoot);
    }

    void setDocumentLocator(const xercesc::Locator* locator) override { mLocator = locator; }

    void startElement(const XMLCh* uri, const XMLCh* localName, const XMLCh* /*qualifiedName*/,
                      const xercesc::Attributes& attributes) override {
        Element element{.name = toUtf8(localName), .source = {mOpen.empty() ? here() : mNextTag}};
        element.attributes.reserve(attributes.getLength());
        for (XMLSize_t index = 0; index < attributes.getLength(); ++index) {
            element.attributes.emplace_back(toUtf8(attributes.getQName(index)), toUtf8(attributes.getValue(index)));
        }
        if (mOpen.empty() && mDialect == Dialect::Own) {
            requireKnownFormat(element, toUtf8(uri));
        } else if (mOpen.empty() && element.name != "pnml") {
            fail(Problem::NotANet, {}, element.source);
        }
        requireNoComplaint(element, mOpen.empty() ? nullptr : &mOpen.back());
        if (std::ssize(mOpen) >= limits::xmlDepth) {
            fail(Problem::NestedTooDeeply, {std::to_string(limits::nesting)}, element.source);
        }
        isPlacement(element) ? mElementCounter.addPlacement(element)
                             : mElementCounter.add(element, mOpen.empty() ? nullptr : &mOpen.back());
        mOpen.push_back(std::move(element));
        mText.clear();
        mNextTag = here();
    }

    void endElement(const XMLCh* /*uri*/, const XMLCh* /*localName*/, const XMLCh* /*qualifiedName*/) override {
        Element element = std::move(mOpen.back());
        mOpen.pop_back();
        element.text = toUtf8(mText);
        mText.clear();
        requireNoComplaint(element, mOpen.empty() ? nullptr : &mOpen.back());
        if (mOpen.empty()) {
            mRoot = std::move(element);
        } else if (isPlacement(element)) {
            mOpen.back().placements.push_back(readPlacement(element));
            mElementCounter.forget(element.children.size());
        } else {
            mOpen.back().children.push_back(std::move(element));
        }
        mNextTag = here();
    }

    void characters(const XMLCh* text, XMLSize_t length) override {
        mText.append(text, length);
        mNextTag = here();
    }

    void ignorableWhitespace(const XMLCh* /*text*/, XMLSize_t /*length*/) override { mNextTag = here(); }
    void comment(const XMLCh* /*text*/, XMLSize_t /*length*/) override { mNextTag = here(); }

    /// The complaint is thrown only at the end of its tag, since a file that is cut short, of another kind or of a
    /// newer format explains it better.
    void noteInvalid(Complaint complaint) {
        if (!mComplaint) {
            mComplaint = std::move(complaint);
            mComplaint->within = mOpen.empty() ? "" : mOpen.back().name;
        }
    }

    /// Null unless a complaint waits for the end of its tag.
    [[nodiscard]] Complaint* complaint() { return mComplaint ? &*mComplaint : nullptr; }

    [[noreturn]] void failMalformed(const Complaint& complaint) const {
        const bool rootClosed = !mRoot.name.empty();
        throw Failure(explainMalformed(complaint, mBytes, rootClosed ? 0 : mReader.getSrcOffset()));
    }

private:
    static void requireKnownFormat(const Element& root, const std::string& uri) {
        if (!isRoot(root.name)) {
            fail(Problem::WrongKindOfFile, {root.name}, root.source);
        }
        if (!uri.empty()) {
            fail(Problem::WrongKindOfFile, {root.name + " xmlns=\"" + uri + "\""}, root.source);
        }
        const std::optional<Value> version = parseValue(root.string("version"), ValueType::Real);
        if (version && std::get<double>(*version) > formatVersion) {
            fail(Problem::NewerFormat, {root.string("version"), std::to_string(formatVersion)}, root.source);
        }
    }

    [[nodiscard]] bool isPlacement(const Element& element) const {
        return element.name == "Place" && mDialect == Dialect::Own;
    }

    void requireNoComplaint(const Element& element, const Element* parent) const {
        if (mComplaint) {
            throw Failure(explainInvalid(*mComplaint, element, parent));
        }
    }

    std::string_view mBytes;
    Dialect mDialect;
    const xercesc::SAX2XMLReader& mReader;
    const xercesc::Locator* mLocator = nullptr;
    /// Xerces reports where a tag ends; it begins where the thing before it ended.
    SourcePosition mNextTag;
    std::vector<Element> mOpen;
    std::u16string mText;
    Element mRoot;
    ElementCounter mElementCounter;
    std::optional<Complaint> mComplaint;
};

/// Listens one level below SAX2, which gives no error codes, and says nothing about a DOCTYPE that declares nothing.
class Reader : public xercesc::SAX2XMLReaderImpl {
public:
    Reader(std::string_view bytes, Dialect dialect, xercesc::XMLGrammarPool& pool)
        : SAX2XMLReaderImpl(xercesc::XMLPlatformUtils::fgMemoryManager, &pool), mBytes(bytes), mDialect(dialect),
          mBuilder(bytes, dialect, *this) {}

    Element read() {
        for (const XMLCh* feature :
             {XMLUni::fgSAX2CoreValidation, XMLUni::fgXercesSchema, XMLUni::fgXercesUseCachedGrammarInParse}) {
            setFeature(feature, mDialect == Dialect::Own);
        }
        for (const XMLCh* feature : {XMLUni::fgXercesCalculateSrcOfs, XMLUni::fgXercesDisableDefaultEntityResolution}) {
            setFeature(feature, true);
        }
        for (const XMLCh* feature : {XMLUni::fgXercesDynamic, XMLUni::fgXercesLoadSchema,
                                     XMLUni::fgXercesLoadExternalDTD, XMLUni::fgXercesIdentityConstraintChecking}) {
            setFeature(feature, false);
        }
        setContentHandler(&mBuilder);
        setErrorHandler(&mBuilder);
        setLexicalHandler(&mBuilder);
        xercesc::MemBufInputSource source(reinterpret_cast<const XMLByte*>(mBytes.data()), mBytes.size(), u"file");
        // A text editor that saves as UTF-16 leaves the declaration as it was.
        if (mBytes.starts_with("\xFF\xFE") || mBytes.starts_with("\xFE\xFF")) {
            source.setEncoding(mBytes.front() == '\xFF' ? u"UTF-16LE" : u"UTF-16BE");
        }
        parse(source);
        return mBuilder.takeRoot();
    }

    void error(unsigned int code, const XMLCh* domain, ErrTypes severity, const XMLCh* text, const XMLCh* /*systemId*/,
               const XMLCh* /*publicId*/, XMLFileLoc line, XMLFileLoc column) override {
        Complaint complaint{.message = toUtf8(text), .position = positionAt(line, column)};
        if (std::u16string_view(domain) == XMLUni::fgValidityDomain) {
            complaint.structure = static_cast<xercesc::XMLValid::Codes>(code);
        } else if (std::u16string_view(domain) == XMLUni::fgExceptDomain) {
            complaint.data = static_cast<xercesc::XMLExcepts::Codes>(code);
        }
        if (severity == ErrType_Fatal) {
            mBuilder.failMalformed(complaint);
        } else if (severity == ErrType_Error) {
            mBuilder.noteInvalid(std::move(complaint));
        }
    }

    void startElement(const xercesc::XMLElementDecl& declaration, unsigned int uri, const XMLCh* prefix,
                      const xercesc::RefVectorOf<xercesc::XMLAttr>& attributes, XMLSize_t count, bool isEmpty,
                      bool isOutermost) override {
        if (Complaint* complaint = mBuilder.complaint()) {
            complaint->attribute = refusedAttribute(declaration, attributes, count);
        }
        SAX2XMLReaderImpl::startElement(declaration, uri, prefix, attributes, count, isEmpty, isOutermost);
    }

    void doctypeDecl(const xercesc::DTDElementDecl& root, const XMLCh* /*publicId*/, const XMLCh* /*systemId*/,
                     bool /*hasInternalSubset*/, bool /*hasExternalSubset*/) override {
        const std::string name = toUtf8(root.getFullName());
        fail(isRoot(name) || mDialect == Dialect::Pnml ? Problem::DoctypeRefused : Problem::WrongKindOfFile, {name},
             mBuilder.here());
    }

private:
    std::string_view mBytes;
    Dialect mDialect;
    TreeBuilder mBuilder;
};

Element parseAs(std::string_view bytes, Dialect dialect) {
    if (bytes.size() > limits::fileBytes) {
        fail(Problem::FileTooLarge, {std::to_string(limits::fileBytes >> 20U)}, {1, 1});
    }
    try {
        return Reader(bytes, dialect, grammars()).read();
    } catch (const xercesc::XMLException& cause) {
        throw Failure(explainMalformed(
            {.data = cause.getCode(), .message = toUtf8(cause.getMessage()), .position = {1, 1}}, bytes, 0));
    }
}

} // namespace

Element parse(std::string_view bytes) {
    return parseAs(bytes, Dialect::Own);
}

Element parsePnml(std::string_view bytes) {
    return parseAs(bytes, Dialect::Pnml);
}

} // namespace mimica::xml
