#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/edit/edits.h"
#include "asmobj/visual/edit/sketch.h"
#include "editor/app/window/stage_window.h"
#include "editor/app/window/studio_window.h"
#include "editor/core/files/files.h"
#include "editor/core/widgets/theme.h"
#include "stage/views/stage_view.h"
#include "tests/bench/report.h"
#include "tests/bench/workloads.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

#include <iostream>

// Times what a user waits for in real windows. docs/speed.md gives the method.

namespace mimica::bench {
namespace {

constexpr QSize screen{1366, 768};

/// Counts the times that a view is painted with a step that it has not shown before.
class FrameCounter : public QObject {
public:
    explicit FrameCounter(const FrameView& view) : mView(view) { view.viewport()->installEventFilter(this); }

    int frames = 0;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const std::uint64_t step = mView.frame().state.step;
        frames += event->type() == QEvent::Paint && std::exchange(mShown, step) != step ? 1 : 0;
        return false;
    }

private:
    const FrameView& mView;
    std::uint64_t mShown = 0;
};

/// Handles events, as the program does when idle, until a condition holds.
void spinUntil(const std::function<bool()>& isOver) {
    QTimer waker;
    waker.start(5);
    while (!isOver()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

void spinFor(std::chrono::milliseconds time) {
    spinUntil([deadline = QDeadlineTimer(time)] { return deadline.hasExpired(); });
}

void show(QWidget& window) {
    window.resize(screen);
    window.show();
    if (!QTest::qWaitForWindowExposed(&window)) {
        throw std::runtime_error("The window did not appear");
    }
}

double framesASecond(Run& run, const FrameView& view) {
    run.play();
    spinFor(std::chrono::milliseconds(500));
    FrameCounter counter(view);
    const double seconds = secondsFor([] { spinFor(std::chrono::seconds(3)); });
    run.pause();
    return counter.frames / seconds;
}

class Studio {
public:
    Studio() { show(mWindow); }

    /// Each of these gives the seconds until the result is on the screen.
    double open(const QString& path) {
        return untilShown([&] { orFail(workspace().document().open(path)); });
    }

    double open(Project project) {
        project.speed = 120;
        orFail(saveProject(project, file()));
        return open(file());
    }

    /// Opens a project whose only class has so many cards, and shows them.
    double openCards(int count) {
        Project project = Project::blank("Cards");
        const Id type = edits::addClass(project, "Counter", rootClassId);
        for (int age = 1; age <= count; ++age) {
            Sketch sketch(std::make_shared<const Project>(project), type, 0, Id::None);
            sketch.put(Clause::of(kinds::age()).set("steps", 1.0 * age));
            sketch.put(Clause::of(kinds::move()).set("x", 30.0));
            sketch.keepAsNewCard(project);
        }
        return open(project) + untilShown([&] { workspace().selectClass(type); });
    }

    double save() {
        return untilShown([&] { orFail(workspace().document().saveAs(file())); });
    }

    double edit() {
        return untilShown([&] {
            workspace().document().edit("Edit", [](Project& project) {
                const auto taught =
                    std::ranges::find_if(project.classes, [](const auto& type) { return !type.cards.empty(); });
                taught->name += "s";
            });
        });
    }

    double editAndStep() {
        return edit() + untilShown([&] {
                   run().stepOnce();
                   spinUntil([&] { return !run().isBusy(); });
               });
    }

    double pause() {
        return untilShown([&] { run().pause(); });
    }

    [[nodiscard]] Run& run() { return workspace().run(); }
    [[nodiscard]] const FrameView& view() const { return *mWindow.findChild<StageView*>(); }

private:
    [[nodiscard]] Workspace& workspace() { return mWindow.workspace(); }
    [[nodiscard]] QString file() const { return mFolder.filePath("bench.mimica"); }

    double untilShown(const std::function<void()>& action) {
        return secondsFor([&] {
            action();
            QCoreApplication::processEvents();
            mWindow.repaint();
        });
    }

    QTemporaryDir mFolder;
    Workspace mWorkspace{mFolder.filePath("autosave")};
    StudioWindow mWindow{mWorkspace};
};

/// From so far out that the whole scene is in sight.
double inFirstPerson(const Project& project) {
    Project quick = project;
    quick.speed = 120;
    Playback playback(bench::programOf(quick));
    Run& run = playback.run();
    StageWindow window(playback);
    show(window);
    window.watch(Viewpoint::First);
    FrameView& view = *window.findChild<StageView*>();
    view.zoomBy(view.viewport()->height() / view.frame().ground.size().y / view.transform().m11());
    return framesASecond(run, view);
}

double medianOfFive(const std::function<double()>& measure) {
    return median({measure(), measure(), measure(), measure(), measure()});
}

void runAll() {
    using enum Bound;
    printTargetHeader();
    for (const auto& [title, side, walkers, frames] :
         {std::tuple("10,000", 256, 10'000, 60), std::tuple("100,000", 1024, 100'000, 30)}) {
        const Project project = projectOf("walkers", walkersLayout(side, walkers));
        const std::string subject = std::string(title).append(" walkers: ");
        printTarget(subject + "frames a second in first person", inFirstPerson(project), AtLeast, frames);
        Studio studio;
        studio.open(project);
        printTarget(subject + "frames a second in the studio", framesASecond(studio.run(), studio.view()), AtLeast,
                    frames);
        const auto whilePlaying = [&](double (Studio::*action)()) {
            return 1000 * medianOfFive([&] {
                       studio.run().play();
                       spinFor(std::chrono::milliseconds(100));
                       return (studio.*action)();
                   });
        };
        printTarget(subject + "ms for Pause", whilePlaying(&Studio::pause), AtMost, 100);
        printTarget(subject + "ms for an edit while playing", whilePlaying(&Studio::edit), AtMost, 100);
    }
    Studio studio;
    const QString pacman = QString::fromStdString(samplePath("pacman"));
    printTarget("Pacman: ms to open", 1000 * medianOfFive([&] { return studio.open(pacman); }), AtMost, 300);
    printTarget("Pacman: ms for an edit and the next step", 1000 * medianOfFive([&] { return studio.editAndStep(); }),
                AtMost, 100);
    const auto forCards = [&](int count) { return medianOfFive([&] { return studio.openCards(count); }); };
    printTarget("Time to open and show 500 cards / 50", forCards(500) / forCards(50), AtMost, 2);
    Layout layout = walkersLayout(512, 100'000);
    layout.characters.resize(100'000);
    const Project large = projectOf("walkers", layout);
    printTarget("100,000 characters: seconds to open", medianOfFive([&] { return studio.open(large); }), AtMost, 2);
    printTarget("100,000 characters: seconds to save", medianOfFive([&] { return studio.save(); }), AtMost, 2);
}

} // namespace
} // namespace mimica::bench

int main(int count, char** words) {
    const QApplication application(count, words);
    const QTemporaryDir settings;
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    mimica::theme::apply();
    try {
        mimica::bench::runAll();
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
