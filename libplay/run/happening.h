#pragma once

#include "libplay/run/state.h"

namespace maplint {

/// What an entity did, or why it did not.
enum class Change : std::uint8_t {
    passes_on,
    works, ///< It does what is seen or heard of it, which changes no other entity.
    ignores,
    is_locked, ///< By the master in `text`.
    is_busy,
    is_so_already, ///< On, when `number` is 1.
    switches_on,
    switches_off,
    is_removed, ///< By the entity in `number`.
    starts_to_open,
    has_opened,
    starts_to_close,
    has_closed,
    is_pressed,
    has_gone_in,
    is_released,
    breaks,
    starts_up,
    starts_down,
    starts,
    stops,
    arrives,    ///< At the stop in `text`, if any.
    counts,     ///< `number` of `goal`.
    has_inputs, ///< The same.
    unlocks,
    sets_global, ///< The one in `text`, to the GlobalState in `number`.
    gets_key,    ///< The one in `text`, with `value`.
    is_moved,    ///< To the entity named in `text`.
    decides,     ///< That its test of the key in `text` holds, when `number` is 1.
    makes,       ///< The class in `text`.
    is_touched,
    catches,   ///< And respawns, when `number` is 1.
    teleports, ///< To the name in `text`.
    respawns,  ///< Its target alone, when `number` is 1.
    ends_map,
    finds_nothing, ///< No entity has the name in `text`.
    doubt,
};

/// What a run does not model.
enum class Unmodelled : std::uint8_t {
    none,
    unknown_class,
    class_not_modelled,
    passing_on,
    monsters,
    player,
    chance,
    key,         ///< The one in `text`.
    made_entity, ///< The name in `text` is that of something that the map or a script makes.
    namesakes,   ///< Which of those with the name in `text` is the first.
    input,       ///< Which input of a multisource is switched.
    earlier_map, ///< What it left in the global state in `text`.
};

struct Happening {
    double time = 0;
    EntityId entity = no_entity;
    Change change = Change::works;
    Unmodelled doubt = Unmodelled::none;
    std::uint8_t depth = 0; ///< How many firings lie between it and the start of its chain.
    std::string_view text;
    std::string_view value;
    double number = 0;
    double goal = 0;
};

struct FiredName {
    double time = 0;
    std::string_view name;
    UseType use = UseType::toggle;
};

/// Why a run cannot go on. All but the last would stop the server.
struct Halt {
    enum class Kind : std::uint8_t { endless_chain, no_activator, no_free_entity, too_long };

    Kind kind = Kind::too_long;
    double time = 0;
    std::vector<EntityId> entities; ///< The ring of an endless chain, or else the one at fault.
};

} // namespace maplint
