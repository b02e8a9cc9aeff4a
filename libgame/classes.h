#pragma once

#include "libbsp/hulls.h"
#include "libgame/class_rows.h"
#include "libmap/base/view_map.h"
#include "libmap/entity.h"

#include <optional>

namespace maplint {

enum class Lifetime : std::uint8_t { lasting, freed_on_spawning, freed_unless_named };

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

/// The fixed facts of the classes of one row. How they behave in a running map is in libplay/entities.
struct ClassTraits {
    std::string_view classes; ///< A list of words. One that ends with * is a prefix.

    bool needs_script = false; ///< The game has it only once a script registers it.
    int spawn_tier = 0; ///< From 1. A tier serves only a map that has no spawn point of an earlier one.
    bool serves_single_player = false; ///< There it is the only kind of spawn point.
    Lifetime lifetime = Lifetime::lasting;
    bool is_loose = false;     ///< It walks, flies or falls by itself.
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
    std::string_view inventory_key; ///< Lets players take their weapons to the next map.
    std::string_view state_key;     ///< Names the global state that it sets.
    std::string_view function_key;  ///< Names a function of the map's scripts.

    bool sets_render_mode = false;
    bool shows_a_sprite = false;
    bool needs_a_place = false;      ///< It is of no use at 0 0 0.
    bool ignores_its_origin = false; ///< It works where its brush was built.
    bool is_climbed = false;
    int poses = 0;            ///< In the table that "pose" is an index of.
    std::string_view gib_key; ///< Names the model that it throws.
    std::string_view listener_key;
    bool gives_light = false; ///< In the compile.
    RequiredKey required_key;
    VolumeKey volume;
    bool follows_players = false;
    bool keys_are_classes = false;
    std::string_view shown_text_key;
    std::string_view decal_key;
    std::optional<Body> body;   ///< Only for those that walk, and whose size is known.
    bool needs_floor = false;   ///< The game removes it unless it can drop to one.
    std::string_view actor_key; ///< Names the monsters whose animations it plays.
};

/// What each class of a game does, and which classes it has.
class ClassTable {
public:
    ClassTable() { rows_.add({.classes = "*"}); }

    /// A later row takes a class over from an earlier one.
    void add(std::span<const ClassTraits> rows);
    /// These become the stock classes. The rows of others go, but for those of a prefix.
    void set_stock(ViewSet classnames);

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
