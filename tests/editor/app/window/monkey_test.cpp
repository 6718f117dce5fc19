#include "asmobj/xml/formats.h"
#include "editor/behaviour/sketch/sketch_picture.h"
#include "editor/core/files/files.h"
#include "editor/core/files/preferences.h"
#include "editor/lab/dashboard/dashboard_pane.h"
#include "editor/scene/label_editor.h"
#include "tests/editor/support/robot.h"
#include "tests/support/catch.h"

#include <QFileDialog>
#include <QMenu>
#include <QScopeGuard>

#include <random>

using namespace mimica;
using namespace mimica::test;

namespace {

enum class Taste : std::uint8_t { Anything, Dashboard, SideWindows, Playing };

/// Clicks and drags at random, but leaves files alone.
class Monkey {
public:
    Monkey(Robot& robot, unsigned seed, Taste taste) : mRobot(robot), mRandom(seed), mTaste(taste) {}

    /// While a run was playing.
    int languageChanges = 0;

    void act() {
        QWidget& front = mRobot.front();
        if (auto* menu = qobject_cast<QMenu*>(&front)) {
            QList<QAction*> actions = menu->actions();
            actions.removeIf([](const QAction* one) { return one->isSeparator() || !one->isEnabled(); });
            actions.isEmpty() ? mRobot.key(Qt::Key_Escape) : mRobot.choose(actions[below(actions.size())]->text());
        } else if (qobject_cast<QFileDialog*>(&front) != nullptr || (&front != &mRobot.window() && isBored(front))) {
            front.close();
            mRobot.key(Qt::Key_Shift);
        } else if (!mRobot.all<LabelEditor>().isEmpty() && below(3) != 0) {
            mRobot.type("Points {score}");
            mRobot.key(Qt::Key_Return);
        } else if (mTaste == Taste::Playing && below(4) == 0) {
            disturb();
        } else if (mTaste == Taste::SideWindows && &front == &mRobot.window() && below(3) != 0) {
            openSideWindow();
        } else {
            poke();
        }
    }

private:
    int below(qsizetype count) { return static_cast<int>(mRandom() % static_cast<unsigned>(count)); }
    QPoint somewhereIn(const QWidget& widget) { return {below(widget.width()), below(widget.height())}; }

    bool isBored(const QWidget& window) {
        return below(mTaste == Taste::SideWindows && window.windowType() != Qt::Popup ? 25 : 4) == 0;
    }

    /// Starts the run, or does to it what a user might while it plays.
    void disturb() {
        QWidget& front = mRobot.front();
        if (&front != &mRobot.window()) {
            // The window behind a popup can be closed from outside.
            (front.windowType() == Qt::Popup && front.parentWidget()->window() != &mRobot.window()
                 ? *front.parentWidget()->window()
                 : front)
                .close();
            mRobot.key(Qt::Key_Shift);
        } else if (!mRobot.run().isPlaying()) {
            mRobot.key(Qt::Key_Escape);
            mRobot.key(Qt::Key_F5);
        } else if (below(3) == 0) {
            const QPointer<QWidget> old = &front;
            Preferences::setLanguage(QStringList{"en", "pt_BR", "es"}.at(below(3)));
            Robot::await("the new window", [&] { return old == nullptr; });
            mRobot.settle();
            ++languageChanges;
        } else {
            mRobot.key(std::array{Qt::Key_Up, Qt::Key_Left, Qt::Key_Space, Qt::Key_Delete}.at(below(4)));
        }
    }

    void openSideWindow() {
        const QStringList wanted{"Petri Net",   "Timeline",       "Explore: Can It Be Won?",
                                 "Storyboard…", "Export a Film…", "Animate This Character…"};
        const QList<QAction*> actions = mRobot.window().findChildren<QAction*>();
        const auto found = std::ranges::find(actions, wanted[below(wanted.size())], &QAction::text);
        REQUIRE(found != actions.end());
        (*found)->trigger();
        mRobot.key(Qt::Key_Shift);
    }

    void poke() {
        QList<QWidget*> targets = mRobot.all<QWidget>();
        // By their names in any language. Exploring depends on the clock, and a dock's own button floats it.
        QStringList unsafe{"", QCoreApplication::translate("mimica::StudioActions", "Home"),
                           QCoreApplication::translate("mimica::StudioActions", "Save"), "Find Out"};
        if (mTaste != Taste::Playing) {
            unsafe << "Play" << "Play full screen";
        }
        targets.removeIf([&unsafe](QWidget* one) {
            const auto* button = qobject_cast<QAbstractButton*>(one);
            const auto* view = qobject_cast<QAbstractScrollArea*>(one->parentWidget());
            const bool isSafeButton = button != nullptr && !unsafe.contains(button->text());
            const bool isCanvas = qobject_cast<SketchPicture*>(one) != nullptr ||
                                  (view != nullptr && view->viewport() == one && !view->inherits("QScrollArea"));
            return !one->isEnabled() || one->size().isEmpty() ||
                   !(isSafeButton || isCanvas || one->inherits("QComboBox") || one->inherits("QTabBar"));
        });
        if (mTaste == Taste::Dashboard && &mRobot.front() == &mRobot.window() && below(5) != 0) {
            const auto* pane = mRobot.window().findChild<DashboardPane*>();
            if (!pane->isVisible()) {
                mRobot.key(Qt::Key_Escape);
                mRobot.key(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
                return;
            }
            targets = pane->findChildren<QWidget*>();
            targets.removeIf([&](const QWidget* one) {
                return !pane->isAncestorOf(one) || !one->isVisible() || !one->isEnabled() ||
                       !(one->inherits("QAbstractButton") || one->inherits("QSlider"));
            });
        }
        if (targets.isEmpty()) {
            mRobot.key(Qt::Key_Escape);
            return;
        }
        QWidget& target = *targets[below(targets.size())];
        const bool drags = qobject_cast<SketchPicture*>(&target) != nullptr ||
                           qobject_cast<QGraphicsView*>(target.parentWidget()) != nullptr;
        if (drags && below(2) == 0) {
            const QPoint from = below(2) == 0 ? target.rect().center() : somewhereIn(target);
            mRobot.drag(target, from, somewhereIn(target));
        } else {
            mRobot.click(target, somewhereIn(target), drags && below(3) == 0 ? Qt::RightButton : Qt::LeftButton);
        }
    }

    Robot& mRobot;
    std::mt19937 mRandom;
    Taste mTaste;
};

void speakEnglish() {
    Preferences::setLanguage({});
    applyPreferences();
}

/// Returns how many edits were made; with Taste::Playing, how many while a run played.
int play(const char* sample, unsigned seed, int actions, Taste taste = Taste::Anything) {
    CAPTURE(sample, seed);
    Robot robot(Robot::File{std::string(MIMICA_SOURCE_DIR "/projects/") + sample});
    robot.run().pinSeed(1);
    Document& document = robot.window().workspace().document();
    const std::string first = writeXml(robot.project()).value();
    int edits = 0;
    int editsInPlay = 0;
    const QObject counter;
    const auto connection = QObject::connect(&document, &Document::changed, &counter, [&] {
        ++edits;
        editsInPlay += robot.run().isPlaying() ? 1 : 0;
        CHECK(saveProject(robot.project(), robot.path("between.mimica")));
    });
    Monkey monkey(robot, seed, taste);
    for (int count = 0; count < actions; ++count) {
        monkey.act();
    }
    QObject::disconnect(connection);
    if (taste == Taste::Playing) {
        CHECK(monkey.languageChanges > 0);
        edits = editsInPlay;
    }
    while (&robot.front() != &robot.window()) {
        // A painter would ask before it closed, again and again.
        auto* dialog = qobject_cast<QDialog*>(&robot.front());
        dialog != nullptr ? dialog->done(QDialog::Rejected) : static_cast<void>(robot.front().close());
    }

    const std::string last = writeXml(robot.project()).value();
    const int reached = document.history().index();
    document.history().setIndex(0);
    CHECK(writeXml(robot.project()).value() == first);
    document.history().setIndex(reached);
    CHECK(writeXml(robot.project()).value() == last);
    return edits;
}

} // namespace

TEST_CASE("Random clicking leaves a project that saves and undoes and redoes exactly") {
    CHECK(play("walkers.mimica", 1, 300) + play("sokoban.mimica", 2, 300) + play("turtle.mimica", 3, 300) > 50);
}

TEST_CASE("Random clicking does so too while a run plays, windows close and the language changes") {
    const auto restore = qScopeGuard(speakEnglish);
    CHECK(play("walkers.mimica", 6, 300, Taste::Playing) + play("wolves-sheep-grass.mimica", 7, 300, Taste::Playing) >
          5);
}

TEST_CASE("Thousands of random clicks while a run plays do so too", "[.][soak]") {
    const auto restore = qScopeGuard(speakEnglish);
    int edits = 0;
    for (unsigned seed = 10; seed < 22; ++seed) {
        edits += play(std::array{"walkers.mimica", "pacman.mimica", "traffic-lights.mimica"}.at(seed % 3), seed, 400,
                      Taste::Playing);
    }
    CHECK(edits > 50);
}

TEST_CASE("Random clicking on a dashboard does so too") {
    CHECK(play("traffic.mimica", 3, 250, Taste::Dashboard) > 15);
}

TEST_CASE("Random clicking in the net, the timeline and the storyboard does so too") {
    CHECK(play("two-spheres.mimica", 4, 250, Taste::SideWindows) +
              play("bouncing-ball.mimica", 5, 250, Taste::SideWindows) >
          15);
}

TEST_CASE("Thousands of random clicks in those windows do so too", "[.][soak]") {
    int edits = 0;
    for (unsigned seed = 10; seed < 26; ++seed) {
        const std::array samples{"two-spheres.mimica", "bouncing-ball.mimica", "lost-star.mimica", "one-sphere.mimica"};
        edits += play(samples.at(seed % 4), seed, 400, Taste::SideWindows);
    }
    CHECK(edits > 200);
}

TEST_CASE("Thousands of random edits of a dashboard do so too", "[.][soak]") {
    int edits = 0;
    for (unsigned seed = 10; seed < 22; ++seed) {
        edits += play(std::array{"traffic.mimica", "flocking.mimica", "sand.mimica"}.at(seed % 3), seed, 400,
                      Taste::Dashboard);
    }
    CHECK(edits > 300);
}

TEST_CASE("Thousands of random edits leave a project that saves and undoes and redoes exactly", "[.][soak]") {
    int edits = 0;
    for (unsigned seed = 10; edits < 2000 && seed < 100; ++seed) {
        edits += play(std::array{"walkers.mimica", "sokoban.mimica", "pacman.mimica", "epidemic.mimica"}.at(seed % 4),
                      seed, 400);
    }
    CHECK(edits >= 2000);
}
