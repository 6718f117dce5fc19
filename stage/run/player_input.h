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
    /// The length of each queue. When one is full, its oldest entry is dropped.
    static constexpr std::size_t mostWaiting = 12;

    /// With `isChord`, the press counts in the same step as the press before it.
    void press(std::size_t key, bool isChord = false);
    /// For a key that turns out to be down, and was not pressed just now.
    void hold(std::size_t key) { mDown.set(key); }
    void release(std::size_t key) { mDown.reset(key); }
    void click(Point point);

    /// Whether no key is down, and no press or click is waiting.
    [[nodiscard]] bool isIdle() const;
    /// The keys that are down, except those whose press is still waiting in a queue.
    [[nodiscard]] std::bitset<keyCount> held() const;
    /// Removes the input of the next step from the queues, and returns it.
    [[nodiscard]] Input take();
    /// Puts the input of a cancelled step back at the front of the queues.
    void putBack(const Input& input);
    /// Empties the queues. Keys that are down stay down.
    void forget();

private:
    using Keys = std::bitset<keyCount>;

    Keys mDown;
    std::array<std::deque<Keys>, 3> mPresses;
    std::deque<Point> mClicks;
};

} // namespace mimica
