#pragma once

#include <QJsonArray>

#include <functional>

/// The web page round the program. Only names, JSON and bytes pass between the two, so the sources in this folder need
/// nothing of Emscripten, and the desktop's compiler and linter check them too. web/page/host.ts is the other side.
namespace mimica::platform::page {

/// The page keeps the files under this folder in the browser's storage when it is asked to, and puts them back at the
/// start.
inline constexpr QLatin1String keptFolder("/kept");

/// Calls one of the page's functions with `bytes` and then `arguments`.
QJsonValue call(const char* name, const QJsonArray& arguments = {}, QByteArrayView bytes = {});
/// Like call(), for a function that returns bytes.
[[nodiscard]] QByteArray callForBytes(const char* name, const QJsonArray& arguments = {}, QByteArrayView bytes = {});

using Handler = std::function<QJsonValue(const QJsonArray& arguments)>;

/// From now on, `handler` answers the page's calls of that name.
void answer(const QString& name, Handler handler);
/// Like answer(), for news that needs no answer. `take` is called from the event loop, unless `context` is gone.
void listen(const QString& name, QObject& context, const std::function<void(const QJsonArray&)>& take);

} // namespace mimica::platform::page
