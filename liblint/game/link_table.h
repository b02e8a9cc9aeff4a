#pragma once

#include "liblint/game/key_table.h"

namespace maplint {

enum class LinkKind : std::uint8_t { fires, kills, refers, path };

/// How much it matters when the name is nobody's.
enum class LinkImportance : std::uint8_t {
    none, ///< The value need not be a name at all.
    ordinary,
    essential, ///< The entity cannot work without it.
};

struct LinkKey {
    LinkKind kind = LinkKind::fires;
    LinkImportance importance = LinkImportance::ordinary;
    /// It does not fire the name itself, but the name may come to be fired through it.
    bool may_fire = false;
    bool is_list = false;
    bool is_link = true;
};

/// The keys that name entities on the game's classes.
const KeyTable<LinkKey>& link_keys();

/// The keys whose value becomes a targetname while the map runs.
const KeyTable<Nothing>& name_making_keys();

/// game_playerspawn and the others that the game fires, with a player as activator.
bool is_fired_by_game(std::string_view name);

/// null, notarget and the like, which mappers write to mean nothing.
bool is_placeholder(std::string_view name);

/// A class that does nothing until it is fired.
bool only_passes_on(std::string_view classname);

} // namespace maplint
