#pragma once

#include "asmobj/visual/project/project.h"

#include <QString>

// A shared game is the player's web page with a project in it, in Base64, so that nothing of the user's can be taken
// for part of the page.

namespace mimica {

/// `player` is platform::playerPage(). A project without a title gets `name`.
[[nodiscard]] Result<std::string> gamePageOf(Project project, const QString& name, std::string player);

[[nodiscard]] bool isWebPage(std::string_view bytes);
/// The bytes of the project in a page from gamePageOf(), also after a browser has saved that page again.
[[nodiscard]] Result<std::string> projectInPage(std::string_view page);

} // namespace mimica
