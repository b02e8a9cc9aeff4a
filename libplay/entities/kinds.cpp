#include "libplay/entities/kinds.h"

#include "libplay/run/instance.h"

namespace maplint {

namespace {

const ClassRows<Kind>& all_kinds() {
    static const ClassRows<Kind> table = [] {
        ClassRows<Kind> rows;
        // A later kind takes a class over from an earlier one.
        for (const Kinds& kinds :
             {device_kinds(),       relay_kinds(),     manager_kinds(),    multisource_kinds(),
              counter_kinds(),      game_rule_kinds(), door_kinds(),       button_kinds(),
              wall_kinds(),         platform_kinds(),  train_kinds(),      track_train_kinds(),
              trigger_kinds(),      hurt_kinds(),      fall_catch_kinds(), monster_kinds(),
              change_value_kinds(), condition_kinds(), set_origin_kinds(), inventory_kinds(),
              random_kinds(),       explosion_kinds()}) {
            std::ranges::for_each(kinds, [&](const Kind& one) { rows.add(one); });
        }
        return rows;
    }();
    return table;
}

/// It may do whatever its keys could mean.
class Unknown final : public Behaviour {
public:
    /// For one whose text is damaged, `as_read` is what its keys seem to say.
    explicit Unknown(const Setup& setup, const Behaviour* as_read = nullptr)
        : Behaviour(setup), master_(setup.entity.get("master")) {
        if (as_read != nullptr) {
            profile_ = as_read->profile();
            profile_.effect = PlayEffect::none;
            profile_.firing = Firing::acts;
            profile_.idle_use = {};
            profile_.master = profile_.needed_global = profile_.leader = {};
            profile_.goal = 0;
            profile_.most_times = endless;
        } else {
            profile_.solidity = Solidity::unknown;
        }
        profile_.is_unknown = profile_.fires_all_it_names = true;
        profile_.unseen = Unseen::hardly_ever;
        profile_.action = Action::use;
        // A script's class with a box is most likely a trigger.
        const Bounds box = own_box_of(setup.entity);
        if (!setup.traits.is_loose && !setup.entity.brush_model && !(box.size() == Vec3{})) {
            profile_.box = box;
            profile_.action = Action::touch;
        }
    }

    /// Only a trigger says clearly enough what it does.
    bool is_ready(const Run& run, EntityId id) const override {
        const EntityId master = run.first_named(master_);
        return profile_.action == Action::touch && !run.state().entities[id].has_acted &&
               (master == no_entity || !run.behaviour_of(master).locks(run, master));
    }

    void operate(Instance self) const override {
        self.act(Change::is_touched);
        self.fire_target({.activator = the_player});
    }

private:
    /// It is not in the Profile, since the script may not heed it.
    std::string_view master_;
};

/// Something that a team must get to.
class TeamObjective final : public Behaviour {
public:
    TeamObjective(const Setup& setup, const Objective& objective) : Behaviour(setup) {
        profile_.action = objective.is_used ? Action::use : Action::touch;
        profile_.effect = PlayEffect::objective;
        profile_.amount = objective.radius;
    }

    void operate(Instance self) const override { self.act(Change::is_touched); }
};

std::unique_ptr<Behaviour> make_known(const Setup& setup) {
    const std::string_view classname = setup.entity.classname;
    for (const Objective& objective : setup.game.match.objectives) {
        if (contains(objective.classes, classname) && is_among(classname, words(objective.classes))) {
            return std::make_unique<TeamObjective>(setup, objective);
        }
    }
    if (setup.traits.spawn_tier > 0) {
        return make_spawn_point(setup);
    }
    const Kind* found = all_kinds().find(classname);
    return found != nullptr ? found->make(setup) : nullptr;
}

} // namespace

std::unique_ptr<const Behaviour> make_behaviour(const Setup& setup, bool is_known) {
    std::unique_ptr<Behaviour> behaviour = is_known ? make_known(setup) : nullptr;
    if (behaviour == nullptr || setup.entity.damaged) {
        return std::make_unique<Unknown>(setup, behaviour.get());
    }
    return behaviour;
}

std::optional<Profile> profile_of_class(const Game& game, std::string_view classname) {
    const Entity entity{.classname = classname};
    const std::unique_ptr<Behaviour> behaviour =
        make_known({entity, game, game.classes.traits_of(classname), game.match.modes.front()});
    return behaviour != nullptr ? std::optional(behaviour->profile()) : std::nullopt;
}

} // namespace maplint
