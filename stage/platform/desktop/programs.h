#pragma once

#include <QByteArray>
#include <QStringList>

#include <functional>
#include <memory>

namespace mimica::platform {

/// Another program, such as ffmpeg, that is fed through its standard input. Every call waits for the program, so use it
/// in a background job, and on one thread only. The destructor ends the program if it is still running.
class OutsideProgram {
public:
    [[nodiscard]] static bool isInstalled(const QString& name);

    /// An empty `folder` means the current one. If the program does not start, write() and finish() return false.
    OutsideProgram(const QString& name, const QStringList& arguments, const QString& folder = {});
    ~OutsideProgram();
    Q_DISABLE_COPY_MOVE(OutsideProgram)

    /// Returns whether the program took all the bytes.
    [[nodiscard]] bool write(QByteArrayView bytes);
    /// Closes the input and waits for the end. Returns whether the program succeeded.
    [[nodiscard]] bool finish(const std::function<bool()>& isCancelled = {});

    /// What the program has printed, after finish().
    [[nodiscard]] QByteArray output();
    /// Why the program failed, in its own words where it gave any.
    [[nodiscard]] QString complaint();

private:
    struct Process;

    std::unique_ptr<Process> mProcess;
};

} // namespace mimica::platform
