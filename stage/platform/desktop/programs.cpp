#include "stage/platform/desktop/programs.h"

#include <QProcess>
#include <QStandardPaths>

namespace mimica::platform {

struct OutsideProgram::Process : QProcess {};

bool OutsideProgram::isInstalled(const QString& name) {
    return !QStandardPaths::findExecutable(name).isEmpty();
}

OutsideProgram::OutsideProgram(const QString& name, const QStringList& arguments, const QString& folder)
    : mProcess(std::make_unique<Process>()) {
    mProcess->setWorkingDirectory(folder);
    mProcess->start(QStandardPaths::findExecutable(name), arguments);
    mProcess->waitForStarted(-1);
}

OutsideProgram::~OutsideProgram() {
    mProcess->kill();
    mProcess->waitForFinished();
}

bool OutsideProgram::write(QByteArrayView bytes) {
    bool isTaken = mProcess->state() == QProcess::Running && mProcess->write(bytes.data(), bytes.size()) >= 0;
    while (isTaken && mProcess->bytesToWrite() > 0) {
        isTaken = mProcess->waitForBytesWritten(-1);
    }
    return isTaken;
}

bool OutsideProgram::finish(const std::function<bool()>& isCancelled) {
    constexpr int millisecondsBetweenChecks = 50;
    if (mProcess->error() == QProcess::FailedToStart) {
        return false;
    }
    mProcess->closeWriteChannel();
    while (mProcess->state() != QProcess::NotRunning && !mProcess->waitForFinished(millisecondsBetweenChecks)) {
        if (isCancelled && isCancelled()) {
            mProcess->kill();
        }
    }
    return mProcess->exitStatus() == QProcess::NormalExit && mProcess->exitCode() == 0;
}

QByteArray OutsideProgram::output() {
    return mProcess->readAllStandardOutput();
}

QString OutsideProgram::complaint() {
    mProcess->waitForFinished();
    const QString printed = QString::fromLocal8Bit(mProcess->readAllStandardError()).simplified();
    return printed.isEmpty() ? mProcess->errorString() : printed;
}

} // namespace mimica::platform
