#pragma once

#include "liblint/game/key_table.h"

namespace maplint {

enum class LinkKind : std::uint8_t { fires, kills, refers, path };

/// How much it matters when the name is nobody's.
enum class LinkImportance : std::uint8_t {
    none, ///< The value need not be a name at all.
    ordinary,
    notable,   ///< Something stops where it should go on.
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

enum class FileKey : std::uint8_t {
    model,
    sound,
    icon,
    sound_list,
    sky,
    hud_folder,
    custom_hud_folder,
    sentence,
    none
};

/// The keys that name files on the game's classes.
const KeyTable<FileKey>& file_keys();

/// A key that only an editor or a compiler reads, or that every entity of the game takes.
bool is_universal_key(HashedText key);

/// A key of the game's classes that is not an entvar, and yet matches in any case.
bool matches_in_any_case(std::string_view key);

/// A key that names an entity, or else a class.
bool may_name_a_class(std::string_view key);

/// game_playerspawn and the others that the game fires, with a player as activator.
bool is_fired_by_game(std::string_view name);

/// delay, sounds and the like. In a multi_manager, such a key is left from another class and is meant as no
/// name.
bool is_common_key(std::string_view key);

/// xmonster_zombie, env_fadeDISABLED and the like, by which mappers take an entity out and still keep it.
bool is_switched_off_by_name(std::string_view classname);

/// HG_ALERT0, BA_HELLO2 and the like, which monsters and the suit say by themselves.
bool may_be_a_monsters_sentence(std::string_view name);

/// null, notarget and the like, which mappers write to mean nothing.
bool is_placeholder(std::string_view name);
/// death_pit and the like, by which mappers say that harm is meant.
bool is_name_of_a_trap(std::string_view name);

} // namespace maplint
