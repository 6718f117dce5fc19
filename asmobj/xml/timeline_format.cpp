#include "asmobj/xml/timeline_format.h"

#include "asmobj/timeline/soundness.h"

#include <sstream>

namespace mimica::xml {
namespace {

using namespace timeline;

using Patterns = std::map<int, Shared<NormalizedAct>>;

/// Runs `work`, and gives the element's position to a Failure that has none. The timeline's checks know no file
/// positions.
template <typename Work>
auto withErrorPosition(const Element& element, const Work& work) {
    return orFail(attempt(work).map_error([&](Diagnostic cause) {
        cause.position = cause.position.line == 0 ? static_cast<SourcePosition>(element.source) : cause.position;
        return cause;
    }));
}

Time readTime(const Element& element, std::string_view attribute) {
    const std::optional<Time> time = Time::read(element.string(attribute));
    if (!time) {
        fail(Problem::BadArgument, {std::string(attribute), element.string(attribute)}, element.source);
    }
    return *time;
}

Part readPart(const Element& element, std::string_view attribute = "part") {
    return Part{numberOf(element.id(attribute))};
}

std::optional<Anchor> readAnchor(const Element& element) {
    if (!element.has("relation") && !element.has("reference")) {
        return std::nullopt;
    }
    return Anchor{readChoice(relationNames, element.string("relation"), element), readPart(element, "reference")};
}

template <typename Member>
Writer& openPart(Writer& writer, std::string_view name, const Member& part) {
    writer.open(name).number("part", static_cast<std::uint32_t>(part.id)).optional("name", part.name);
    if (part.anchor) {
        writer.attribute("relation", relationNames[part.anchor->relation]);
        writer.number("reference", static_cast<std::uint32_t>(part.anchor->reference));
    }
    return writer;
}

Posture readPosture(const Element& element) {
    Posture posture{.position = {element.number("x"), element.number("y")},
                    .rotation = element.number("rotation"),
                    .size = element.number("size"),
                    .opacity = element.number("opacity"),
                    .picture = element.id("picture"),
                    .speech = element.string("speech"),
                    .scene = element.id("scene")};
    for (const Element& value : element.children) {
        posture.values[value.id("of")] = value.number("is");
    }
    return posture;
}

/// Writes a posture into the open element, and closes that element.
void writePosture(Writer& writer, const Posture& posture) {
    writer.number("x", posture.position.x, 0)
        .number("y", posture.position.y, 0)
        .number("rotation", posture.rotation, 0);
    writer.number("size", posture.size, 100)
        .number("opacity", posture.opacity, 100)
        .optional("picture", posture.picture);
    writer.optional("speech", posture.speech).optional("scene", posture.scene);
    for (const auto& [id, value] : posture.values) {
        writer.open("Value").optional("of", id).number("is", value).close();
    }
    writer.close();
}

NormalizedAct readPattern(const Element& element) {
    NormalizedAct pattern{.law = readChoice(lawNames, element.string("law"), element)};
    std::istringstream words(element.string("changes"));
    for (std::string word; words >> word;) {
        pattern.type |= only(readChoice(timeline::aspectNames, word, element));
    }
    pattern.keys = element.readAll("Keyframe", [&](const Element& key) {
        const Posture posture = readPosture(key);
        if (posture != Posture().take(posture, pattern.type)) {
            fail(Problem::BadArgument, {"changes", element.string("changes")}, key.source);
        }
        return Keyframe{readTime(key, "at"), posture};
    });
    withErrorPosition(element, [&] { requireSound(pattern); });
    return pattern;
}

void writePatternBody(Writer& writer, const NormalizedAct& pattern) {
    std::string words;
    for (std::size_t aspect = 0; aspect < aspectCount; ++aspect) {
        if (pattern.type.test(aspect)) {
            words.append(words.empty() ? "" : " ").append(timeline::aspectNames.all.at(aspect));
        }
    }
    writer.attribute("changes", words).attribute("law", lawNames[pattern.law]);
    for (const Keyframe& key : pattern.keys) {
        writePosture(writer.open("Keyframe").attribute("at", key.at.text()), key.posture);
    }
    writer.close();
}

/// Writes each distinct pattern once, and returns the number by which acts refer to each pattern.
std::map<const NormalizedAct*, int> writePatterns(Writer& writer, const Timeline& all) {
    std::map<const NormalizedAct*, int> numbers;
    std::map<std::string, int> byText;
    for (const Track& track : all.tracks) {
        for (const Course& course : track.courses) {
            for (const TimedAct& act : course.acts) {
                if (!numbers.contains(&*act.pattern)) {
                    Writer text;
                    writePatternBody(text.open("Pattern"), *act.pattern);
                    const auto [entry, isNew] = byText.try_emplace(text.take(), std::ssize(byText) + 1);
                    numbers[&*act.pattern] = entry->second;
                    if (isNew) {
                        writePatternBody(writer.open("Pattern").number("number", entry->second), *act.pattern);
                    }
                }
            }
        }
    }
    return numbers;
}

TimedAct readAct(const Element& element, const Patterns& patterns) {
    const auto pattern = patterns.find(element.integer("pattern"));
    if (pattern == patterns.end()) {
        fail(Problem::BrokenReference, {element.string("pattern")}, element.source);
    }
    return {.id = readPart(element),
            .name = element.string("name"),
            .pattern = pattern->second,
            .span = {readTime(element, "start"), readTime(element, "end")},
            .from = readTime(element, "from"),
            .to = readTime(element, "to"),
            .isStepwise = element.flag("stepwise"),
            .anchor = readAnchor(element)};
}

Course readCourse(const Element& element, const Patterns& patterns) {
    return {.id = readPart(element),
            .character = numberOf(element.id("character")),
            .name = element.string("name"),
            .type = element.id("class"),
            .rest = readPosture(element.child("Rest")),
            .acts = element.readAll("Act", [&](const Element& act) { return readAct(act, patterns); }),
            .stays = element.flag("stays"),
            .isRecorded = element.flag("recorded"),
            .anchor = readAnchor(element)};
}

void writeCourse(Writer& writer, const Course& course, const std::map<const NormalizedAct*, int>& patterns) {
    openPart(writer, "Course", course).number("character", course.character).optional("class", course.type);
    writer.flag("stays", course.stays, true).flag("recorded", course.isRecorded);
    writePosture(writer.open("Rest"), course.rest);
    for (const TimedAct& act : course.acts) {
        openPart(writer, "Act", act).number("pattern", patterns.at(&*act.pattern));
        writer.attribute("start", act.span.start.text()).attribute("end", act.span.end.text());
        writer.optional("from", act.from == 0 ? "" : act.from.text()).optional("to", act.to == 1 ? "" : act.to.text());
        writer.flag("stepwise", act.isStepwise).close();
    }
    writer.close();
}

} // namespace

Timeline readTimeline(const Element& project) {
    const Element* element = project.find("Timeline");
    if (element == nullptr) {
        return {};
    }
    Patterns patterns;
    Timeline all{.scene = element->id("scene")};
    for (const Element& child : element->children) {
        if (child.name == "Track") {
            all.tracks.push_back(
                {readPart(child), child.string("name"),
                 child.readAll("Course", [&](const Element& course) { return readCourse(course, patterns); }),
                 child.flag("shown"), readAnchor(child)});
        } else if (!patterns.try_emplace(child.integer("number"), readPattern(child)).second) {
            fail(Problem::DuplicateId, {child.string("number")}, child.source);
        }
    }
    withErrorPosition(*element, [&] { settleChecked(all); });
    return all;
}

void write(Writer& writer, const Timeline& all) {
    if (all == Timeline()) {
        return;
    }
    const auto patterns = writePatterns(writer.open("Timeline").optional("scene", all.scene), all);
    for (const Track& track : all.tracks) {
        openPart(writer, "Track", track).flag("shown", track.isShown, true);
        std::ranges::for_each(track.courses, [&](const Course& course) { writeCourse(writer, course, patterns); });
        writer.close();
    }
    writer.close();
}

} // namespace mimica::xml
