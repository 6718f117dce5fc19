#include "editor/core/files/replay_link.h"

#include "editor/core/files/key_script.h"

#include <QUrlQuery>

namespace mimica {

Result<std::optional<ReplayLink>> readReplayLink(const QString& fragment) {
    return attempt([query = QUrlQuery(fragment)]() -> std::optional<ReplayLink> {
        if (!query.hasQueryItem("seed") && !query.hasQueryItem("steps") && !query.hasQueryItem("keys")) {
            return std::nullopt;
        }
        const auto numberIn = [&](const char* name, std::uint32_t usual) {
            bool isNumber = true;
            const std::uint32_t number =
                query.hasQueryItem(name) ? query.queryItemValue(name).toUInt(&isNumber) : usual;
            if (!isNumber) {
                fail(Problem::BadReplayLink, {name, std::to_string(std::numeric_limits<std::uint32_t>::max())});
            }
            return number;
        };
        std::vector<Input> inputs =
            orFail(cli::readKeyScript(query.queryItemValue("keys", QUrl::FullyDecoded).toStdString()));
        return ReplayLink{numberIn("seed", 1), numberIn("steps", static_cast<std::uint32_t>(inputs.size())),
                          std::move(inputs)};
    });
}

} // namespace mimica
