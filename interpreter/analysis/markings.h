#pragma once

#include "asmobj/net/net.h"
#include "interpreter/analysis/state_graph.h"

namespace mimica {

/// Whether a place whose tokens can grow without limit gets ω, as in Karp and Miller's coverability graph, which is
/// always finite. For a bounded net, both choices give the reachability graph.
enum class Pumping : std::uint8_t { GivesOmega, IsPlayedOut };

/// Builds the graph of a net's markings. An edge's label is the index of its transition.
Task<std::unique_ptr<StateGraph>> searchMarkings(const FiringRules& rules, Pumping pumping, const SearchLimits& limits);

[[nodiscard]] std::string keyOf(const Marking& marking);
/// Decodes a key from keyOf() into `marking`, which is resized to fit.
void readMarking(std::string_view key, Marking& marking);

} // namespace mimica
