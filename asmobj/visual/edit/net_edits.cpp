#include "asmobj/visual/edit/net_edits.h"

#include "asmobj/support/limits.h"
#include "asmobj/visual/clauses/kinds.h"
#include "asmobj/visual/edit/edits.h"

#include <utf8.h>

#include <algorithm>
#include <sstream>

namespace mimica::edits {
namespace {

/// Turns any text into a valid name: one line, and short enough to leave room for a number after it.
std::string goodName(const std::string& name) {
    constexpr std::size_t roomForNumber = 8;
    std::istringstream words(name);
    std::u32string good;
    for (std::string word; words >> word;) {
        good += (good.empty() ? U"" : U" ") + utf8::utf8to32(word);
    }
    std::erase_if(good, [](char32_t letter) { return letter < U' ' || (letter >= 0x7f && letter < 0xa0); });
    good.resize(std::min(good.size(), limits::nameLength - roomForNumber));
    good.erase(good.find_last_not_of(U' ') + 1);
    return good.empty() ? "?" : utf8::utf32to8(good);
}

/// Places are world variables too.
std::string freshPlaceName(const Project& project, const std::string& name) {
    return freshVariableName(project, goodName(name));
}

Clause numbered(Project& project, Clause clause) {
    clause.id = project.newId();
    return clause;
}

} // namespace

Id addPlace(Project& project, const std::string& name, Point position) {
    project.net.places.push_back({project.newId(), freshPlaceName(project, name), 0, position});
    return project.net.places.back().id;
}

Id addTransition(Project& project, const std::string& name, Point position) {
    std::vector<std::string> taken;
    std::ranges::transform(project.net.transitions, std::back_inserter(taken), &Net::Transition::name);
    project.net.transitions.push_back({project.newId(), freshName(goodName(name), taken), position});
    return project.net.transitions.back().id;
}

void addArc(Project& project, Id from, Id to) {
    std::vector<Net::Arc>& arcs = project.net.arcs;
    if (const Net::Arc* known = project.net.findArc(from, to)) {
        ++arcs[static_cast<std::size_t>(known - arcs.data())].weight;
    } else {
        arcs.push_back({from, to});
    }
}

void deleteNode(Project& project, Id node) {
    const auto isIt = [node](const auto& one) { return one.id == node; };
    std::erase_if(project.net.places, isIt);
    std::erase_if(project.net.transitions, isIt);
    std::erase_if(project.netEvents, isIt);
    std::erase_if(project.net.arcs, [node](const Net::Arc& arc) { return arc.from == node || arc.to == node; });
}

void setEvent(Project& project, Branch event) {
    std::erase_if(project.netEvents, [&](const Branch& one) { return one.id == event.id; });
    if (!event.conditions.empty()) {
        event.actions.clear();
        const auto place = std::ranges::lower_bound(project.netEvents, event.id, {}, &Branch::id);
        project.netEvents.insert(place, std::move(event));
    }
}

void addButtonFor(Project& project, Id transition) {
    const Variable pressed{project.newId(), freshPlaceName(project, project.net.findTransition(transition)->name),
                           false};
    project.variables.push_back(pressed);
    project.dashboard.gadgets.push_back(
        {.id = project.newId(), .kind = Gadget::Kind::Button, .subjects = {pressed.id}});
    Branch event = project.eventOf(transition);
    event.conditions.push_back(
        numbered(project, Clause::of(kinds::compare()).set("variable", pressed.id).set("value", toText(true))));
    setEvent(project, std::move(event));
}

void switchByPlace(Project& project, Id card, Id place) {
    for (Branch& branch : project.cardAt(card).branches) {
        branch.conditions.push_back(numbered(project, Clause::of(kinds::marked()).set("place", place)));
    }
}

void replaceNet(Project& project, const Net& net) {
    if (net.places.size() + project.variables.size() > limits::attributes) {
        fail(Problem::TooManyPlaces, {std::to_string(limits::attributes)});
    }
    project.net = {};
    project.netEvents.clear();
    std::map<Id, Id> ids;
    for (const Net::Place& place : net.places) {
        ids[place.id] = addPlace(project, place.name, place.position);
        project.net.places.back().tokens = place.tokens;
    }
    for (const Net::Transition& transition : net.transitions) {
        ids[transition.id] = addTransition(project, transition.name, transition.position);
    }
    for (const Net::Arc& arc : net.arcs) {
        project.net.arcs.push_back({ids.at(arc.from), ids.at(arc.to), arc.weight});
    }
}

} // namespace mimica::edits
