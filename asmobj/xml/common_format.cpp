#include "asmobj/xml/common_format.h"

#include "asmobj/xml/xerces.h"

#include <utf8.h>

#include <sstream>

namespace mimica::xml {
namespace {

template <typename Ref>
Ref readReference(const Element& element, std::string_view attribute) {
    if constexpr (std::is_same_v<Ref, std::string>) {
        return element.string(attribute);
    } else {
        return element.id(attribute);
    }
}

std::optional<Region> readRegion(const Element& fill) {
    const Element* region = fill.find("Region");
    if (region == nullptr) {
        return std::nullopt;
    }
    return Region{region->integer("column"), region->integer("row"), region->integer("columns"),
                  region->integer("rows")};
}

PaintedCells readPaint(const Element& element) {
    return {element.id("variable"), element.integer("column"), element.integer("row"), element.integer("count"),
            element.number("amount")};
}

template <typename Ref>
Fill<Ref> readFill(const Element& element) {
    return {.type = readReference<Ref>(element, "class"),
            .amount = element.number("amount"),
            .variable = readReference<Ref>(element, "variable"),
            .unit = readChoice(fillUnitNames, element.string("unit"), element),
            .facing = readChoice(randomFacingNames, element.string("facing"), element),
            .sharesCells = element.flag("sharesCells"),
            .source = element.source,
            .region = readRegion(element)};
}

template <typename Ref>
void writeFill(Writer& writer, const Fill<Ref>& fill) {
    writer.open("Fill").optional("class", fill.type).number("amount", fill.amount, 0);
    writer.optional("variable", fill.variable).attribute("unit", fillUnitNames[fill.unit]);
    writer.attribute("facing", randomFacingNames[fill.facing]).flag("sharesCells", fill.sharesCells);
    if (const std::optional<Region>& region = fill.region) {
        writer.open("Region").number("column", region->column).number("row", region->row);
        writer.number("columns", region->columns).number("rows", region->rows).close();
    }
    writer.close();
}

} // namespace

std::optional<Body> readBody(const Element& type) {
    const Element* body = type.find("Body");
    if (body == nullptr) {
        return std::nullopt;
    }
    return Body{.size = {body->number("width"), body->number("height")},
                .solid = body->flag("solid"),
                .layer = body->integer("layer"),
                .turning = readChoice(turningNames, body->string("turning"), *body),
                .period = body->integer("period"),
                .stance = readChoice(stanceNames, body->string("stance"), *body),
                .draggable = body->flag("draggable"),
                .followed = body->flag("followed")};
}

void write(Writer& writer, const std::optional<Body>& body) {
    if (body) {
        writer.open("Body").number("width", body->size.x).number("height", body->size.y).flag("solid", body->solid);
        writer.number("layer", body->layer, 0).attribute("turning", turningNames[body->turning]);
        writer.number("period", body->period, 1).flag("draggable", body->draggable).flag("followed", body->followed);
        writer.optional("stance", body->stance == Stance::Automatic ? "" : stanceNames[body->stance]).close();
    }
}

std::optional<DataColumn> readData(const Element& variable) {
    const Element* data = variable.find("Data");
    if (data == nullptr) {
        return std::nullopt;
    }
    std::vector<double> rows;
    std::istringstream words(data->text);
    for (std::string word; words >> word;) {
        rows.push_back(std::get<double>(readValue(word, ValueType::Real, data->source)));
    }
    return DataColumn{data->string("name"), Shared(std::move(rows)), data->flag("repeats")};
}

void write(Writer& writer, const std::optional<DataColumn>& data) {
    if (data) {
        std::string words;
        for (const double row : *data->rows) {
            words.append(words.empty() ? "" : " ").append(toText(row));
        }
        writer.open("Data").optional("name", data->name).flag("repeats", data->repeats).closeWith(words);
    }
}

std::optional<CellValue> readCellValue(const Element& variable) {
    const Element* cells = variable.find("Cells");
    if (cells == nullptr) {
        return std::nullopt;
    }
    return CellValue{.diffusion = {cells->number("diffusion"), cells->id("diffusionFrom")},
                     .evaporation = {cells->number("evaporation"), cells->id("evaporationFrom")},
                     .evaporatesEvenly = cells->flag("evenly"),
                     .startsUpTo = cells->has("upTo") ? std::optional(cells->number("upTo")) : std::nullopt,
                     .isColoured = cells->flag("coloured"),
                     .colour = cells->string("colour"),
                     .full = cells->number("full")};
}

void write(Writer& writer, const std::optional<CellValue>& cells) {
    if (cells) {
        writer.open("Cells")
            .number("diffusion", cells->diffusion.fixed, 0)
            .optional("diffusionFrom", cells->diffusion.variable);
        writer.number("evaporation", cells->evaporation.fixed, 0)
            .optional("evaporationFrom", cells->evaporation.variable);
        writer.flag("evenly", cells->evaporatesEvenly)
            .optional("upTo", cells->startsUpTo ? toText(*cells->startsUpTo) : "");
        writer.flag("coloured", cells->isColoured, true)
            .attribute("colour", cells->colour)
            .number("full", cells->full, 0)
            .close();
    }
}

Picture readPicture(const Element& element) {
    std::optional<std::string> bytes = fromBase64(element.text);
    if (!bytes) {
        fail(Problem::BadPicture, {element.string("name")}, element.source);
    }
    return {.id = element.id(),
            .name = element.string("name"),
            .format = readChoice(pictureFormatNames, element.string("format"), element),
            .bytes = Shared(std::move(*bytes)),
            .source = element.source};
}

void write(Writer& writer, const Picture& picture) {
    writer.open("Picture").optional("id", picture.id).attribute("name", picture.name);
    writer.attribute("format", pictureFormatNames[picture.format]).closeWith(toBase64(*picture.bytes));
}

Sound readSound(const Element& element) {
    std::optional<std::string> bytes = fromBase64(element.text);
    if (!bytes) {
        fail(Problem::BadSound, {element.string("name")}, element.source);
    }
    return {element.id(), element.string("name"), Shared(std::move(*bytes)), element.source};
}

void write(Writer& writer, const Sound& sound) {
    writer.open("Sound").optional("id", sound.id).attribute("name", sound.name).closeWith(toBase64(*sound.bytes));
}

template <typename Ref>
std::vector<Placement<Ref>> readPlacements(const Element& element) {
    if constexpr (std::is_same_v<Ref, std::string>) {
        return element.placements;
    } else {
        std::vector<Placement<Id>> placements;
        placements.reserve(element.placements.size());
        for (const Placement<std::string>& place : element.placements) {
            placements.push_back({.type = readId(place.type, place.source),
                                  .position = place.position,
                                  .rotation = place.rotation,
                                  .picture = readId(place.picture, place.source),
                                  .source = place.source});
            for (const Setting<std::string>& setting : place.settings) {
                placements.back().settings.push_back({readId(setting.attribute, place.source), setting.value});
            }
        }
        return placements;
    }
}

template <typename Ref>
void writePlacements(Writer& writer, const std::vector<Placement<Ref>>& placements) {
    for (const Placement<Ref>& placement : placements) {
        writer.open("Place").optional("class", placement.type);
        writer.number("x", placement.position.x, 0).number("y", placement.position.y, 0);
        writer.number("rotation", placement.rotation, 0).optional("picture", placement.picture);
        for (const Setting<Ref>& setting : placement.settings) {
            writer.open("Set").optional("attribute", setting.attribute).attribute("value", setting.value).close();
        }
        writer.close();
    }
}

template <typename Ref>
BasicScene<Ref> readScene(const Element& element) {
    return {.name = element.string("name"),
            .columns = element.integer("columns"),
            .rows = element.integer("rows"),
            .edges = readChoice(edgeNames, element.string("edges"), element),
            .background = element.string("background"),
            .placements = Shared(readPlacements<Ref>(element)),
            .source = element.source,
            .id = element.id(),
            .scheduler = readChoice(schedulerNames, element.string("scheduler"), element),
            .share = element.number("share"),
            .backdrop = readReference<Ref>(element, "backdrop"),
            .tiled = element.flag("tiled"),
            .fills = element.readAll("Fill", readFill<Ref>),
            .until = {element.has("untilStep") ? element.integer("untilStep") : 0, element.string("untilMessage")},
            .music = readReference<Ref>(element, "music"),
            .paint = Shared(element.readAll("Paint", readPaint))};
}

template <typename Ref>
void write(Writer& writer, const BasicScene<Ref>& scene) {
    writer.open("Scene").optional("id", scene.id).attribute("name", scene.name);
    writer.number("columns", scene.columns).number("rows", scene.rows);
    writer.attribute("edges", edgeNames[scene.edges]).attribute("background", scene.background);
    writer.optional("scheduler", scene.scheduler == Scheduler::Together ? "" : schedulerNames[scene.scheduler]);
    writer.number("share", scene.share, BasicScene<Ref>().share);
    writer.optional("backdrop", scene.backdrop).flag("tiled", scene.tiled).optional("music", scene.music);
    writer.number("untilStep", scene.until.steps, 0).optional("untilMessage", scene.until.message);
    writePlacements(writer, *scene.placements);
    for (const Fill<Ref>& fill : scene.fills) {
        writeFill(writer, fill);
    }
    for (const PaintedCells& painted : *scene.paint) {
        writer.open("Paint").optional("variable", painted.variable).number("column", painted.column);
        writer.number("row", painted.row).number("count", painted.count, 1).number("amount", painted.amount).close();
    }
    writer.close();
}

template <typename Ref>
BasicLegendEntry<Ref> readLegendEntry(const Element& element) {
    const std::u32string symbol = utf8::utf8to32(element.string("symbol"));
    if (symbol.size() != 1) {
        fail(Problem::BadArgument, {"symbol", element.string("symbol")}, element.source);
    }
    return {symbol.front(), readPlacements<Ref>(element), element.source};
}

template <typename Ref>
void write(Writer& writer, const BasicLegendEntry<Ref>& entry) {
    // The conversion is unchecked, so that an invalid code point reaches the writer, which reports it.
    std::string symbol;
    utf8::unchecked::append(entry.symbol, std::back_inserter(symbol));
    writer.open("LegendEntry").attribute("symbol", symbol);
    writePlacements(writer, entry.placements);
    writer.close();
}

template std::vector<Placement<Id>> readPlacements(const Element&);
template void writePlacements(Writer&, const std::vector<Placement<Id>>&);
template BasicScene<Id> readScene(const Element&);
template BasicScene<std::string> readScene(const Element&);
template void write(Writer&, const BasicScene<Id>&);
template void write(Writer&, const BasicScene<std::string>&);
template BasicLegendEntry<Id> readLegendEntry(const Element&);
template BasicLegendEntry<std::string> readLegendEntry(const Element&);
template void write(Writer&, const BasicLegendEntry<Id>&);
template void write(Writer&, const BasicLegendEntry<std::string>&);

} // namespace mimica::xml
