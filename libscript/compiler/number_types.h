#pragma once

#include <optional>
#include <string_view>

namespace maplint::script {

/// The type alone, from a parameter or argument as AngelScript words it, such as "const uint&in count".
std::string_view bare_type(std::string_view words);
bool is_number_type(std::string_view type);

/// What the game's compiler counts for that conversion, where it has to choose. Ours has fewer steps, and so
/// often finds a tie. None unless both are numbers.
std::optional<int> conversion_cost(std::string_view from, std::string_view to);

} // namespace maplint::script
