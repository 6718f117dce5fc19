#pragma once

#include "interpreter/state/input.h"

#include <array>
#include <deque>

namespace mimica {

/// The keys that are down, and the presses and clicks that wait for a step.
///
/// Quick presses wait their turn, so Up and then Left are two turns in two steps. The arrows, Space with Enter, the
/// letters with the digits, and clicks each have a queue of their own: firing never holds up steering, nor one player
/// the other.
class PlayerInput {
public:
    /// In each queue. Of more, the oldest go.
    static constexpr std::size_t mostWaiting = 12;

    /// With `isChord` it comes in the same step as the press before it.
    void press(std::size_t key, bool isChord = false);
    /// For a key that turns out to be down, and was not pressed just now.
    void hold(std::size_t key) { mDown.set(key); }
    void release(std::size_t key) { mDown.reset(key); }
    void click(Point point);

    /// Whether no key is down or waiting, and no click.
    [[nodiscard]] bool isIdle() const;
    /// The keys that are down, but for those whose press has not had its turn.
    [[nodiscard]] std::bitset<keyCount> held() const;
    /// The input of the next step.
    [[nodiscard]] Input take();
    /// For that of a step which was given up.
    void putBack(const Input& input);
    /// Forgets what waits. Keys that are down stay down.
    void forget();

private:
    using Keys = std::bitset<keyCount>;

    Keys mDown;
    std::array<std::deque<Keys>, 3> mPresses;
    std::deque<Point> mClicks;
};

} // namespace mimica
