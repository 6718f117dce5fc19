#include "stage/platform/log_off.h"

#include <QGuiApplication>
#include <QSessionManager>
#include <QSocketNotifier>

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <csignal>

namespace mimica::platform {

namespace {

/// Very little is safe in a signal handler, so it only passes the signal through this pipe to the event loop.
std::array<int, 2> signalPipe{-1, -1};

void passOn(int signal) {
    const auto number = static_cast<unsigned char>(signal);
    [[maybe_unused]] const ssize_t written = write(signalPipe[1], &number, 1);
}

} // namespace

void beforeLoggingOff(QObject& context, const std::function<bool()>& keepWork) {
    QObject::connect(qGuiApp, &QGuiApplication::commitDataRequest, &context, keepWork, Qt::DirectConnection);
    if (pipe2(signalPipe.data(), O_CLOEXEC | O_NONBLOCK) != 0) {
        return;
    }
    QObject::connect(new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, &context), &QSocketNotifier::activated,
                     &context, [keepWork] {
                         if (unsigned char signal = 0; read(signalPipe[0], &signal, 1) == 1) {
                             keepWork();
                             // This is the status that a shell reports for a program ended by a signal.
                             QCoreApplication::exit(128 + signal);
                         }
                     });
    struct sigaction action{};
    action.sa_handler = passOn;
    action.sa_flags = SA_RESTART;
    for (const int signal : {SIGTERM, SIGHUP, SIGINT}) {
        sigaction(signal, &action, nullptr);
    }
}

} // namespace mimica::platform
