#include "libplay/entities/kinds.h"
#include "libplay/run/instance.h"

// The entities that deal with players as a whole, and the places where they appear.
namespace maplint {
namespace {

constexpr std::uint32_t rule_removed_on_fire = 1;

/// What Valve's code has in common for the classes that start with game_.
class GameRule : public Behaviour {
public:
    explicit GameRule(const Setup& setup) : Behaviour(setup), is_extended_(setup.is_extended()) {
        if (!is_extended_) {
            ignore_delay_and_killtarget();
        }
        profile_.master = setup.entity.get("master");
    }

    void use(Instance self, const Signal& signal) const final {
        if (!self.is_locked()) {
            self.need_activator(signal);
            work(self, signal);
        }
    }

protected:
    virtual void work(Instance self, const Signal& signal) const { Behaviour::use(self, signal); }
    bool is_extended() const { return is_extended_; }

private:
    bool is_extended_;
};

/// It does something to its activator.
class PlayerRule final : public GameRule {
public:
    enum class Job : std::uint8_t { text, score, hurt, equip };

    PlayerRule(const Setup& setup, Job job)
        : GameRule(setup), job_(job),
          is_removed_(job == Job::hurt && setup.entity.has_flag(rule_removed_on_fire)) {
        constexpr std::uint32_t for_all_players = 1;
        constexpr std::uint32_t only_when_fired = 1;
        profile_.needs_activator =
            !is_extended() && !(job == Job::text && setup.entity.has_flag(for_all_players));
        profile_.starts = job == Job::equip && !setup.entity.has_flag(only_when_fired);
        if (job == Job::equip && !is_extended()) {
            profile_.master = {};
        }
        if (job == Job::hurt) {
            profile_.effect = PlayEffect::harms;
            profile_.sends = std::nullopt;
            profile_.passing = is_extended() ? Passing::unknown : Passing::kept;
        }
    }

private:
    void work(Instance self, const Signal& signal) const override {
        self.act(Change::works);
        if (job_ == Job::hurt || is_extended()) {
            self.fire_target({profile_.sends.value_or(signal.use), signal.activator, signal.value});
        }
        if (is_removed_) {
            self.remove();
        }
    }

    Job job_;
    bool is_removed_;
};

/// It sends Set with a number.
class Setter final : public GameRule {
public:
    Setter(const Setup& setup, bool sets_team)
        : GameRule(setup), is_removed_(setup.entity.has_flag(rule_removed_on_fire)) {
        constexpr std::uint32_t clears_team = 2;
        if (sets_team) {
            team_ = setup.entity.has_flag(clears_team) ? -1 : 0;
        }
        profile_.sends = UseType::set;
    }

private:
    void work(Instance self, const Signal& signal) const override {
        self.act(Change::passes_on);
        self.fire_target({UseType::set, signal.activator, team_.value_or(self->frags)});
        if (is_removed_) {
            self.remove();
        }
    }

    bool is_removed_;
    std::optional<double> team_;
};

class PlayerZone final : public GameRule {
public:
    explicit PlayerZone(const Setup& setup)
        : GameRule(setup), in_target_(setup.entity.get("intarget")),
          out_target_(setup.entity.get("outtarget")), in_count_(setup.entity.get("incount")),
          out_count_(setup.entity.get("outcount")) {
        profile_.effect = PlayEffect::harms;
        profile_.sends = std::nullopt;
        profile_.passing = Passing::player;
    }

private:
    void work(Instance self, const Signal& signal) const override {
        const double inside = self.holds_player() ? 1 : 0;
        const double outside = self.has_player() ? 1 - inside : 0;
        self.act(Change::passes_on);
        if (self.has_player()) {
            self.fire(inside > 0 ? in_target_ : out_target_,
                      {signal.use, the_player, signal.value, no_entity, true});
        }
        self.fire(in_count_, {UseType::set, signal.activator, inside});
        self.fire(out_count_, {UseType::set, signal.activator, outside});
    }

    std::string_view in_target_;
    std::string_view out_target_;
    std::string_view in_count_;
    std::string_view out_count_;
};

class GameEnd final : public GameRule {
public:
    explicit GameEnd(const Setup& setup) : GameRule(setup) {
        // Otherwise it ends only a match, which needs no end.
        profile_.effect = setup.mode == PlayMode::cooperative ? PlayEffect::ends_map : PlayEffect::none;
    }

private:
    void work(Instance self, const Signal& /*signal*/) const override { self.act(Change::ends_map); }
};

class TeamMaster final : public GameRule {
public:
    explicit TeamMaster(const Setup& setup) : GameRule(setup) { profile_.is_master = true; }
};

/// It shows something on players' screens, and then fires its target.
class ScreenEffect final : public Behaviour {
public:
    ScreenEffect(const Setup& setup, bool can_play_once)
        : Behaviour(setup), plays_once_(can_play_once && setup.entity.has_flag(1)) {
        if (!setup.is_extended()) {
            ignore_delay_and_killtarget();
            profile_.passing = Passing::replaced;
        }
    }

    void use(Instance self, const Signal& /*signal*/) const override {
        self.act(Change::works);
        if (plays_once_) {
            self.remove();
        }
        self.fire_target({.activator = self.id()});
    }

private:
    bool plays_once_;
};

/// It fires when players come and go.
class PlayerCounter final : public Behaviour {
public:
    explicit PlayerCounter(const Setup& setup) : Behaviour(setup) { profile_.unseen = Unseen::often; }
};

class Respawner final : public Behaviour {
public:
    explicit Respawner(const Setup& setup) : Behaviour(setup), takes_its_target_(setup.entity.has_flag(1)) {
        constexpr std::uint32_t leaves_the_living = 4;
        const bool takes_nobody = takes_its_target_ && setup.entity.get("target").empty();
        profile_.effect = takes_nobody || setup.entity.has_flag(leaves_the_living) ? PlayEffect::harms
                                                                                   : PlayEffect::respawns;
        profile_.target_role = takes_its_target_ ? TargetRole::as_listed : TargetRole::also_fired;
    }

    void use(Instance self, const Signal& signal) const override {
        if (profile_.effect != PlayEffect::respawns) {
            self.act(Change::works);
        } else if (!takes_its_target_ ||
                   std::ranges::count(self.all_named(self->target, signal), the_player) > 0) {
            self.act(Change::respawns, {}, takes_its_target_ ? 1 : 0);
            self.respawn_player();
        } else {
            self.doubt(Unmodelled::player);
        }
        if (!takes_its_target_) {
            self.fire(self->target, {.activator = signal.activator});
        }
    }

private:
    bool takes_its_target_;
};

class SpawnPoint final : public Behaviour {
public:
    explicit SpawnPoint(const Setup& setup)
        : Behaviour(setup), can_be_switched_(setup.is_extended() && setup.traits.spawn_tier == 1) {
        const Entity& entity = setup.entity;
        const bool fires = !setup.is_extended() || (can_be_switched_ && entity.has_flag(32));
        ignore_delay_and_killtarget();
        profile_.marks_a_place = true;
        profile_.master = entity.get("master");
        profile_.starts_off = can_be_switched_ && entity.has_flag(2);
        profile_.starts = !profile_.starts_off;
        profile_.is_for_named_players =
            can_be_switched_ && entity.has_flag(8) && !entity.has_flag(16) && !entity.get("message").empty();
        profile_.target_role = fires ? TargetRole::as_listed : TargetRole::ignored;
        profile_.passing = fires ? Passing::player : Passing::unknown;
        profile_.sends = can_be_switched_ ? use_of_state(entity.integer("triggerstate")) : UseType::toggle;
    }

    void use(Instance self, const Signal& signal) const override {
        if (can_be_switched_) {
            self.switch_by(signal.use == UseType::set ? UseType::off : signal.use);
        } else {
            self.note(Change::ignores);
        }
    }

    /// A player has appeared at it.
    void touch(Instance self) const override {
        if (profile_.target_role != TargetRole::ignored && !self->target.empty()) {
            self.act(Change::passes_on);
            self.fire(self->target, {profile_.sends.value_or(UseType::toggle), the_player});
        }
    }

private:
    bool can_be_switched_;
};

} // namespace

std::unique_ptr<Behaviour> make_spawn_point(const Setup& setup) {
    return std::make_unique<SpawnPoint>(setup);
}

Kinds game_rule_kinds() {
    using enum PlayerRule::Job;
    return {kind<GameRule>("game_*"),
            kind<PlayerRule>("game_text", text),
            kind<PlayerRule>("game_score", score),
            kind<PlayerRule>("game_player_hurt", hurt),
            kind<PlayerRule>("game_player_equip", equip),
            kind<Setter>("game_counter_set", false),
            kind<Setter>("game_team_set", true),
            kind<PlayerZone>("game_zone_player"),
            kind<GameEnd>("game_end"),
            kind<TeamMaster>("game_team_master"),
            kind<PlayerCounter>("game_player_counter game_slot_counter"),
            kind<ScreenEffect>("env_message", true),
            kind<ScreenEffect>("env_fade", false),
            kind<Respawner>("trigger_respawn")};
}

} // namespace maplint
