#pragma once

#include "libplay/map/links.h"

namespace maplint {

/// The names that a query stands for: itself, or else those of the entities of that class.
/// Unnamed entities of the class come as entities. All are nodes of the link graph.
std::vector<std::uint32_t> find_trace_roots(const Links& links, std::string_view query);

/// What fires the roots and what they fire, as two trees.
std::string trace_tree(const Links& links, const std::vector<std::uint32_t>& roots);

/// The same as one graph, for Graphviz.
std::string trace_dot(const Links& links, const std::vector<std::uint32_t>& roots);

} // namespace maplint
