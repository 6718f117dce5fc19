#include "interpreter/builtins/senses.h"

#include "interpreter/builtins/bodies.h"

#include <utf8.h>

#include <algorithm>

namespace mimica {

namespace {

using Passing = ExternalParameter::Passing;

const Past& pastOf(const ExternalCall& call) {
    return *call.state.tables[call.agent(0).table].past(call.agent(0).row);
}

bool clicked(const ExternalCall& call) {
    return std::ranges::any_of(
        call.input.clicks, [&](Point click) { return coversPoint(call.classes, call.state, call.agent(0), click); });
}

/// Turns the capitals of Latin-1 into small letters. The C library's functions would depend on the computer's locale.
std::u32string inSmallLetters(const std::string& text) {
    std::u32string letters = utf8::utf8to32(text);
    for (char32_t& letter : letters) {
        const bool isCapital =
            (letter >= U'A' && letter <= U'Z') || (letter >= U'À' && letter <= U'Þ' && letter != U'×');
        letter += isCapital ? U'a' - U'A' : 0;
    }
    return letters;
}

bool received(const ExternalCall& call) {
    const std::set<Message>& messages = call.state.messages;
    return !messages.empty() &&
           (messages.contains({call.text(1), call.state.id(call.agent(0))}) ||
            std::ranges::any_of(call.classes[call.agent(0).table].ancestry,
                                [&](std::uint32_t type) { return messages.contains({call.text(1), 0, type}); }));
}

bool wasSent(const ExternalCall& call) {
    const auto first = call.state.messages.lower_bound({call.text(0)});
    return first != call.state.messages.end() && first->text == call.text(0);
}

} // namespace

void addSenses(Externals& externals) {
    using enum ValueType;
    using Call = const ExternalCall&;
    const ExternalParameter key{"key", String, Passing::KeyName};
    const ExternalParameter who{"who", Agent};
    const ExternalParameter message{"message", String};
    externals.add({"KeyPressed", Boolean, {key}, Reads{Fact::KeyPress}},
                  [](Call call) { return call.input.pressed.test(call.index(0)); });
    externals.add({"KeyHeld", Boolean, {key}, Reads{Fact::KeyHold}},
                  [](Call call) { return call.input.held.test(call.index(0)); });
    externals.add({"Clicked", Boolean, {who}, Reads{Fact::Click}}, clicked);
    externals.add({"StageClicked", Boolean, {}, Reads{Fact::Click}},
                  [](Call call) { return !call.input.clicks.empty(); });
    externals.add({"Answered", Boolean, {{"variable", String, Passing::InputName}}, Reads{Fact::Answer}},
                  [](Call call) { return call.state.answered == call.index(0); });
    externals.add({"Asking", Boolean, {}, Reads{Fact::Answer}},
                  [](Call call) { return !call.state.questions.empty(); });
    externals.add({"SameWords", Boolean, {{"one", String}, {"other", String}}, Reads{}},
                  [](Call call) { return inSmallLetters(call.text(0)) == inSmallLetters(call.text(1)); });
    externals.add({"Received", Boolean, {who, message}, Reads{}}, received);
    externals.add({"MessageSent", Boolean, {message}, Reads{}}, wasSent);
    externals.add({"AgeOf", Integer, {who}, Reads{Fact::Age}, true}, [](Call call) {
        return static_cast<std::int64_t>(call.state.step) - static_cast<std::int64_t>(pastOf(call).born);
    });
    externals.add({"SceneAge", Integer, {}, Reads{Fact::SceneAge}},
                  [](Call call) { return static_cast<std::int64_t>(call.state.step - call.state.sceneStart); });
    externals.add({"InScene", Boolean, {{"scene", String, Passing::SceneName}}, Reads{}},
                  [](Call call) { return call.state.scene == call.index(0); });
    externals.add({"StartX", Real, {who}, Reads{Fact::Start}, true}, [](Call call) { return pastOf(call).start.x; });
    externals.add({"StartY", Real, {who}, Reads{Fact::Start}, true}, [](Call call) { return pastOf(call).start.y; });
    externals.add({"StartRotation", Real, {who}, Reads{Fact::Start, Fact::Rotation}, true},
                  [](Call call) { return pastOf(call).startRotation; });
}

} // namespace mimica
