#include "tests/editor/support/command_sandbox.h"

#include "asmobj/xml/formats.h"
#include "editor/core/files/files.h"
#include "tests/support/catch.h"
#include "tests/support/file_bytes.h"
#include "tests/support/full_project.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace mimica::test {

Sandbox::Sandbox() {
    REQUIRE(mFolder.isValid());
    write("coins.mimica", writeXml(fullProject()).value());
}

QString Sandbox::program() {
    return QCoreApplication::applicationDirPath() + "/mimica";
}

void Sandbox::write(const QString& name, std::string_view bytes) const {
    REQUIRE(saveBytes(bytes, path(name)));
}

std::string Sandbox::read(const QString& name) const {
    return fileBytes(path(name).toStdString());
}

Finished Sandbox::execute(const QString& executable, const QStringList& arguments) const {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "QT_LOGGING_RULES"}) {
        environment.remove(name);
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(mFolder.path());
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(executable, arguments);
    INFO(executable.toStdString());
    REQUIRE(process.waitForFinished(-1));
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput().toStdString(), process.readAllStandardError().toStdString()};
}

QJsonObject Sandbox::run(const QStringList& arguments) const {
    const Finished finished = mimica(QStringList("run") + arguments);
    INFO(arguments.join(u' ').toStdString());
    REQUIRE(finished.errors == "");
    REQUIRE(finished.status == 0);
    const QJsonDocument json = QJsonDocument::fromJson(QByteArray::fromStdString(finished.output));
    REQUIRE(json.isObject());
    return json.object();
}

std::string Sandbox::refusal(int status, const QStringList& arguments) const {
    const Finished finished = mimica(arguments);
    INFO(arguments.join(u' ').toStdString() << "\n" << finished.errors);
    CHECK(finished.status == status);
    CHECK(finished.output == "");
    return finished.errors;
}

std::string jsonText(const QJsonValue& value) {
    // A document cannot be a bare number or text.
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1).toStdString();
}

std::vector<std::string> samplePaths() {
    std::vector<std::string> paths;
    for (const QFileInfo& file : QDir(MIMICA_SOURCE_DIR "/projects").entryInfoList({"*.mimica"})) {
        paths.push_back(file.filePath().toStdString());
    }
    return paths;
}

} // namespace mimica::test
