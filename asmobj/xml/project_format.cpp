#include "asmobj/xml/project_format.h"

#include "asmobj/model/text_template.h"
#include "asmobj/visual/clauses/templates.h"
#include "asmobj/xml/actor_format.h"
#include "asmobj/xml/card_format.h"
#include "asmobj/xml/common_format.h"
#include "asmobj/xml/dashboard_format.h"
#include "asmobj/xml/project_upgrade.h"
#include "asmobj/xml/schemas.h"
#include "asmobj/xml/timeline_format.h"

#include <algorithm>

namespace mimica::xml {
namespace {

Group readGroup(const Element& element) {
    return {element.id(),           readChoice(groupModeNames, element.string("mode"), element),
            element.string("name"), element.id("overrides"),
            element.id("scene"),    element.source};
}

void writeGroupsAndCards(Writer& writer, const CharacterClass& owner) {
    for (const Group& group : owner.groups) {
        writer.open("Group").optional("id", group.id).attribute("mode", groupModeNames[group.mode]);
        writer.optional("name", group.name)
            .optional("overrides", group.overrides)
            .optional("scene", group.scene)
            .close();
    }
    for (const Card& card : owner.cards) {
        writeCard(writer, card);
    }
}

Variable readVariable(const Element& element) {
    const ValueType type = readChoice(typeNames, element.string("type"), element);
    return {.id = element.id(),
            .name = element.string("name"),
            .initial = readValue(element.string("value"), type, element.source),
            .shown = element.flag("shown"),
            .source = element.source,
            .formula = element.string("formula"),
            .data = readData(element),
            .cells = readCellValue(element),
            .holdsCharacter = element.flag("character")};
}

void writeVariables(Writer& writer, std::string_view elementName, const std::vector<Variable>& variables) {
    for (const Variable& variable : variables) {
        writer.open(elementName).optional("id", variable.id).attribute("name", variable.name);
        writer.attribute("type", typeNames[typeOf(variable.initial)]).attribute("value", toText(variable.initial));
        writer.flag("shown", variable.shown)
            .optional("formula", variable.formula)
            .flag("character", variable.holdsCharacter);
        write(writer, variable.data);
        write(writer, variable.cells);
        writer.close();
    }
}

DialRange readDialRange(const Element& element) {
    return {element.number("from"), element.id("picture")};
}

std::optional<Physics> readPhysics(const Element& type) {
    const Element* element = type.find("Physics");
    return element == nullptr ? std::nullopt
                              : std::optional(Physics{element->number("speed"), element->number("gravity")});
}

Start readStart(const Element& element) {
    return {element.id("attribute"), element.string("value"), element.flag("formula")};
}

CharacterClass readClass(const Element& element) {
    return {.id = element.id(),
            .name = element.string("name"),
            .parent = element.id("parent"),
            .picture = element.id("picture"),
            .body = readBody(element),
            .attributes = element.readAll("Attribute", readVariable),
            .dial = element.readAll("DialRange", readDialRange),
            .cards = element.readAll("Card", readCard),
            .source = element.source,
            .groups = element.readAll("Group", readGroup),
            .lifetime = readLifetime(element),
            .lens = readLens(element),
            .motions = readMotions(element),
            .label = readLabel(element),
            .flipBook = readFlipBook(element),
            .physics = readPhysics(element),
            .starts = element.readAll("Start", readStart),
            .examples = element.readAll("Example", readExample)};
}

void writeClass(Writer& writer, const CharacterClass& type) {
    writer.open("Class").optional("id", type.id).attribute("name", type.name);
    writer.optional("parent", type.parent).optional("picture", type.picture);
    write(writer, type.body);
    write(writer, type.lifetime);
    write(writer, type.lens);
    write(writer, type.label);
    write(writer, type.flipBook);
    if (type.physics) {
        writer.open("Physics")
            .number("speed", type.physics->speed, 0)
            .number("gravity", type.physics->gravity, 0)
            .close();
    }
    writeVariables(writer, "Attribute", type.attributes);
    for (const Start& start : type.starts) {
        writer.open("Start")
            .optional("attribute", start.attribute)
            .attribute("value", start.value)
            .flag("formula", start.isFormula)
            .close();
    }
    for (const DialRange& range : type.dial) {
        writer.open("DialRange").number("from", range.from).optional("picture", range.picture).close();
    }
    write(writer, type.motions);
    writeGroupsAndCards(writer, type);
    for (const Example& example : type.examples) {
        writeExample(writer, example);
    }
    writer.close();
}

Goal readGoal(const Element& element) {
    return {.when = readChoice(goalWhenNames, element.string("when"), element),
            .steps = element.integer("steps"),
            .scene = element.id("scene"),
            .keys = element.string("keys"),
            .branch = readBranch(element),
            .source = element.source};
}

Challenge readChallenge(const Element& element) {
    return {.instructions = element.textOf("Instructions"),
            .locked = element.readAll("Locked", [](const Element& locked) { return locked.id("class"); }),
            .goals = element.readAll("Goal", readGoal),
            .pupil = element.string("pupil"),
            .source = element.source,
            .open = element.readAll("Open", [](const Element& open) { return open.id("variable"); }),
            .question = element.textOf("Question"),
            .answer = element.textOf("Answer")};
}

void writeChallenge(Writer& writer, const Challenge& challenge) {
    writer.open("Challenge").optional("pupil", challenge.pupil);
    if (!challenge.instructions.empty()) {
        writer.leaf("Instructions", challenge.instructions);
    }
    for (const Id type : challenge.locked) {
        writer.open("Locked").optional("class", type).close();
    }
    for (const Id variable : challenge.open) {
        writer.open("Open").optional("variable", variable).close();
    }
    for (const auto& [name, text] :
         {std::pair("Question", &challenge.question), std::pair("Answer", &challenge.answer)}) {
        if (!text->empty()) {
            writer.leaf(name, *text);
        }
    }
    for (const Goal& goal : challenge.goals) {
        writer.open("Goal").optional("id", goal.branch.id).attribute("when", goalWhenNames[goal.when]);
        writer.number("steps", goal.steps).optional("scene", goal.scene).optional("keys", goal.keys);
        writeClauses(writer, "Before", goal.branch.conditions);
        writer.close();
    }
    writer.close();
}

Point readPosition(const Element& element) {
    return {element.number("x"), element.number("y")};
}

void readNet(const Element& element, Project& project) {
    project.net = {element.readAll("NetPlace",
                                   [](const Element& one) {
                                       return Net::Place{one.id(), one.string("name"), one.integer("tokens"),
                                                         readPosition(one), one.source};
                                   }),
                   element.readAll("Transition",
                                   [](const Element& one) {
                                       return Net::Transition{one.id(), one.string("name"), readPosition(one),
                                                              one.source};
                                   }),
                   element.readAll("Arc", [](const Element& one) {
                       return Net::Arc{one.id("from"), one.id("to"), one.integer("weight"), one.source};
                   })};
    project.netEvents = element.readAll("Transition", readBranch);
    std::erase_if(project.netEvents, [](const Branch& event) { return event.conditions.empty(); });
    std::ranges::sort(project.netEvents, {}, &Branch::id);
}

void writeNet(Writer& writer, const Project& project) {
    const auto open = [&](std::string_view name, const auto& node) -> Writer& {
        return writer.open(name)
            .optional("id", node.id)
            .attribute("name", node.name)
            .number("x", node.position.x)
            .number("y", node.position.y);
    };
    writer.open("Net");
    for (const Net::Place& place : project.net.places) {
        open("NetPlace", place).number("tokens", place.tokens, 0).close();
    }
    for (const Net::Transition& transition : project.net.transitions) {
        writeClauses(open("Transition", transition), "Before", project.eventOf(transition.id).conditions);
        writer.close();
    }
    for (const Net::Arc& arc : project.net.arcs) {
        writer.open("Arc").optional("from", arc.from).optional("to", arc.to).number("weight", arc.weight, 1).close();
    }
    writer.close();
}

NamedPart readMissingPart(const Element& element) {
    return {element.id(), readChoice(partKindNames, element.string("kind"), element), element.string("name"),
            readChoice(typeNames, element.string("type"), element), element.flag("cells")};
}

void writeMissingPart(Writer& writer, const NamedPart& part) {
    writer.open("Missing").optional("id", part.id).attribute("kind", partKindNames[part.kind]);
    writer.attribute("name", part.name).optional("type", part.type == ValueType::Real ? "" : typeNames[part.type]);
    writer.flag("cells", part.isOnCells).close();
}

Project readCurrent(const Element& element) {

    Project project{.title = element.textOf("Title"),
                    .note = element.textOf("Note"),
                    .grid = element.integer("grid"),
                    .speed = element.number("speed"),
                    .variables = element.readAll("Variable", readVariable),
                    .classes = element.readAll("Class", readClass),
                    .scenes = element.readAll("Scene", readScene<Id>),
                    .legend = element.readAll("LegendEntry", readLegendEntry<Id>),
                    .pictures = element.readAll("Picture", readPicture),
                    .nextId = firstFreeId(element),
                    .sounds = element.readAll("Sound", readSound),
                    .dashboard = readDashboard(element),
                    .timeline = Shared(readTimeline(element)),
                    .missing = element.readAll("Missing", readMissingPart)};
    if (const Element* director = element.find("Director")) {
        project.director.groups = director->readAll("Group", readGroup);
        project.director.cards = director->readAll("Card", readCard);
    }
    if (const Element* net = element.find("Net")) {
        readNet(*net, project);
    }
    if (const Element* challenge = element.find("Challenge")) {
        project.challenge = readChallenge(*challenge);
    }
    return project;
}

} // namespace

Project readProject(const Element& element) {
    const std::optional<Upgrade> upgrade = upgraded(element);
    Project project = readCurrent(upgrade ? upgrade->root : element);
    if (upgrade) {
        addScents(project, upgrade->scents);
    }
    // In format 1, braces in a speech are only braces.
    if (element.integer("version") == 1) {
        std::ranges::for_each(project.cardOwners(),
                              [](CharacterClass* owner) { forEachTemplate(*owner, literalTemplate); });
    }
    return project;
}

void write(Writer& writer, const Project& project) {
    writer.open(projectRoot).number("version", formatVersion).number("grid", project.grid);
    writer.number("speed", project.speed).number("nextId", project.nextId);
    if (!project.title.empty()) {
        writer.leaf("Title", project.title);
    }
    if (!project.note.empty()) {
        writer.leaf("Note", project.note);
    }
    if (project.challenge) {
        writeChallenge(writer, *project.challenge);
    }
    writeVariables(writer, "Variable", project.variables);
    for (const CharacterClass& type : project.classes) {
        writeClass(writer, type);
    }
    if (!project.director.cards.empty() || !project.director.groups.empty()) {
        writeGroupsAndCards(writer.open("Director"), project.director);
        writer.close();
    }
    if (!project.net.isEmpty()) {
        writeNet(writer, project);
    }
    for (const NamedPart& part : project.missing) {
        writeMissingPart(writer, part);
    }
    write(writer, project.dashboard);
    writeAll(writer, project.scenes);
    write(writer, *project.timeline);
    writeAll(writer, project.legend);
    writeAll(writer, project.pictures);
    writeAll(writer, project.sounds);
    writer.close();
}

} // namespace mimica::xml
