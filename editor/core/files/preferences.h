#pragma once

#include <QObject>
#include <QStringList>

#include <functional>

namespace mimica {

/// What this user likes, in every studio on this computer.
class Preferences : public QObject {
    Q_OBJECT

public:
    enum class Colours : std::uint8_t { System, Light, Dark };

    [[nodiscard]] static Preferences& instance();

    /// Whether methods, formulas, seeds, text levels, ASM-OBJ and the teacher's tools are on offer.
    [[nodiscard]] static bool isAdvanced();
    static void setAdvanced(bool advanced);
    /// "en", "pt_BR" or "es"; empty for the system's.
    [[nodiscard]] static QString language();
    static void setLanguage(const QString& language);
    [[nodiscard]] static Colours colours();
    static void setColours(Colours colours);
    /// Whether stages draw between steps.
    [[nodiscard]] static bool isSmooth();
    static void setSmooth(bool smooth);
    /// The latest first. Files that no longer exist are left out.
    [[nodiscard]] static QStringList recentFiles();
    static void addRecentFile(const QString& path);
    /// Whether this user has saved a file as her answer to a challenge. The file cannot say so itself, since a teacher
    /// may hand out a copy that she has saved.
    [[nodiscard]] static bool isOwnAnswer(const QString& path);
    static void addOwnAnswer(const QString& path);

    [[nodiscard]] static QString handInFolder();
    static void setHandInFolder(const QString& path);

    // These call `show` now, and at each change while `context` lives.
    static void followMode(QObject* context, const std::function<void(bool advanced)>& show);
    static void followSmoothness(QObject* context, const std::function<void(bool smooth)>& show);

Q_SIGNALS:
    void smoothnessChanged(bool smooth);
    void modeChanged(bool advanced);
    /// The language or the colours are different, so windows must be made again.
    void looksChanged();
};

} // namespace mimica
