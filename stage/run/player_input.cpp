#include "stage/run/player_input.h"

#include <algorithm>

namespace mimica {

namespace {

std::size_t queueOf(std::size_t key) {
    return isArrowKey(keyNames[key]) ? 0 : keyNames[key].size() > 1 ? 1 : 2;
}

template <typename Item>
void append(std::deque<Item>& queue, const Item& item) {
    queue.push_back(item);
    if (queue.size() > PlayerInput::mostWaiting) {
        queue.pop_front();
    }
}

} // namespace

void PlayerInput::press(std::size_t key, bool isChord) {
    std::deque<Keys>& queue = mPresses.at(queueOf(key));
    if (!isChord || queue.empty() || queue.back().test(key)) {
        append(queue, Keys());
    }
    queue.back().set(key);
    mDown.set(key);
}

void PlayerInput::click(Point point) {
    append(mClicks, point);
}

bool PlayerInput::isIdle() const {
    return mDown.none() && mClicks.empty() && std::ranges::all_of(mPresses, &std::deque<Keys>::empty);
}

std::bitset<keyCount> PlayerInput::held() const {
    Keys held = mDown;
    for (const std::deque<Keys>& queue : mPresses) {
        std::ranges::for_each(queue, [&held](const Keys& waiting) { held &= ~waiting; });
    }
    return held;
}

Input PlayerInput::take() {
    Input input;
    for (std::deque<Keys>& queue : mPresses) {
        if (!queue.empty()) {
            input.pressed |= queue.front();
            queue.pop_front();
        }
    }
    input.held = input.pressed | held();
    if (!mClicks.empty()) {
        input.clicks = {mClicks.front()};
        mClicks.pop_front();
    }
    return input;
}

void PlayerInput::putBack(const Input& input) {
    std::array<Keys, 3> pressed;
    for (std::size_t key = 0; key < keyCount; ++key) {
        pressed.at(queueOf(key)).set(key, input.pressed.test(key));
    }
    for (std::size_t queue = 0; queue < pressed.size(); ++queue) {
        if (pressed.at(queue).any()) {
            mPresses.at(queue).push_front(pressed.at(queue));
        }
    }
    mClicks.insert(mClicks.begin(), input.clicks.begin(), input.clicks.end());
}

void PlayerInput::forget() {
    mPresses = {};
    mClicks.clear();
}

} // namespace mimica
