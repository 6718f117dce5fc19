#pragma once

#include <QGuiApplication>

#include <array>
#include <optional>

namespace mimica::cli {

/// A Qt application on the offscreen platform. While it lives, pictures can be checked and drawn, even without a
/// display.
class HeadlessApplication {
public:
    HeadlessApplication();
    ~HeadlessApplication();
    Q_DISABLE_COPY_MOVE(HeadlessApplication)

private:
    /// The application's arguments, which Qt keeps pointers to. The theme is set too, since a desktop's own theme would
    /// try to open the display.
    std::array<std::string, 5> mWords{"mimica", "-platform", "offscreen", "-platformtheme", "offscreen"};
    std::array<char*, 6> mArguments{};
    int mCount = static_cast<int>(mWords.size());
    std::optional<QGuiApplication> mApplication;
};

} // namespace mimica::cli
