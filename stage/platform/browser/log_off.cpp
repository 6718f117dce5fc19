#include "stage/platform/log_off.h"

#include "stage/platform/browser/page.h"

#include <QPointer>

namespace mimica::platform {

void beforeLoggingOff(QObject& context, const std::function<bool()>& keepWork) {
    page::answer("keepWork", [alive = QPointer(&context), keepWork](const QJsonArray& /*arguments*/) {
        return QJsonValue(alive != nullptr && keepWork());
    });
}

} // namespace mimica::platform
