#pragma once

#include <QByteArray>

#include <cstdint>
#include <memory>

namespace mimica::platform {

/// The computer's usual microphone, which records for as long as this object lives. A browser first asks the user, and
/// nothing is heard until then.
class Microphone {
public:
    enum class Trouble : std::uint8_t {
        None,
        Missing,
        /// The user or the browser's settings have said no.
        Refused,
        /// The page is neither a file nor from an https site.
        InsecurePage,
        /// It could not be opened, or has stopped.
        Failed
    };

    struct Heard {
        /// One channel of 16-bit samples.
        QByteArray samples;
        int rate = 0;
        Trouble trouble = Trouble::None;
    };

    Microphone();
    ~Microphone();
    Q_DISABLE_COPY_MOVE(Microphone)

    /// Returns what has come since the last call.
    [[nodiscard]] Heard take();

private:
    struct Device;

    std::unique_ptr<Device> mDevice;
};

} // namespace mimica::platform
