#include "stage/run/player_input.h"

#include <algorithm>
#include <utility>

namespace mimica {

namespace {

std::size_t queueOf(std::size_t key) {
    return isArrowKey(keyNames[key]) ? 0 : keyNames[key].size() > 1 ? 1 : 2;
}

bool onlyHovers(const Input& gesture) {
    return gesture.clicks.empty() && !gesture.letsGo;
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

void PlayerInput::click(Point point, bool staysDown) {
    if (!mGestures.empty() && onlyHovers(mGestures.back())) {
        mGestures.pop_back();
    }
    append(mGestures, {.clicks = {point}, .staysDown = staysDown});
    mIsButtonDown = staysDown;
}

void PlayerInput::movePointer(Point point) {
    // A move after letting go must not carry the character further, so it waits for the next step.
    if (mGestures.empty() || mGestures.back().letsGo) {
        append(mGestures, {});
    }
    mGestures.back().pointer = point;
}

void PlayerInput::letGo() {
    if (std::exchange(mIsButtonDown, false)) {
        (mGestures.empty() ? mGestures.emplace_back() : mGestures.back()).letsGo = true;
    }
}

bool PlayerInput::isIdle() const {
    return mDown.none() && !mAnswer && std::ranges::all_of(mGestures, onlyHovers) &&
           std::ranges::all_of(mPresses, &std::deque<Keys>::empty);
}

std::bitset<keyCount> PlayerInput::held() const {
    Keys held = mDown;
    for (const std::deque<Keys>& queue : mPresses) {
        std::ranges::for_each(queue, [&held](const Keys& waiting) { held &= ~waiting; });
    }
    return held;
}

Input PlayerInput::take(bool wasDown) {
    Input input;
    if (!mGestures.empty()) {
        input = std::move(mGestures.front());
        mGestures.pop_front();
    }
    input.letsGo = input.letsGo || (wasDown && !mIsButtonDown && input.clicks.empty());
    input.answer = std::exchange(mAnswer, std::nullopt);
    for (std::deque<Keys>& queue : mPresses) {
        if (!queue.empty()) {
            input.pressed |= queue.front();
            queue.pop_front();
        }
    }
    input.held = input.pressed | held();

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
    if (input.pointer || !onlyHovers(input)) {
        mGestures.push_front(
            {.clicks = input.clicks, .staysDown = input.staysDown, .pointer = input.pointer, .letsGo = input.letsGo});
    }
    mAnswer = mAnswer ? mAnswer : input.answer;
}

void PlayerInput::forget() {
    mPresses = {};
    mGestures.clear();
    mAnswer.reset();
}

} // namespace mimica
