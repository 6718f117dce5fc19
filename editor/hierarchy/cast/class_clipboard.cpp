#include "editor/hierarchy/cast/class_clipboard.h"

#include "asmobj/support/limits.h"
#include "asmobj/visual/edit/class_transfer.h"
#include "asmobj/xml/formats.h"
#include "editor/core/text/problems.h"
#include "stage/media/picture_loader.h"
#include "stage/media/sound_loader.h"
#include "stage/platform/host.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

#include <utility>
#include <variant>

namespace mimica {
namespace {

/// A browser's clipboard holds only text and pictures, so there a class travels as text.
QString clipboardFormat() {
    return platform::isInBrowser() ? "text/plain" : ClassClipboard::mimeType;
}

Project readExcerpt(const QByteArray& bytes) {
    if (static_cast<std::size_t>(bytes.size()) > limits::fileBytes) {
        fail(Problem::FileTooLarge, {std::to_string(limits::fileBytes >> 20U)});
    }
    Content content = orFail(readXml({bytes.constData(), static_cast<std::size_t>(bytes.size())}));
    auto* project = std::get_if<Project>(&content);
    if (project == nullptr) {
        fail(Problem::NotAProject);
    }
    orFail(programOf(*project));
    for (const Picture& picture : project->pictures) {
        orFail(checkPicture(picture));
    }
    for (const Sound& sound : project->sounds) {
        orFail(SoundStream::of(sound));
    }
    return std::move(*project);
}

QString listOf(const std::vector<std::string>& names) {
    constexpr std::size_t most = 20;
    QStringList shown;
    for (std::size_t index = 0; index < names.size() && index <= most; ++index) {
        shown << (index < most ? QString::fromStdString(names[index]) : QStringLiteral("…"));
    }
    return shown.join(", ");
}

} // namespace

void ClassClipboard::copy(Workspace& workspace, Id type) {
    if (put(workspace, [&] { return excerptOf(workspace.project(), type); })) {
        workspace.tell(tr("%1 is copied, with its rules. Use Paste in the Edit menu, here or in another project.")
                           .arg(QString::fromStdString(workspace.project().classAt(type).name)));
    }
}

bool ClassClipboard::put(Workspace& workspace, const std::function<Project()>& make) {
    const Result<std::string> bytes = attempt([&] { return orFail(writeXml(make())); });
    if (!bytes) {
        workspace.tell(describe(bytes.error()));
        return false;
    }
    auto* data = new QMimeData;
    data->setData(clipboardFormat(), QByteArray::fromStdString(*bytes));
    QGuiApplication::clipboard()->setMimeData(data);
    return true;
}

bool ClassClipboard::holdsClass(const QMimeData& data) {
    return platform::isInBrowser() ? data.text().startsWith("<?xml") : data.hasFormat(mimeType);
}

std::optional<Project> ClassClipboard::read(Workspace& workspace, const QMimeData& data) {
    Result<Project> excerpt = attempt([&] { return readExcerpt(data.data(clipboardFormat())); });
    if (!excerpt) {
        workspace.tell(tr("That character cannot be pasted. %1").arg(describe(excerpt.error())));
        return std::nullopt;
    }
    return std::move(*excerpt);
}

void ClassClipboard::paste(Workspace& workspace, const Project& excerpt) {
    ClassImport arrival;
    const Result<void> result = workspace.document().tryEdit(
        tr("Paste Character"), [&](Project& project) { arrival = importExcerpt(excerpt, project); });
    if (!result) {
        workspace.tell(tr("That character cannot be pasted. %1").arg(describe(result.error())));
        return;
    }
    workspace.selectClass(arrival.type);
    QStringList sentences{tr("%1 is in the Cast now, with its pictures and rules.")
                              .arg(QString::fromStdString(workspace.project().classAt(arrival.type).name))};
    if (!arrival.added.empty()) {
        sentences << tr("These came along: %1.").arg(listOf(arrival.added));
    }
    if (!arrival.reused.empty()) {
        sentences << tr("It uses these, which were here already: %1.").arg(listOf(arrival.reused));
    }
    workspace.tell(sentences.join(' '));
}

} // namespace mimica
