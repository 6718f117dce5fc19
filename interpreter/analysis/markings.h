#pragma once

#include "asmobj/net/net.h"
#include "interpreter/analysis/state_graph.h"

namespace mimica {

/// Whether a place that can be pumped up gets ω, as in Karp and Miller's coverability graph, which is always finite.
/// For a bounded net, both give the reachability graph.
enum class Pumping : std::uint8_t { GivesOmega, IsPlayedOut };

/// The markings of a net. An edge's label is the index of its transition.
[[nodiscard]] std::unique_ptr<StateGraph> searchMarkings(const TokenRules& rules, Pumping pumping,
                                                         const SearchLimits& limits);

[[nodiscard]] std::string keyOf(const Marking& marking);
/// `marking` gets the right size.
void readMarking(std::string_view key, Marking& marking);

} // namespace mimica
