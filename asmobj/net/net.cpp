#include "asmobj/net/net.h"

#include "asmobj/model/class_table.h"
#include "asmobj/support/find_by_id.h"
#include "asmobj/support/limits.h"

#include <set>

namespace mimica {
namespace {

template <typename Node>
std::map<Id, std::size_t> indexesOf(const std::vector<Node>& nodes) {
    std::map<Id, std::size_t> indexes;
    for (const Node& node : nodes) {
        indexes.emplace(node.id, indexes.size());
    }
    return indexes;
}

} // namespace

const Net::Place* Net::findPlace(Id id) const {
    return findById(places, id);
}

const Net::Transition* Net::findTransition(Id id) const {
    return findById(transitions, id);
}

const Net::Arc* Net::findArc(Id from, Id to) const {
    const auto found = std::ranges::find_if(arcs, [=](const Arc& arc) { return arc.from == from && arc.to == to; });
    return found == arcs.end() ? nullptr : &*found;
}

Point Net::positionOf(Id node) const {
    const Place* place = findPlace(node);
    return place == nullptr ? findTransition(node)->position : place->position;
}

void Net::moveTo(Id node, Point position) {
    std::ranges::for_each(places, [=](Place& one) { one.position = one.id == node ? position : one.position; });
    std::ranges::for_each(transitions,
                          [=](Transition& one) { one.position = one.id == node ? position : one.position; });
}

void requireSound(const Net& net) {
    if (net.places.size() > limits::netNodes || net.transitions.size() > limits::netNodes ||
        net.arcs.size() > limits::netArcs) {
        fail(Problem::NetTooLarge, {std::to_string(limits::netNodes), std::to_string(limits::netArcs)});
    }
    for (const Net::Place& place : net.places) {
        requireWithin("tokens", place.tokens, 0, limits::tokens, place.source);
    }
    const auto places = indexesOf(net.places);
    const auto transitions = indexesOf(net.transitions);
    std::set<std::pair<Id, Id>> joined;
    for (const Net::Arc& arc : net.arcs) {
        requireWithin("weight", arc.weight, 1, limits::tokens, arc.source);
        const bool takes = places.contains(arc.from) && transitions.contains(arc.to);
        const bool gives = transitions.contains(arc.from) && places.contains(arc.to);
        if (!(takes || gives) || !joined.emplace(arc.from, arc.to).second) {
            fail(Problem::BadArc, {}, arc.source);
        }
    }
}

FiringRules::FiringRules(const Net& net) : mNeeds(net.transitions.size()), mChanges(net.transitions.size()) {
    std::ranges::transform(net.places, std::back_inserter(mInitial), &Net::Place::tokens);
    const auto places = indexesOf(net.places);
    const auto transitions = indexesOf(net.transitions);
    std::map<std::pair<std::size_t, std::size_t>, std::int64_t> changes;
    for (const Net::Arc& arc : net.arcs) {
        if (places.contains(arc.from)) {
            mNeeds[transitions.at(arc.to)].push_back({places.at(arc.from), arc.weight});
            changes[{transitions.at(arc.to), places.at(arc.from)}] -= arc.weight;
        } else {
            changes[{transitions.at(arc.from), places.at(arc.to)}] += arc.weight;
        }
    }
    for (const auto& [where, tokens] : changes) {
        if (tokens != 0) {
            mChanges[where.first].push_back({where.second, tokens});
        }
    }
}

} // namespace mimica
