#include "asmobj/xml/actor_format.h"

namespace mimica::xml {
namespace {

Cue readCue(const Element& element, std::string_view attribute) {
    if (!element.has(attribute)) {
        return {};
    }
    return element.string(attribute) == "signal" ? Cue{Cue::When::Signal}
                                                 : Cue{Cue::When::Steps, element.integer(attribute)};
}

std::string textOf(const Cue& cue) {
    return cue.when == Cue::When::Open ? "" : cue.when == Cue::When::Signal ? "signal" : std::to_string(cue.steps);
}

Motion::Part readMotionPart(const Element& element) {
    return {element.string("of"), element.number("from"), element.number("to"), element.string("formula")};
}

Motion readMotion(const Element& element) {
    return {.id = element.id(),
            .name = element.string("name"),
            .parts = element.readAll("Part", readMotionPart),
            .hasStartValue = element.flag("hasStartValue"),
            .end = readChoice(motionEndNames, element.string("end"), element),
            .law = readChoice(motionLawNames, element.string("law"), element),
            .over = element.integer("over"),
            .starts = readCue(element, "starts"),
            .stops = readCue(element, "stops"),
            .source = element.source};
}

} // namespace

std::optional<Lifetime> readLifetime(const Element& type) {
    const Element* element = type.find("Lifetime");
    if (element == nullptr) {
        return std::nullopt;
    }
    return Lifetime{readCue(*element, "appears"), readCue(*element, "leaves"), element->id("delay"),
                    element->flag("lasts"), element->flag("leavesAtEdge")};
}

void write(Writer& writer, const std::optional<Lifetime>& lifetime) {
    if (lifetime) {
        writer.open("Lifetime").optional("appears", textOf(lifetime->appears)).optional("delay", lifetime->delay);
        writer.optional("leaves", textOf(lifetime->leaves)).flag("lasts", lifetime->lasts);
        writer.flag("leavesAtEdge", lifetime->leavesAtEdge).close();
    }
}

std::optional<Lens> readLens(const Element& type) {
    const Element* element = type.find("Camera");
    if (element == nullptr) {
        return std::nullopt;
    }
    Lens lens{readChoice(projectionNames, element->string("projection"), *element),
              readChoice(shapeNames, element->string("shape"), *element), element->id("follows"),
              element->flag("turns")};
    std::ranges::transform(knobNames.all, lens.attributes.begin(),
                           [element](std::string_view knob) { return element->id(knob); });
    return lens;
}

void write(Writer& writer, const std::optional<Lens>& lens) {
    if (lens) {
        writer.open("Camera").attribute("projection", projectionNames[lens->projection]);
        writer.attribute("shape", shapeNames[lens->shape])
            .optional("follows", lens->follows)
            .flag("turns", lens->turns);
        for (std::size_t knob = 0; knob < Lens::knobCount; ++knob) {
            writer.optional(knobNames.all.at(knob), lens->attributes.at(knob));
        }
        writer.close();
    }
}

std::optional<Label> readLabel(const Element& type) {
    const Element* element = type.find("Label");
    if (element == nullptr) {
        return std::nullopt;
    }
    return Label{element->string("text"), element->flag("button"), element->string("colour")};
}

void write(Writer& writer, const std::optional<Label>& label) {
    if (label) {
        writer.open("Label")
            .attribute("text", label->text)
            .flag("button", label->isButton)
            .attribute("colour", label->colour)
            .close();
    }
}

std::optional<FlipBook> readFlipBook(const Element& type) {
    const Element* element = type.find("FlipBook");
    if (element == nullptr) {
        return std::nullopt;
    }
    return FlipBook{element->readAll("Frame", [](const Element& frame) { return frame.id("picture"); }),
                    element->number("perSecond"), element->flag("onlyWhileMoving")};
}

void write(Writer& writer, const std::optional<FlipBook>& flipBook) {
    if (flipBook) {
        writer.open("FlipBook")
            .number("perSecond", flipBook->perSecond)
            .flag("onlyWhileMoving", flipBook->onlyWhileMoving);
        for (const Id picture : flipBook->pictures) {
            writer.open("Frame").optional("picture", picture).close();
        }
        writer.close();
    }
}

std::vector<Motion> readMotions(const Element& type) {
    return type.readAll("Animated", readMotion);
}

void write(Writer& writer, const std::vector<Motion>& motions) {
    for (const Motion& motion : motions) {
        writer.open("Animated").optional("id", motion.id).attribute("name", motion.name);
        writer.flag("hasStartValue", motion.hasStartValue).attribute("end", motionEndNames[motion.end]);
        writer.attribute("law", motionLawNames[motion.law]).number("over", motion.over);
        writer.optional("starts", textOf(motion.starts)).optional("stops", textOf(motion.stops));
        for (const Motion::Part& part : motion.parts) {
            writer.open("Part").attribute("of", part.of).number("from", part.from, 0).number("to", part.to, 0);
            writer.optional("formula", part.formula).close();
        }
        writer.close();
    }
}

} // namespace mimica::xml
