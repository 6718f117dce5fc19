#include "editor/app/browser/page_link.h"
#include "editor/app/window/file_commands.h"
#include "editor/app/window/game_window.h"
#include "editor/app/window/studio.h"
#include "editor/core/files/files.h"
#include "editor/core/files/replay_link.h"
#include "editor/core/text/problems.h"
#include "editor/core/widgets/dialogs.h"
#include "stage/platform/browser/page.h"
#include "stage/platform/host.h"
#include "stage/platform/log_off.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QMessageBox>
#include <QRegularExpression>
#include <QResource>

// One program is both the studio and the player of a shared page. Nothing that is made here is ever deleted: it lasts
// as long as the page, and the browser's own event loop runs it after main() has returned.

namespace mimica {
namespace {

class BrowserStart {
    Q_DECLARE_TR_FUNCTIONS(mimica::BrowserStart)

public:
    static void studio() {
        QResource::registerResource("/content.rcc");
        auto* studio = new Studio({}, platform::safetyCopyRoot());
        platform::beforeLoggingOff(*studio, [studio] { return studio->window().files().keepSafetyCopy(); });
        PageLink::show(studio->window().workspace().run());
    }

    static void player(const QByteArray& project) {
        const Result<LoadedFile> file = loadBytes(project.toStdString());
        if (!file || !file->project) {
            platform::page::call("showProblem", {describe(file ? Diagnostic{Problem::NotAProject} : file.error())});
            return;
        }
        const QString title = QString::fromStdString(file->project->title);
        auto* playback = new Playback(file->program);
        auto* window = new GameWindow(*playback, title);
        window->addButton("open", tr("See inside"), [=] { giveProject(*window, project, title); });
        window->addButton("mimica", tr("About"), [] { platform::page::call("showLicences"); });
        window->begin(QString::fromStdString(file->project->note));
        PageLink::show(playback->run());
        platform::showMainWindow(*window);
        platform::page::listen("linkChanged", *window,
                               [=](const QJsonArray& /*arguments*/) { followLink(*window, playback->run()); });
        followLink(*window, playback->run());
    }

private:
    static void giveProject(QWidget& window, const QByteArray& project, QString title) {
        const QString name = title.replace(QRegularExpression(R"([/\\:*?"<>|])"), " ").simplified() + ".mimica";
        if (saveBytes(project.toStdString(), name)) {
            dialogs::message(&window, tr("“%1” is among your downloads.").arg(name),
                             tr("Open it in Mimica, to see its rules and make it your own."))
                ->open();
        }
    }

    static void followLink(QWidget& window, Run& run) {
        if (const Result<std::optional<ReplayLink>> link = readReplayLink(platform::page::call("fragment").toString());
            !link) {
            run.reset();
            dialogs::showProblem(&window, tr("This link cannot be replayed."), describe(link.error()));
        } else if (*link) {
            run.perform((*link)->seed, (*link)->inputs, (*link)->steps);
        }
    }
};

} // namespace
} // namespace mimica

int main(int argc, char** argv) {
    static int count = argc;
    new QApplication(count, argv);
    QApplication::setQuitOnLastWindowClosed(false);
    for (const QFileInfo& font : QDir("/fonts").entryInfoList(QDir::Files)) {
        QFontDatabase::addApplicationFont(font.filePath());
    }
    mimica::applyPreferences();
    new mimica::PageLink;
    const QByteArray project = mimica::platform::page::callForBytes("project");
    project.isEmpty() ? mimica::BrowserStart::studio() : mimica::BrowserStart::player(project);
}
