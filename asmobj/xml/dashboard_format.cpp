#include "asmobj/xml/dashboard_format.h"

namespace mimica::xml {
namespace {

std::vector<Id> readSubjects(const Element& owner, std::string_view name) {
    return owner.readAll(name, [](const Element& element) { return element.id("subject"); });
}

void writeSubjects(Writer& writer, std::string_view name, const std::vector<Id>& subjects) {
    for (const Id subject : subjects) {
        writer.open(name).optional("subject", subject).close();
    }
}

Gadget readGadget(const Element& element) {
    return {.id = element.id(),
            .kind = readChoice(gadgetKindNames, element.string("kind"), element),
            .title = element.string("title"),
            .subjects = readSubjects(element, "Shows"),
            .trait = element.string("trait"),
            .low = element.number("low"),
            .high = element.number("high"),
            .step = element.number("step"),
            .press = readChoice(pressNames, element.string("press"), element),
            .amount = element.number("amount"),
            .source = element.source};
}

void writeGadget(Writer& writer, const Gadget& gadget) {
    const Gadget usual;
    writer.open("Gadget").optional("id", gadget.id).attribute("kind", gadgetKindNames[gadget.kind]);
    writer.optional("title", gadget.title).optional("trait", gadget.trait);
    writer.number("low", gadget.low, usual.low).number("high", gadget.high, usual.high);
    writer.number("step", gadget.step, usual.step);
    writer.optional("press", gadget.press == usual.press ? "" : pressNames[gadget.press]);
    writer.number("amount", gadget.amount, usual.amount);
    writeSubjects(writer, "Shows", gadget.subjects);
    writer.close();
}

LookLink readLink(const Element& element) {
    return {.type = element.id("class"),
            .aspect = readChoice(aspectNames, element.string("aspect"), element),
            .variable = element.id("variable"),
            .low = element.number("low"),
            .high = element.number("high"),
            .from = element.number("from"),
            .to = element.number("to"),
            .colour = element.string("colour"),
            .source = element.source};
}

void writeLink(Writer& writer, const LookLink& link) {
    writer.open("Look").optional("class", link.type).attribute("aspect", aspectNames[link.aspect]);
    writer.optional("variable", link.variable).number("low", link.low).number("high", link.high);
    writer.number("from", link.from).number("to", link.to);
    writer.optional("colour", link.colour == LookLink().colour ? "" : link.colour).close();
}

Experiment::Range readRange(const Element& element) {
    return {element.id("variable"), element.number("from"), element.number("to"), element.number("step")};
}

void writeExperiment(Writer& writer, const Experiment& experiment) {
    writer.open("Experiment").number("repeats", experiment.repeats).number("steps", experiment.steps);
    writer.number("seed", experiment.seed, Experiment().seed).number("every", experiment.every, 0);
    for (const Experiment::Range& range : experiment.ranges) {
        writer.open("Vary").optional("variable", range.variable);
        writer.number("from", range.from).number("to", range.to).number("step", range.step).close();
    }
    writeSubjects(writer, "Measure", experiment.measures);
    if (const Experiment::Stop& stop = experiment.stop; stop.subject != Id::None) {
        writer.open("Until").optional("subject", stop.subject).attribute("relation", untilNames[stop.relation]);
        writer.number("number", stop.number).close();
    }
    writer.close();
}

} // namespace

Dashboard readDashboard(const Element& root) {
    const Element* element = root.find("Dashboard");
    if (element == nullptr) {
        return {};
    }
    Dashboard dashboard{element->readAll("Gadget", readGadget), element->readAll("Look", readLink)};
    if (const Element* experiment = element->find("Experiment")) {
        dashboard.experiment = {.ranges = experiment->readAll("Vary", readRange),
                                .measures = readSubjects(*experiment, "Measure"),
                                .repeats = experiment->integer("repeats"),
                                .steps = experiment->integer("steps"),
                                .seed = experiment->integer("seed"),
                                .source = experiment->source,
                                .every = experiment->integer("every")};
        if (const Element* until = experiment->find("Until")) {
            dashboard.experiment.stop = {until->id("subject"),
                                         readChoice(untilNames, until->string("relation"), *until),
                                         until->number("number")};
        }
    }
    return dashboard;
}

void write(Writer& writer, const Dashboard& dashboard) {
    if (dashboard == Dashboard()) {
        return;
    }
    writer.open("Dashboard");
    for (const Gadget& gadget : dashboard.gadgets) {
        writeGadget(writer, gadget);
    }
    for (const LookLink& link : dashboard.links) {
        writeLink(writer, link);
    }
    if (dashboard.experiment != Experiment()) {
        writeExperiment(writer, dashboard.experiment);
    }
    writer.close();
}

} // namespace mimica::xml
