#include "editor/core/files/files.h"
#include "tests/editor/support/lab.h"
#include "tests/support/catch.h"
#include "tests/support/faults.h"

#include <QLineEdit>
#include <QProcess>
#include <QScopeGuard>

using namespace mimica;
using namespace mimica::test;

namespace {

/// A playing game that counts the presses of D, 1 ("one"), Right ("R") and Space ("Sp").
class Counter : public Robot {
public:
    Counter() : Robot(loadBytes(faultBytes("projects/keys.mimica")).value().project.value()) { press("Play"); }

    /// Once all the presses that wait have had their steps.
    double count(const std::string& name) {
        await("the keys to be used up", [&] { return run().player().isIdle() && !run().isBusy(); });
        return valueOf(run(), name);
    }
};

std::size_t keyOf(const char* name) {
    return keyNames.find(name).value();
}

} // namespace

TEST_CASE("A key that is held down is pressed once, also on a busy machine") {
    Counter counter;
    counter.xdotool({"keydown", "space", "sleep", "1.5", "keyup", "space"});
    CHECK(counter.count("Sp") == 1);
}

TEST_CASE("A repeat that Qt has not recognised is no press") {
    Counter counter;
    for (const auto& [type, time] : {std::pair(QEvent::KeyPress, 100), std::pair(QEvent::KeyRelease, 700),
                                     std::pair(QEvent::KeyPress, 700), std::pair(QEvent::KeyRelease, 720)}) {
        QKeyEvent event(type, Qt::Key_Space, {}, 65, 32, 0);
        event.setTimestamp(time);
        QCoreApplication::sendEvent(counter.window().windowHandle(), &event);
    }
    CHECK(counter.count("Sp") == 1);
}

TEST_CASE("A key is released, whatever it would type by then") {
    Counter counter;
    counter.xdotool({"keydown", "10"});
    Robot::await("the key to be held", [&] { return valueOf(counter.run(), "h1") > 0; });
    counter.xdotool({"keydown", "shift", "keyup", "10", "keyup", "shift"});
    CHECK(counter.count("one") == 1);
}

TEST_CASE("Quick presses each get a step, in their order") {
    Counter counter;
    counter.xdotool({"key", "--delay", "40", "--repeat", "10", "Right"});
    CHECK(counter.count("R") == 10);

    counter.press("Pause");
    counter.xdotool({"keydown", "Up", "sleep", "0.05", "keydown", "Left", "keyup", "Up", "keyup", "Left"});
    CHECK(counter.run().player().take().held == std::bitset<keyCount>().set(keyOf("Up")));
    CHECK(counter.run().player().take().pressed == std::bitset<keyCount>().set(keyOf("Left")));
}

TEST_CASE("Firing does not hold up steering, keys pressed together stay together, and few presses wait") {
    PlayerInput player;
    for (int count = 0; count < 100; ++count) {
        player.press(keyOf("Space"));
        player.release(keyOf("Space"));
    }
    player.press(keyOf("Up"));
    player.press(keyOf("Right"), true);
    CHECK(player.take().pressed.count() == 3);
    std::size_t steps = 1;
    while (player.take().pressed.any()) {
        ++steps;
    }
    CHECK(steps == PlayerInput::mostWaiting);
}

TEST_CASE("A playing game keeps the keyboard, unless the user is typing in a field") {
    Counter counter;
    counter.pickInCast("Counter");
    counter.xdotool({"key", "Right", "d"});
    CHECK(counter.count("R") == 1);
    CHECK(counter.count("D") == 1);

    counter.press("Family tree");
    auto& name = counter.the<QLineEdit>("Name");
    counter.click(name, {name.width() - 8, name.height() / 2});
    counter.xdotool({"key", "d"});
    CHECK(name.text() == "Counterd");
    CHECK(counter.count("D") == 1);
}

TEST_CASE("Letters and digits work on any layout") {
    const auto restore = qScopeGuard([] { QProcess::execute("setxkbmap", {"us"}); });
    const char* layout = GENERATE("ru", "fr");
    Counter counter;
    // The X server gives xdotool's keyboard its layout only once that has been used.
    counter.xdotool({"key", "shift"});
    REQUIRE(QProcess::execute("setxkbmap", {layout}) == 0);
    // The codes of the keys that are D and 1 on a US keyboard.
    counter.xdotool({"key", "40", "10"});
    CAPTURE(layout);
    CHECK(counter.count("D") == 1);
    CHECK(counter.count("one") == 1);
}
