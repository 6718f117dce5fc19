#include "asmobj/visual/levels/text_lines.h"

#include <utf8.h>

#include <algorithm>

namespace mimica {

void forEachLine(std::string_view bytes, const std::function<void(std::u32string_view, std::uint32_t)>& visit) {
    if (utf8::starts_with_bom(bytes)) {
        bytes.remove_prefix(std::size(utf8::bom));
    }
    std::u32string line;
    for (std::uint32_t number = 1; !bytes.empty(); ++number) {
        const std::string_view raw = bytes.substr(0, bytes.find_first_of("\r\n"));
        line.clear();
        try {
            utf8::utf8to32(raw.begin(), raw.end(), std::back_inserter(line));
        } catch (const utf8::exception&) {
            fail(Problem::BadEncoding, {}, {number, static_cast<std::uint32_t>(line.size()) + 1});
        }
        visit(line, number);
        bytes.remove_prefix(raw.size());
        bytes.remove_prefix(bytes.starts_with("\r\n") ? 2 : std::min<std::size_t>(bytes.size(), 1));
    }
}

} // namespace mimica
