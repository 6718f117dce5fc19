#include "editor/core/files/game_page.h"

#include "asmobj/support/limits.h"
#include "asmobj/xml/formats.h"

namespace mimica {
namespace {

// web/page/page.html has these two elements.
constexpr std::string_view titleTag = "<title";
constexpr std::string_view projectTag = R"(id="mimica-project")";

/// The text of the first element whose start tag holds `tag`. It is null if there is none.
std::string_view textOfElement(std::string_view page, std::string_view tag) {
    const std::size_t start = page.find('>', page.find(tag));
    const std::size_t end = page.find('<', start);
    return end == std::string_view::npos ? std::string_view() : page.substr(start + 1, end - start - 1);
}

void fillElement(std::string& page, std::string_view tag, const std::string& text) {
    const std::string_view old = textOfElement(page, tag);
    if (old.data() == nullptr) {
        fail(Problem::NoPlayer);
    }
    page.replace(static_cast<std::size_t>(old.data() - page.data()), old.size(), text);
}

} // namespace

Result<std::string> gamePageOf(Project project, const QString& name, std::string player) {
    return attempt([&] {
        project.title = project.title.empty() ? name.simplified().toStdString() : project.title;
        // A hand-in has its pupil's name, which is for her teacher alone.
        if (project.challenge) {
            project.challenge->pupil.clear();
        }
        fillElement(player, projectTag, QByteArray::fromStdString(orFail(writeXml(project))).toBase64().toStdString());
        fillElement(player, titleTag, QString::fromStdString(project.title).toHtmlEscaped().toStdString());
        // A larger page could not be opened as a project again.
        if (player.size() > limits::fileBytes) {
            fail(Problem::FileTooLarge, {std::to_string(limits::fileBytes >> 20U)});
        }
        return std::move(player);
    });
}

bool isWebPage(std::string_view bytes) {
    constexpr std::size_t head = 20;
    return QByteArray::fromStdString(std::string(bytes.substr(0, head))).toLower().contains("<!doctype html");
}

Result<std::string> projectInPage(std::string_view page) {
    const std::string_view text = textOfElement(page, projectTag);
    if (text.empty()) {
        return refusal(Problem::NotAGamePage);
    }
    return QByteArray::fromBase64(QByteArray::fromRawData(text.data(), std::ssize(text))).toStdString();
}

} // namespace mimica
