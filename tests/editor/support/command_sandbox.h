#pragma once

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

#include <string>
#include <vector>

namespace mimica::test {

struct Finished {
    /// -1 after a crash.
    int status = -1;
    std::string output;
    std::string errors;
};

/// A scratch folder in which the real program runs, with no display. It starts with fullProject() as "coins.mimica".
class Sandbox {
public:
    Sandbox();

    [[nodiscard]] static QString program();

    [[nodiscard]] QString path(const QString& name) const { return mFolder.filePath(name); }
    void write(const QString& name, std::string_view bytes) const;
    [[nodiscard]] std::string read(const QString& name) const;

    [[nodiscard]] Finished execute(const QString& executable, const QStringList& arguments) const;
    [[nodiscard]] Finished mimica(const QStringList& arguments) const { return execute(program(), arguments); }
    /// The JSON of `mimica run`, which must succeed with nothing on standard error.
    QJsonObject run(const QStringList& arguments) const;
    /// The standard error of a command, which must end with `status` and print nothing else.
    [[nodiscard]] std::string refusal(int status, const QStringList& arguments) const;

private:
    QTemporaryDir mFolder;
};

/// Compact JSON with sorted keys, which makes a failed comparison readable.
[[nodiscard]] std::string jsonText(const QJsonValue& value);

/// Every file in projects/.
[[nodiscard]] std::vector<std::string> samplePaths();

} // namespace mimica::test
