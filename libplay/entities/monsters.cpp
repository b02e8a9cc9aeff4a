#include "libplay/entities/kinds.h"
#include "libplay/map/level.h"
#include "libplay/run/instance.h"

// A run follows no monster's mind. It knows only when a maker makes one. One that presumes lets the player
// win each fight, and lets each sequence play.
namespace maplint {
namespace {

bool is_allied_class(std::string_view classname) {
    static const Names allies =
        words("monster_scientist monster_sitting_scientist monster_cleansuit_scientist "
              "monster_barney monster_otis monster_human_grunt_ally "
              "monster_human_medic_ally monster_human_torch_ally");
    return is_among(classname, allies);
}

class Creature : public Behaviour {
public:
    Creature(const Setup& setup, std::string_view condition_key) : Behaviour(setup) {
        constexpr std::uint32_t waits_for_script = 128;
        const std::int32_t condition =
            setup.entity.integer(condition_key, setup.entity.integer("TriggerCondition"));
        profile_.stimulus = condition == 0 ? Stimulus::none : Stimulus::injury;
        if (condition == 1 || condition == 10 || condition == 11) {
            profile_.stimulus = Stimulus::sight;
        } else if (condition >= 7 && condition <= 9) {
            profile_.stimulus = Stimulus::sound;
        }
        profile_.action = profile_.stimulus > Stimulus::injury ? Action::approach : Action::kill;
        profile_.is_creature = profile_.can_be_shot = profile_.takes_damage = profile_.brings_monsters = true;
        profile_.waits_for_a_sequence = setup.entity.has_flag(waits_for_script);
        profile_.starts = true;
        profile_.most_times = 1;
        // The key turns the side that the class is on.
        profile_.is_ally =
            is_allied_class(setup.traits.class_key.empty() ? setup.entity.classname
                                                           : setup.entity.get(setup.traits.class_key)) !=
            (setup.added_number("is_player_ally") != 0);
    }

    bool is_ready(const Run& run, EntityId id) const override { return !run.state().entities[id].has_acted; }

    void operate(Instance self) const override {
        self.act(Change::works);
        if (profile_.action == Action::kill) {
            self.remove();
        }
        fire_trigger_target(self);
    }

protected:
    static void fire_trigger_target(Instance self) {
        const Level& level = self.level();
        for (const Link& link : level.links().from(self.id())) {
            if (link.kind != LinkKind::fires || !level.is_live(link) || !level.waits_for_a_kill(link)) {
                continue;
            }
            if (!link.touches) {
                self.fire(level.links().text(link.name), {.activator = self.id()});
            } else if (const EntityId touched = self.first_named(level.links().text(link.name));
                       touched < level.size()) {
                self.other(touched).behaviour().operate(self.other(touched));
            }
        }
    }
};

/// It flies round a path. A run that presumes has the player shoot it where it comes nearest.
class Aircraft final : public Creature {
public:
    explicit Aircraft(const Setup& setup)
        : Creature(setup, "TriggerCondition"), waits_(setup.entity.has_flag(64)) {}

    void spawn(Instance self) const override {
        if (self.presumes() && !waits_) {
            self.think_at(self.now() + 1);
        }
    }

    void use(Instance self, const Signal& signal) const override {
        if (self.presumes()) {
            self.think_at(self.now());
        } else {
            Behaviour::use(self, signal);
        }
    }

    void think(Instance self, const Task& /*task*/) const override {
        constexpr int most_corners = 64;
        constexpr double seconds_between_passes = 10;
        const Vec3 player = self.run().origin_of(the_player);
        EntityId corner = self.first_named(self->target);
        for (int count = 0; count < most_corners && corner < self.level().size(); ++count) {
            if (const Vec3 place = self.other(corner).origin();
                count == 0 || length(place - player) < length(self.origin() - player)) {
                self.place(place, self.angles());
            }
            corner = self.first_named(self.other(corner)->target);
        }
        self.think_at(self.now() + seconds_between_passes);
    }

private:
    bool waits_;
};

/// She cannot die before the end of her path, and at each place with "health" she stays until she is hurt.
/// `stop` is the place that she goes to next.
class BigMomma final : public Creature {
public:
    explicit BigMomma(const Setup& setup)
        : Creature(setup, "TriggerCondition"), first_place_(setup.entity.get("netname")) {
        profile_.goes_on_when_hurt = true;
    }

    void spawn(Instance self) const override { self->stop = place_named(self, first_place_); }

    bool is_ready(const Run& run, EntityId id) const override { return !run.state().entities[id].next_think; }

    void operate(Instance self) const override {
        if (self->stop == no_entity) {
            Creature::operate(self);
        } else {
            self.think_at(self.now() + seconds_between_places);
        }
    }

    void think(Instance self, const Task& /*task*/) const override {
        const Entity& place = self.level().entities()[self->stop];
        self.place(place.origin(), self.angles());
        self->stop = place_named(self, place.get("target"));
        if (self->stop != no_entity && place.number("health") == 0) {
            self.think_at(self.now() + seconds_between_places);
        }
        self.fire(place.get("reachtarget"), {.activator = self.id()});
    }

private:
    static constexpr double seconds_between_places = 5;

    static EntityId place_named(Instance self, std::string_view name) {
        const EntityId id = self.run().first_named(name);
        return id != no_entity && self.level().entities()[id].classname == "info_bigmomma" ? id : no_entity;
    }

    std::string_view first_place_;
};

/// `number` is how many it has made, and `phase` how many of those are dead.
class Maker final : public Creature {
public:
    explicit Maker(const Setup& setup)
        : Creature(setup, "trigger_condition"), made_class_(setup.entity.get(setup.traits.class_key)),
          supply_(setup.entity.integer("monstercount")),
          most_alive_(setup.entity.integer("m_imaxlivechildren")), pause_(std::max(profile_.delay, 0.1)),
          is_cyclic_(setup.entity.has_flag(4) && !setup.entity.targetname.empty()) {
        constexpr std::uint32_t starts_on = 1;
        const bool is_named = !setup.entity.targetname.empty();
        ignore_delay_and_killtarget();
        profile_.starts = !is_named || setup.entity.has_flag(starts_on | 2);
        profile_.most_times = supply_ > 0 ? std::min(static_cast<std::uint32_t>(supply_), endless) : endless;
        is_on_at_start_ = !is_named || setup.entity.has_flag(starts_on);
        // In Valve's code a named one that starts on is never told to think.
        thinks_at_start_ = !is_named || (is_on_at_start_ && setup.is_extended());
    }

    void spawn(Instance self) const override {
        self->is_on = is_on_at_start_;
        if (thinks_at_start_) {
            self.think_at(self.now() + pause_);
        }
    }

    void use(Instance self, const Signal& signal) const override {
        if (is_spent(self)) {
            self.note(Change::ignores);
        } else if (is_cyclic_) {
            make(self);
        } else if (self.switch_by(signal.use)) {
            self.think_at(self.now(), {.depth = self.depth()});
        }
    }

    void think(Instance self, const Task& /*task*/) const override {
        if (self->is_on && !is_spent(self) && make(self)) {
            self.think_at(self.now() + pause_);
        }
    }

    bool is_ready(const Run& run, EntityId id) const override {
        return run.state().entities[id].number > run.state().entities[id].phase;
    }

    void operate(Instance self) const override {
        ++self->phase;
        if (!is_cyclic_ && !self->next_think) {
            self.think_at(self.now() + pause_);
        }
        fire_trigger_target(self);
    }

private:
    bool is_spent(Instance self) const { return supply_ > 0 && self->number >= supply_; }

    /// False when it waits for one to die.
    bool make(Instance self) const {
        if (most_alive_ > 0 && self->number - self->phase >= most_alive_) {
            self.note(Change::is_busy);
            return false;
        }
        ++self->number;
        self.act(Change::makes, made_class_);
        self.fire(self->target, {.activator = self.id()});
        self.doubt(Unmodelled::monsters);
        return self->exists;
    }

    std::string_view made_class_;
    std::int32_t supply_;
    std::int32_t most_alive_;
    double pause_;
    bool is_cyclic_;
    bool is_on_at_start_;
    bool thinks_at_start_;
};

class Sequence final : public Behaviour {
public:
    Sequence(const Setup& setup, bool is_spoken)
        : Behaviour(setup), is_spoken_(is_spoken),
          repeats_(is_spoken ? !setup.entity.has_flag(1) : setup.entity.has_flag(4)) {
        const Entity& entity = setup.entity;
        const std::int32_t approach = entity.integer("m_fMoveTo");
        profile_.starts = entity.targetname.empty();
        profile_.leader = entity.get(is_spoken ? "entity" : "m_iszEntity");
        profile_.brings_monsters = true;
        profile_.brings_its_leader = !is_spoken && (approach == 1 || approach == 2 || approach == 4);
        profile_.plays_animation = !entity.get("m_iszPlay").empty();
        profile_.shows_unfired = !entity.get("m_iszIdle").empty();
        profile_.passing = setup.is_extended() ? Passing::unknown : Passing::nobody;
    }

    void spawn(Instance self) const override {
        if (self.presumes() && profile_.starts &&
            (is_spoken_ || !profile_.shows_unfired || profile_.plays_animation)) {
            self.think_at(self.now() + 1, {.step = begins});
        }
    }

    void use(Instance self, const Signal& signal) const override {
        if (!self.presumes()) {
            Behaviour::use(self, signal);
        } else if (!self->next_think) {
            self.think_at(self.now() + 0.1, {.step = begins});
        }
    }

    void think(Instance self, const Task& task) const override {
        constexpr double usual_seconds = 2;
        const EntityId actor = find_actor(self);
        if (actor == no_entity) {
            return;
        }
        if (task.step == begins && !is_spoken_) {
            self.think_at(self.now() +
                              (profile_.plays_animation || profile_.brings_its_leader ? usual_seconds : 0.1),
                          {.step = ends});
            return;
        }
        self.act(Change::works);
        if (profile_.brings_its_leader) {
            bring(self, self.other(actor));
        }
        if (profile_.plays_animation && std::exchange(self->phase, 1) == 0) {
            fire_what_stands_beside(self);
        }
        if (!repeats_) {
            self.remove();
        }
        self.fire_target({});
    }

private:
    enum Step : std::uint8_t { begins, ends };

    /// The monster, or the maker that has made it. One that is named by its class is the nearest.
    EntityId find_actor(Instance self) const {
        const MapEntities& entities = self.level().entities();
        const Name* name = self.level().links().names().find(profile_.leader);
        if (const EntityId named = self.first_named(profile_.leader); named != no_entity) {
            return named < entities.size() ? named : no_entity;
        }
        if (const std::optional<EntityId> maker =
                name != nullptr && name->maker != nullptr ? entities.id_of(*name->maker) : std::nullopt) {
            return self.other(*maker)->has_acted ? *maker : no_entity;
        }
        const std::span<const EntityId> kin = entities.of_class(profile_.leader);
        const auto nearest = std::ranges::min_element(
            kin, {}, [&](EntityId id) { return length(self.other(id).origin() - self.origin()); });
        return nearest != kin.end() && self.other(*nearest)->exists ? *nearest : no_entity;
    }

    /// Only the model holds the names that an animation fires. Mappers put those entities beside its
    /// sequence.
    static void fire_what_stands_beside(Instance self) {
        constexpr double farthest = 96;
        const Level& level = self.level();
        for (EntityId id = 1; id < level.size(); ++id) {
            if (length(level[id].origin - self.origin()) < farthest && id != self.id() &&
                !level.entities()[id].brush_model && !level.entities()[id].targetname.empty() &&
                level[id].leader.empty() && self.other(id)->exists && !self.other(id)->has_acted &&
                level.is_orphan(id)) {
                self.use(id, {.activator = self.id()});
            }
        }
    }

    /// On a straight way, and through the triggers for monsters that lie on it.
    static void bring(Instance self, Instance actor) {
        const Vec3 from = actor.origin();
        actor.place(self.origin(), actor.angles());
        for (const char* classname : {"trigger_once", "trigger_multiple"}) {
            for (const EntityId id : self.level().entities().of_class(classname)) {
                const Bounds near =
                    box_of(self.level().entities()[id]).grown(half_size(Hull::standing)).moved(up(-36));
                if (self.level()[id].monsters_touch && self.other(id)->exists &&
                    near.entry_of(from, self.origin())) {
                    self.other(id).behaviour().operate(self.other(id));
                }
            }
        }
    }

    bool is_spoken_;
    bool repeats_;
};

} // namespace

Kinds monster_kinds() {
    return {kind<Creature>("monster_*", "TriggerCondition"),
            kind<Aircraft>("monster_osprey monster_apache monster_blkop_osprey monster_blkop_apache"),
            kind<BigMomma>("monster_bigmomma"),
            kind<Maker>("monstermaker squadmaker"),
            kind<Sequence>("scripted_sequence aiscripted_sequence", false),
            kind<Sequence>("scripted_sentence", true)};
}

} // namespace maplint
