#pragma once

#include "libgame/classes.h"

namespace maplint {

// What mappers mean by a name, in any game.

/// xmonster_zombie, env_fadeDISABLED and the like, by which mappers take an entity out and still keep it.
bool is_switched_off_by_name(const ClassTable& classes, std::string_view classname);
/// HG_ALERT0, BA_HELLO2 and the like, which monsters and the suit say by themselves.
bool may_be_a_monsters_sentence(std::string_view name);
/// A part of the class of those who say it, where the game's own sentences have such names. Else empty.
std::string_view speaker_of_sentence(std::string_view name);
/// null, notarget and the like, which mappers write to mean nothing.
bool is_placeholder(std::string_view name);
/// "door_" or "doorXXX" for "door", by which mappers switch a link off. Empty for any other name.
std::string_view without_off_mark(std::string_view name);
/// death_pit and the like, by which mappers say that harm is meant.
bool is_name_of_a_trap(std::string_view name);

} // namespace maplint
