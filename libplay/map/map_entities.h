#pragma once

#include "fgd/builtin.h"
#include "fgd/class_set.h"
#include "libmap/base/once_cache.h"
#include "libmap/map.h"
#include "libplay/entities/behaviour.h"
#include "libplay/map/script_reach.h"

#include <deque>
#include <functional>

namespace maplint {

/// What is known of one key of one class. Rules ask this of every pair, so it is looked up once for a map.
struct KnownKey {
    const fgd::Property* described = nullptr; ///< By an FGD.
    const LinkKey* link = nullptr;
    bool is_universal = false;
    bool is_described_as_number = false;
};

struct KnownPair {
    const Pair& pair;
    const KnownKey& key;
};

/// What is known of one class that a map uses.
struct KnownClass {
    bool is_stock = false;
    const ClassTraits* traits = nullptr; ///< Never null.
    const fgd::BuiltinClass* builtin = nullptr;
    const fgd::FlatClass* described = nullptr; ///< By an FGD.
    const script::Registration* registration = nullptr;
    std::vector<EntityId> members;

    bool exists_in_game() const { return is_stock || builtin != nullptr || registration != nullptr; }
};

/// The entities of a map, followed by those that its scripts load.
class MapEntities {
public:
    MapEntities(const Game& game, const Map& map, std::span<const Map* const> loaded,
                const ScriptReach& scripts, const fgd::ClassSet& fgds);

    const Game& game() const { return game_; }
    const ScriptReach& scripts() const { return scripts_; }
    PlayMode mode() const { return mode_; }
    /// In a match they do nothing.
    bool has_exits() const { return mode_ == PlayMode::cooperative || mode_ == PlayMode::single_player; }
    /// Players may come from another map, with what they and that map have brought about.
    bool continues_a_game() const {
        return mode_ == PlayMode::single_player && classes_.contains(game_.play.landmark);
    }
    /// None in a game that cannot have them.
    std::span<const EntityId> catches() const {
        return game_.has.scripts ? of_class(fgd::fall_catch::classname) : std::span<const EntityId>{};
    }
    EntityId size() const { return static_cast<EntityId>(all_.size()); }
    const Entity& operator[](EntityId id) const { return *all_[id]; }
    std::span<const KnownPair> pairs_of(EntityId id) const {
        const KnownPairs& known = pairs_.get([this] { return look_up_pairs(); });
        return std::span(known.pairs).subspan(known.firsts[id], all_[id]->pairs.size());
    }
    /// None for one that is not in the map's own file, or that the compiler drops.
    std::optional<EntityId> id_of(const Entity& entity) const;
    /// Whether it is in the map's own file.
    bool is_placed(EntityId id) const { return id < placed_; }

    const ViewMap<KnownClass>& classes() const { return classes_; }
    const KnownClass& class_of(EntityId id) const { return classes_.at(class_indexes_[id]); }
    const ClassTraits& traits(EntityId id) const { return *class_of(id).traits; }
    /// It is made on first use.
    const Behaviour& behaviour(EntityId id) const {
        return behaviours_[id] != nullptr ? *behaviours_[id]
                                          : *(behaviours_[id] = make_behaviour(id, *all_[id]));
    }
    const Profile& profile(EntityId id) const { return behaviour(id).profile(); }
    /// That of the entity if it had these keys.
    std::unique_ptr<const Behaviour> make_behaviour(EntityId id, const Entity& keys) const;
    /// In the order of the map.
    std::vector<EntityId> whose_profile(const std::function<bool(const Profile&)>& test) const;
    std::span<const EntityId> of_class(std::string_view classname) const;
    /// Those whose class passes the test, class by class in the order of the table of traits.
    std::vector<EntityId> where(const std::function<bool(const ClassTraits&)>& test) const;
    /// Those whose class has such a key.
    std::vector<EntityId> with_key(std::string_view ClassTraits::* key) const {
        return where([key](const ClassTraits& traits) { return !(traits.*key).empty(); });
    }
    /// What a script class's code shows of its keys, or null.
    const script::ClassKeys* script_keys(const KnownClass& known) const;
    /// What a key means to the game's own code under a script's monster, or null.
    const LinkKey* inherited_link(const script::ClassKeys* keys, HashedText key) const {
        const bool is_monster = keys != nullptr && keys->base == script::GameBase::monster;
        return is_monster ? game_.keys.links.find(game_.scripts.plain_monster, key) : nullptr;
    }

private:
    struct KnownPairs {
        std::deque<KnownKey> keys;
        std::vector<KnownPair> pairs;
        std::vector<std::size_t> firsts; ///< For each entity.
    };

    void add(const Entity& entity, const fgd::ClassSet& fgds);
    KnownPairs look_up_pairs() const;
    PlayMode find_mode() const;

    const Game& game_;
    const ScriptReach& scripts_;
    std::vector<const Entity*> all_;
    std::size_t placed_;
    PlayMode mode_ = PlayMode::cooperative;
    ViewMap<KnownClass> classes_;
    std::vector<std::uint32_t> class_indexes_;
    Once<KnownPairs> pairs_; ///< `sync` needs none of it.
    mutable std::vector<std::unique_ptr<const Behaviour>> behaviours_;
};

} // namespace maplint
