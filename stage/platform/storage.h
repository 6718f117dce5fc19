#pragma once

#include "asmobj/support/diagnostic.h"

#include <QStringList>
#include <QVariant>

#include <functional>
#include <memory>
#include <vector>

namespace mimica {

/// The safety copies that a studio left behind when it did not close properly.
struct Leftover {
    QString folder;
    /// The project's own file. Empty if the project was never saved.
    QString origin;
    /// Paths that readBytes() can read, the newest first.
    QStringList copies;
};

namespace platform {

/// A setting of this user, shared by all her studios. Invalid if it was never set.
[[nodiscard]] QVariant setting(const QString& key);
void setSetting(const QString& key, const QVariant& value);

/// Where this user's studios keep their safety copies.
[[nodiscard]] QString safetyCopyRoot();

/// The last few safety copies of one running studio. They stay when this object is destroyed.
class SafetyCopies {
public:
    /// All studios of one user share `root`. A browser writes in its own time, and reports a failure to `failedLater`.
    SafetyCopies(const QString& root, const std::function<void(const Diagnostic&)>& failedLater);
    ~SafetyCopies();
    Q_DISABLE_COPY_MOVE(SafetyCopies)

    /// Adds a copy and drops the oldest. `origin` is the project's own file.
    [[nodiscard]] Result<void> add(std::string_view bytes, const QString& origin);
    /// Whether there are any. Another studio may have removed them where a network's locks do not work.
    [[nodiscard]] bool exist() const;
    void remove();

    /// The copies of studios that are not running any more, on whichever computer that was, the newest first.
    [[nodiscard]] std::vector<Leftover> leftovers() const;
    static void remove(const Leftover& leftover);

private:
    struct Folder;

    std::unique_ptr<Folder> mFolder;
};

} // namespace platform
} // namespace mimica
