#include "asmobj/xml/pnml.h"
#include "asmobj/xml/writer.h"

namespace mimica {
namespace {

std::string idOf(Id node) {
    return "n" + std::to_string(numberOf(node));
}

void writeLabel(xml::Writer& writer, std::string_view label, const std::string& text) {
    writer.open(label).leaf("text", text);
    writer.close();
}

/// Writes the start of a place or a transition, and leaves its element open.
template <typename Node>
void openNode(xml::Writer& writer, std::string_view kind, const Node& node, Point corner) {
    writer.open(kind).attribute("id", idOf(node.id));
    writeLabel(writer, "name", node.name);
    const Point at = node.position - corner;
    writer.open("graphics").open("position").number("x", std::round(at.x)).number("y", std::round(at.y)).close();
    writer.close();
}

} // namespace

std::string writePnml(const Net& net, const std::string& name) {
    // Some tools show nothing left of or above their origin.
    constexpr double margin = 40;
    Point corner;
    const auto include = [&](const auto& node) {
        corner = {std::min(corner.x, node.position.x - margin), std::min(corner.y, node.position.y - margin)};
    };
    std::ranges::for_each(net.places, include);
    std::ranges::for_each(net.transitions, include);

    xml::Writer writer = xml::Writer::forDocument();
    writer.open("pnml").attribute("xmlns", "http://www.pnml.org/version-2009/grammar/pnml");
    writer.open("net").attribute("id", "net").attribute("type", "http://www.pnml.org/version-2009/grammar/ptnet");
    writeLabel(writer, "name", name);
    writer.open("page").attribute("id", "page");
    for (const Net::Place& place : net.places) {
        openNode(writer, "place", place, corner);
        writeLabel(writer, "initialMarking", std::to_string(place.tokens));
        writer.close();
    }
    for (const Net::Transition& transition : net.transitions) {
        openNode(writer, "transition", transition, corner);
        writer.close();
    }
    for (const Net::Arc& arc : net.arcs) {
        writer.open("arc").attribute("id", idOf(arc.from) + "-" + idOf(arc.to));
        writer.attribute("source", idOf(arc.from)).attribute("target", idOf(arc.to));
        writeLabel(writer, "inscription", std::to_string(arc.weight));
        writer.close();
    }
    writer.close();
    writer.close();
    writer.close();
    return writer.take();
}

} // namespace mimica
