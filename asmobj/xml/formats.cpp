#include "asmobj/xml/formats.h"

#include "asmobj/xml/environment_format.h"
#include "asmobj/xml/parser.h"
#include "asmobj/xml/project_format.h"
#include "asmobj/xml/rule_format.h"
#include "asmobj/xml/schemas.h"

namespace mimica {
namespace {

template <typename Root>
Result<std::string> writeDocument(const Root& root) {
    xml::Writer writer = xml::Writer::forDocument();
    xml::write(writer, root);
    if (writer.firstUnwritable()) {
        return refusal(Problem::UnwritableText, {*writer.firstUnwritable()});
    }
    std::string bytes = writer.take();
    if (Result<Content> reread = readXml(bytes); !reread) {
        // The position is dropped, since it is in a file that nobody will see.
        return refusal(reread.error().problem, std::move(reread.error().arguments));
    }
    return bytes;
}

} // namespace

Result<Content> readXml(std::string_view bytes) {
    return attempt([&] {
        xml::Element root = xml::parse(bytes);
        return root.name == xml::projectRoot ? Content(xml::readProject(root)) : Content(xml::readEnvironment(root));
    });
}

Result<std::string> writeXml(const Project& project) {
    return writeDocument(project);
}

Result<std::string> writeXml(const Environment& environment) {
    return writeDocument(environment);
}

std::string writeXml(const Rule& rule) {
    xml::Writer writer;
    xml::write(writer, rule);
    return writer.take();
}

} // namespace mimica
