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
    /// With `staysDown`, the button is down until letGo().
    void click(Point point, bool staysDown = false);
    void movePointer(Point point);
    void letGo();
    void answer(std::string text) { mAnswer = std::move(text); }
    [[nodiscard]] bool hasAnswer() const { return mAnswer.has_value(); }

    /// Whether no key is down, and no press, click or answer is waiting. A pointer that only hovers does not count.
    [[nodiscard]] bool isIdle() const;
    /// The keys that are down, except those whose press is still waiting in a queue.
    [[nodiscard]] std::bitset<keyCount> held() const;
    /// Removes the input of the next step from the queues, and returns it. `wasDown` is whether the run has the button
    /// down, which after going back it may no longer be.
    [[nodiscard]] Input take(bool wasDown = false);
    /// Puts the input of a cancelled step back at the front of the queues.
    void putBack(const Input& input);
    /// Empties the queues. Keys that are down stay down.
    void forget();

private:
    using Keys = std::bitset<keyCount>;

    Keys mDown;
    std::array<std::deque<Keys>, 3> mPresses;
    /// What the pointer does in each step to come.
    std::deque<Input> mGestures;
    bool mIsButtonDown = false;
    std::optional<std::string> mAnswer;
};

} // namespace mimica
