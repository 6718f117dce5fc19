#include "stage/platform/browser/page.h"

#include <QJsonDocument>
#include <QPointer>
#include <QTimer>

#include <map>

// web/page/engine_library.js defines the first two, and calls the third.
extern "C" {
/// Returns the size of the reply, which the page holds until mimicaTakeReply() has copied it.
std::size_t mimicaCallPage(const char* name, const char* arguments, const char* bytes, std::size_t size);
void mimicaTakeReply(char* into);
/// Takes a JSON list of a name and its arguments, and returns a list of the answer that is valid until the next call.
const char* mimicaAnswerPage(const char* request);
}

namespace mimica::platform::page {
namespace {

std::map<QString, Handler>& handlers() {
    static std::map<QString, Handler> all;
    return all;
}

QByteArray jsonOf(const QJsonArray& list) {
    return QJsonDocument(list).toJson(QJsonDocument::Compact);
}

} // namespace

QByteArray callForBytes(const char* name, const QJsonArray& arguments, QByteArrayView bytes) {
    const std::size_t size =
        mimicaCallPage(name, jsonOf(arguments).constData(), bytes.data(), static_cast<std::size_t>(bytes.size()));
    QByteArray reply(static_cast<qsizetype>(size), Qt::Uninitialized);
    mimicaTakeReply(reply.data());
    return reply;
}

QJsonValue call(const char* name, const QJsonArray& arguments, QByteArrayView bytes) {
    return QJsonDocument::fromJson(callForBytes(name, arguments, bytes)).array().at(0);
}

void answer(const QString& name, Handler handler) {
    handlers()[name] = std::move(handler);
}

void listen(const QString& name, QObject& context, const std::function<void(const QJsonArray&)>& take) {
    answer(name, [receiver = QPointer(&context), take](const QJsonArray& arguments) {
        if (receiver != nullptr) {
            QTimer::singleShot(0, receiver.data(), [take, arguments] { take(arguments); });
        }
        return QJsonValue();
    });
}

} // namespace mimica::platform::page

const char* mimicaAnswerPage(const char* request) {
    using namespace mimica::platform::page;
    static QByteArray reply;
    QJsonArray arguments = QJsonDocument::fromJson(request).array();
    const auto found = handlers().find(arguments.takeAt(0).toString());
    reply = jsonOf({found == handlers().end() ? QJsonValue() : found->second(arguments)});
    return reply.constData();
}
