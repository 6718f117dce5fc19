#include "asmobj/model/class_table.h"
#include "asmobj/support/limits.h"
#include "asmobj/support/trimmed.h"
#include "asmobj/xml/parser.h"
#include "asmobj/xml/pnml.h"

#include <xercesc/util/XMLString.hpp>

#include <cmath>
#include <set>
#include <sstream>

namespace mimica {
namespace {

using xml::Element;

/// The text of a node's label, or an empty text. Each Petri net editor has its own way to attach a label to a node.
std::string labelOf(const Element& node, std::string_view name) {
    const Element* label = node.find(name);
    if (label == nullptr) {
        return std::string(trimmed(node.string(name)));
    }
    return std::string(trimmed(label->textOf("text") + label->textOf("value") + label->string("value") + label->text));
}

[[noreturn]] void refuse(const std::string& feature, const Element& where) {
    fail(Problem::UnsupportedInNet, {feature}, where.source);
}

int countOf(const std::string& text, const char* what, const Element& node) {
    const auto count =
        static_cast<double>(std::get<std::int64_t>(xml::readValue(text, ValueType::Integer, node.source)));
    requireWithin(what, count, 0, limits::tokens, node.source);
    return static_cast<int>(count);
}

/// Reads a token count or an arc's weight. Later versions of PIPE write "Default,3", with a further pair for each
/// colour.
int tokensOf(const Element& node, const std::string& label, const char* what, int usual) {
    if (label.find(',') == std::string::npos) {
        return label.empty() ? usual : countOf(label, what, node);
    }
    std::istringstream parts(label);
    int tokens = 0;
    for (std::string colour, count; std::getline(parts, colour, ',') && std::getline(parts, count, ',');) {
        if (trimmed(colour) == "Default") {
            tokens = countOf(std::string(trimmed(count)), what, node);
        } else if (trimmed(count) != "0") {
            refuse("colours", node);
        }
    }
    return tokens;
}

std::optional<Point> positionOf(const Element& node) {
    const Element* graphics = node.find("graphics");
    const Element* position = graphics == nullptr ? nullptr : graphics->find("position");
    const auto x = parseValue(position == nullptr ? node.string("positionX") : position->string("x"), ValueType::Real);
    const auto y = parseValue(position == nullptr ? node.string("positionY") : position->string("y"), ValueType::Real);
    const auto within = [](const Value& value) {
        return std::clamp(std::get<double>(value), -limits::distance, limits::distance);
    };
    return x && y ? std::optional(Point{within(*x), within(*y)}) : std::nullopt;
}

/// Whether a transition's guard can keep it from firing.
bool isGuard(const std::string& text) {
    return !text.empty() && text != "true" && text != "True";
}

/// A property in a node's toolspecific element, as in ProM's stochastic nets, or an empty text.
std::string propertyOf(const Element& node, std::string_view key) {
    for (const Element& tool : node.children) {
        for (const Element& property : tool.children) {
            if (tool.name == "toolspecific" && property.string("key") == key) {
                return std::string(trimmed(property.text));
            }
        }
    }
    return {};
}

/// Whether a transition of a stochastic net is immediate, and so fires before any timed one. PIPE, GreatSPN and ProM
/// each mark this in their own way.
bool isImmediate(const Element& transition) {
    const auto says = [](const std::string& text, const char* word) {
        return xercesc::XMLString::compareIString(text.c_str(), word) == 0;
    };
    return says(labelOf(transition, "timed"), "false") || says(transition.string("type"), "IMM") ||
           says(propertyOf(transition, "distributionType"), "IMMEDIATE");
}

void requirePlain(const Element& element) {
    static const std::map<std::string_view, const char*> features{
        {"declaration", "colours"},         {"hlinitialMarking", "colours"},
        {"hlinscription", "colours"},       {"condition", "guards"},
        {"delay", "time intervals"},        {"inhibitorArc", "inhibitor arcs"},
        {"transportArc", "transport arcs"}, {"net", "sub-nets"},
        {"priorityArc", "priorities"}};
    for (const Element& child : element.children) {
        if (const auto feature = features.find(child.name); feature != features.end()) {
            refuse(feature->second, child);
        }
    }
}

class PnmlReader {
public:
    Net read(const Element& net) {
        for (const char* kind : {"symmetricnet", "highlevelnet", "hlpn"}) {
            if (net.string("type").find(kind) != std::string::npos) {
                refuse("colours", net);
            }
        }
        readPage(net);
        std::map<std::pair<Id, Id>, std::size_t> known;
        for (const Element* element : mArcs) {
            const Net::Arc arc = readArc(*element);
            if (arc.weight == 0) {
                continue;
            }
            if (const auto [entry, isNew] = known.try_emplace({arc.from, arc.to}, mNet.arcs.size()); isNew) {
                mNet.arcs.push_back(arc);
            } else {
                mNet.arcs[entry->second].weight += arc.weight;
                requireWithin("weight", mNet.arcs[entry->second].weight, 1, limits::tokens, arc.source);
            }
        }
        requireSound(mNet);
        return std::move(mNet);
    }

private:
    void readPage(const Element& page) {
        requirePlain(page);
        for (const Element& child : page.children) {
            if (child.name == "page") {
                readPage(child);
            } else if (child.name == "place") {
                readPlace(child);
            } else if (child.name == "transition") {
                readTransition(child);
            } else if (child.name == "referencePlace" || child.name == "referenceTransition") {
                mReferences[child.string("id")] = child.string("ref");
            } else if (child.name == "arc" || child.name == "inputArc" || child.name == "outputArc") {
                mArcs.push_back(&child);
            }
        }
    }

    template <typename Node>
    Node readNode(const Element& element) {
        requirePlain(element);
        constexpr std::size_t inRow = 12;
        const std::size_t count = mIds.size();
        const std::size_t row = count / inRow;
        const Id id{static_cast<std::uint32_t>(count + 1)};
        if (!mIds.emplace(element.string("id"), id).second) {
            fail(Problem::DuplicateId, {element.string("id")}, element.source);
        }
        const std::string name = labelOf(element, "name");
        return {.id = id,
                .name = name.empty() ? element.string("id") : name,
                .position = positionOf(element).value_or(
                    Point{static_cast<double>(count % inRow), static_cast<double>(row)} * 100),
                .source = element.source};
    }

    void readPlace(const Element& element) {
        if (const std::string capacity = labelOf(element, "capacity"); !capacity.empty() && capacity != "0") {
            refuse("capacities", element);
        }
        if (element.has("invariant") && element.string("invariant").find("inf") == std::string::npos) {
            refuse("time intervals", element);
        }
        mNet.places.push_back(readNode<Net::Place>(element));
        mNet.places.back().tokens = tokensOf(element, labelOf(element, "initialMarking"), "tokens", 0);
    }

    void readTransition(const Element& element) {
        if (element.string("urgent") == "true") {
            refuse("time intervals", element);
        }
        if (isGuard(labelOf(element, "guard")) || isGuard(propertyOf(element, "guard"))) {
            refuse("guards", element);
        }
        if (mIsImmediate.value_or(isImmediate(element)) != isImmediate(element)) {
            refuse("immediate transitions", element);
        }
        mIsImmediate = isImmediate(element);
        if (const std::string priority = labelOf(element, "priority") + propertyOf(element, "priority");
            !priority.empty()) {
            mPriorities.insert(priority);
        }
        if (mPriorities.size() > 1) {
            refuse("priorities", element);
        }
        mNet.transitions.push_back(readNode<Net::Transition>(element));
    }

    [[nodiscard]] Id nodeOf(const Element& arc, std::string_view end) const {
        std::string name = arc.string(end);
        for (std::size_t hops = 0; hops < limits::nesting && mReferences.contains(name); ++hops) {
            name = mReferences.at(name);
        }
        const auto found = mIds.find(name);
        if (found == mIds.end()) {
            fail(Problem::BrokenReference, {name}, arc.source);
        }
        return found->second;
    }

    [[nodiscard]] Net::Arc readArc(const Element& element) const {
        requirePlain(element);
        for (const std::string& kind : {labelOf(element, "type"), labelOf(element, "arctype")}) {
            if (!kind.empty() && kind != "normal" && kind != "timed") {
                refuse((kind == "tapnInhibitor" ? "inhibitor" : kind) + " arcs", element);
            }
        }
        // TAPAAL's inscriptions are the ages that tokens may have.
        const std::string inscription = labelOf(element, "inscription");
        const bool isInterval = inscription.starts_with('[') || inscription.starts_with('(');
        if (isInterval && inscription != "[0,inf)") {
            refuse("time intervals", element);
        }
        const std::string weight = element.has("weight") || isInterval ? element.string("weight") : inscription;
        return {nodeOf(element, "source"), nodeOf(element, "target"), tokensOf(element, weight, "weight", 1),
                element.source};
    }

    Net mNet;
    std::map<std::string, Id> mIds;
    std::map<std::string, std::string> mReferences;
    std::vector<const Element*> mArcs;
    std::set<std::string> mPriorities;
    /// Whether the transitions read so far are immediate. That makes no difference as long as all of them are alike.
    std::optional<bool> mIsImmediate;
};

} // namespace

Result<Net> readPnml(std::string_view bytes) {
    return attempt([&] {
        const Element root = xml::parsePnml(bytes);
        if (std::ranges::count(root.children, "net", &Element::name) > 1) {
            refuse("several nets in one file", root);
        }
        return PnmlReader().read(root.child("net"));
    });
}

} // namespace mimica
