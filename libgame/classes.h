#pragma once

#include "libbsp/hulls.h"
#include "libgame/class_rows.h"
#include "libmap/base/view_map.h"
#include "libmap/entity.h"

#include <optional>

namespace maplint {

/// A test of an entity's spawnflags. By default it never holds.
struct FlagTest {
    bool can_hold = false;
    std::uint32_t set = 0;
    std::uint32_t clear = 0;

    bool holds_for(const Entity& entity) const {
        return can_hold && (set == 0 || entity.has_flag(set)) && (clear == 0 || !entity.has_flag(clear));
    }
};

constexpr FlagTest always{true};

constexpr FlagTest if_flag(std::uint32_t flag) {
    return {true, flag, 0};
}

constexpr FlagTest unless_flag(std::uint32_t flag) {
    return {true, 0, flag};
}

enum class Lifetime : std::uint8_t { lasting, freed_on_spawning, freed_unless_named };

/// Whom the entities that it fires get as their activator.
enum class Activator : std::uint8_t { unknown, itself, same_unless_delayed };

/// The use types that its "triggerstate" chooses from. Without that key an entity sends Toggle.
enum class TriggerStates : std::uint8_t { none, off_on_toggle, also_set_and_kill };

/// What it does when a chain that it started comes back to it.
enum class Refiring : std::uint8_t {
    never,
    every_time,
    unless_resting, ///< Not with flag 1, which removes it, nor while it waits to reset.
    if_threaded,    ///< Without flag 1 it ignores what comes while it is still firing.
};

/// What it does to the entity that "target" names, apart from firing it.
enum class TargetChange : std::uint8_t { none, keys, position };

enum class Movement : std::uint8_t {
    none,
    door,
    water, ///< A door that no touch opens.
    swing,
    platform,
    train,
    track_train,
    free, ///< Where it will be cannot be worked out.
};

/// How a brush entity meets a player.
enum class Solidity : std::uint8_t {
    none,
    fixed,
    removable, ///< Solid until it is broken or switched off.
    door,
    mover,
    turning, ///< Solid, in a position that is not worked out.
    liquid,
    hurt,
    diverting, ///< A teleport, push, ladder or the like.
    unknown,
};

constexpr bool is_solid_kind(Solidity solidity) {
    return solidity >= Solidity::fixed && solidity <= Solidity::turning;
}

/// What a brush entity needs a touch for.
enum class Touch : std::uint8_t { nothing, to_work, unless_fired };

/// How a brush entity turns about its origin.
struct Rotation {
    bool turns = false;
    std::uint32_t x_axis_flag = 0; ///< Without one of these, the axis is upright.
    std::uint32_t y_axis_flag = 0;
    std::string_view amount_key; ///< Where it has one, 0 keeps the entity still.
    FlagTest starts_alone;       ///< It needs no firing.
    bool starts_if_unnamed = false;
};

/// The box in which a monster walks. Its feet are at its origin.
struct Body {
    Hull hull = Hull::standing;
    double half_width = 16;
};

/// A key without which an entity is of no use.
struct RequiredKey {
    std::string_view name;
    std::string_view otherwise; ///< What happens without it.
    bool is_precached = false;
};

/// A key that the game passes to the engine as a volume, which must not be over 1.
struct VolumeKey {
    std::string_view name;
    double most = 0;
};

enum class PathRole : std::uint8_t { none, corner, track, track_switch };

/// What the classes of one row do. The defaults are those of a class that does nothing.
struct ClassTraits {
    std::string_view classes; ///< A list of words. One that ends with * is a prefix.

    bool needs_script = false; ///< The game has it only once a script registers it.
    int spawn_tier = 0; ///< From 1. A tier serves only a map that has no spawn point of an earlier one.
    bool serves_single_player = false; ///< There it is the only kind of spawn point.
    FlagTest starts_off;
    std::string_view on_key;         ///< Takes the place of that flag: 0 starts the entity off.
    FlagTest only_for_named_players; ///< Those whose name its "message" lists.
    Lifetime lifetime = Lifetime::lasting;
    bool is_master = false;
    bool is_equipment = false; ///< Players pick it up, or get it from a cfg line of its name.
    bool is_alias = false;     ///< The game knows its weapon by another name.

    bool has_free_keys = false; ///< Its keys are names of entities, classes, ammunition or textures.
    bool keys_are_targets = false;
    bool keeps_repeated_keys = false;
    bool names_no_files = false;
    bool passes_keys_on = false;    ///< Keys that start with - or + are for the entity that it makes.
    std::string_view class_key;     ///< Holds the class of what it makes.
    std::string_view naming_key;    ///< Its value becomes a targetname while the map runs.
    std::string_view changed_key;   ///< Names the key that it sets on its target.
    std::string_view new_value_key; ///< Holds what it sets that key to, unless it copies a value.
    std::string_view map_key;       ///< Names the next map.
    std::string_view landmark_key;  ///< Names the entity that both maps must have.
    std::string_view function_key;  ///< Names a function of the map's scripts.
    FlagTest only_when_fired;       ///< No touch sets it off.
    FlagTest keeps_its_map;         ///< The cfg's nextmap does not replace it.

    bool fires_at_start = false;
    bool only_passes_on = false; ///< It does nothing until it is fired.
    FlagTest needs_on;           ///< Off does not start it.
    FlagTest starts_with_player;
    FlagTest keeps_activator; ///< Even over a delay. Otherwise `activator` counts.
    Activator activator = Activator::unknown;
    TriggerStates trigger_states = TriggerStates::none;
    std::string_view other_state_key; ///< Is read as "triggerstate" too.
    Refiring refiring = Refiring::never;
    bool ignores_delay = false;
    bool clears_own_name = false; ///< The game drops a "target" that is the entity's own name.
    FlagTest ignores_target;
    FlagTest also_fires_target; ///< Otherwise "target" only says whom it acts on.
    TargetChange target_change = TargetChange::none;
    FlagTest respawns_players; ///< Living ones.
    bool sets_render_mode = false;
    bool gives_light = false; ///< In the compile.

    Movement movement = Movement::none;
    Solidity solidity = Solidity::none;
    FlagTest passable;
    bool skin_is_contents = false; ///< A "skin" below 0 makes it water, slime, lava or air.
    bool acts_by_target = false;   ///< It changes a fall only through what it fires.
    bool ends_a_walk = false;

    Touch touch = Touch::nothing;
    FlagTest lets_nobody_touch;
    Rotation rotation;
    RequiredKey required_key;
    VolumeKey volume;
    bool follows_players = false;
    bool keys_are_classes = false;
    std::string_view shown_text_key;
    std::string_view decal_key;
    std::optional<Body> body;   ///< Only for those that walk, and whose size is known.
    bool needs_floor = false;   ///< The game removes it unless it can drop to one.
    FlagTest teleports_players; ///< With their feet to the origin of its target.
    FlagTest picks_any_target;  ///< Otherwise the first of that name counts.
    PathRole path_role = PathRole::none;
    bool counts_inputs = false; ///< It opens once each entity that names it has fired it.
    std::string_view actor_key; ///< Names the monsters whose animations it plays.

    bool is_off_at_start(const Entity& entity) const {
        return on_key.empty() ? starts_off.holds_for(entity) : entity.integer(on_key, 1) == 0;
    }
};

/// What each class of a game does, and which classes it has.
class ClassTable {
public:
    ClassTable() { rows_.add({.classes = "*"}); }

    /// A later row takes a class over from an earlier one.
    void add(std::span<const ClassTraits> rows);
    /// For a list of classes that need no row.
    void add_stock(std::string_view classnames);
    /// These become the stock classes. Those that had a row keep it.
    void keep_only(ViewSet classnames);

    /// The row with the class's name, or else with its prefix. Their addresses give the table's order.
    const ClassTraits& traits_of(std::string_view classname) const;
    /// The classes of the game and of its compilers.
    const ViewSet& stock() const { return stock_; }
    bool is_stock(std::string_view classname) const { return stock_.contains(classname); }

private:
    ClassRows<ClassTraits> rows_;
    ViewSet stock_;
};

} // namespace maplint
