#pragma once

#include "liblint/analysis/map_facts.h"

namespace maplint {

/// Without the game's FGD, a class that we do not know may be a new one of the game.
bool has_games_fgd(const MapFacts& facts);
/// From that FGD, or from our own table.
bool knows_the_games_classes(const MapFacts& facts);
/// A mod that we do not know in full. Its code may have classes that its FGD leaves out.
bool has_own_code(const Game& game);
/// Whether the game, an FGD or a script of the map has the class, or builds its name from constant parts.
bool is_known_class(const MapFacts& facts, std::string_view classname);
/// Whether a script that was not read or followed may register any class.
bool may_have_other_classes(const MapFacts& facts, std::string_view classname);
/// No script anywhere registers the class, so the game surely drops its entities.
bool is_dropped_class(const MapFacts& facts, std::string_view classname);

} // namespace maplint
