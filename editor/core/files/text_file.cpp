#include "editor/core/files/text_file.h"

#include "editor/core/files/files.h"
#include "stage/platform/host.h"

#include <uchardet.h>
#include <utf8.h>

#include <algorithm>
#include <memory>

namespace mimica {

namespace {

std::string encodingOf(std::string_view bytes) {
    // Valid UTF-8 is accepted first, because uchardet is statistical and can misjudge it if it has only one or two
    // accents.
    if (utf8::is_valid(bytes)) {
        return "UTF-8";
    }
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
    uchardet_data_end(detector.get());
    const std::string found = uchardet_get_charset(detector.get());
    // A few accents cannot tell code pages apart either (uchardet takes "José" for Czech), so windows-1252 is assumed
    // then.
    constexpr std::ptrdiff_t fewAccents = 12;
    const auto accents = std::ranges::count_if(bytes, [](unsigned char byte) { return byte > 127; });
    return found.starts_with("UTF-16") || found.starts_with("UTF-32") || bytes.starts_with("\xEF\xBB\xBF") ||
                   (accents > fewAccents && !found.empty())
               ? found
               : "windows-1252";
}

} // namespace

Result<std::string> decodeText(std::string_view bytes) {
    const auto [text, hasError] = platform::decode(bytes, encodingOf(bytes));
    // Workbooks and other archives contain zero bytes, or begin with the ZIP signature.
    if (text.contains(QChar::Null) || bytes.starts_with("PK\3\4")) {
        return refusal(Problem::NotText);
    }
    if (hasError) {
        const auto line = text.left(text.indexOf(QChar::ReplacementCharacter)).count('\n') + 1;
        return refusal(Problem::BadEncoding, {}, {static_cast<std::uint32_t>(line), 1});
    }
    return text.toStdString();
}

Result<std::string> readText(const QString& path) {
    return readBytes(path).and_then(decodeText);
}

} // namespace mimica
