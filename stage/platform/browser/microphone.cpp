#include "stage/platform/microphone.h"

#include "stage/platform/browser/page.h"

#include <QJsonObject>
#include <QMap>

namespace mimica::platform {

struct Microphone::Device {
    int number = page::call("openMicrophone").toInt();
};

Microphone::Microphone() : mDevice(std::make_unique<Device>()) {}

Microphone::~Microphone() {
    page::call("closeMicrophone", {mDevice->number});
}

Microphone::Heard Microphone::take() {
    static const QMap<QString, Trouble> troubles{{"missing", Trouble::Missing},
                                                 {"refused", Trouble::Refused},
                                                 {"insecure", Trouble::InsecurePage},
                                                 {"failed", Trouble::Failed}};
    const QJsonObject status = page::call("microphoneStatus", {mDevice->number}).toObject();
    return {page::callForBytes("takeRecorded", {mDevice->number}), status["rate"].toInt(),
            troubles.value(status["trouble"].toString(), Trouble::None)};
}

} // namespace mimica::platform
