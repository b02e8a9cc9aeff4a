#include "libplay/entities/kinds.h"
#include "libplay/map/level.h"
#include "libplay/run/instance.h"

// Classes that a row describes: what firing does to them, and a few lines for their Profile.
namespace maplint {
namespace {

enum class WhenFired : std::uint8_t {
    nothing,
    works, ///< That changes no other entity.
    unknown,
};

class Device final : public Behaviour {
public:
    using Describe = void (*)(const Setup& setup, Device& device, Profile& profile);

    Device(const Setup& setup, WhenFired when_fired, Describe describe)
        : Behaviour(setup), when_fired_(when_fired) {
        if (describe != nullptr) {
            describe(setup, *this, profile_);
        }
    }

    using Behaviour::set_brush;
    using Behaviour::set_rotation;

    void use(Instance self, const Signal& signal) const override {
        if (when_fired_ == WhenFired::unknown) {
            if (self.presumes() && profile_.action != Action::pick_up) {
                self.act(Change::works);
            }
            Behaviour::use(self, signal);
        } else if (when_fired_ == WhenFired::nothing) {
            self.note(Change::ignores);
        } else {
            self.act(Change::works);
        }
        if (when_fired_ != WhenFired::unknown) {
            self.doubt_passing_on();
        }
    }

    /// What is taken or shot fires its target, once. All else only works.
    void operate(Instance self) const override {
        self.act(Change::works);
        if (profile_.action == Action::shoot) {
            self.fire(self.level().entities()[self.id()].get("message"), {.activator = self.id()});
        } else if (profile_.action == Action::pick_up) {
            self.fire_target({.activator = the_player});
            self.remove();
        }
    }

private:
    WhenFired when_fired_;
};

Kind device(std::string_view classes, WhenFired when_fired, Device::Describe describe = nullptr) {
    return kind<Device>(classes, when_fired, describe);
}

Kinds scenery_devices() {
    using enum WhenFired;
    return {
        device("info_* path_* worldspawn infodecal func_friction func_monsterclip func_buyzone "
               "func_traincontrols "
               "trigger_monsterjump trigger_transition custom_precache",
               nothing),
        device("info_target info_teleport_destination info_landmark", nothing,
               [](const Setup& setup, Device&, Profile& profile) {
                   profile.marks_a_place = true;
                   const bool fires_on_arrival =
                       setup.entity.classname == "info_teleport_destination" && setup.has_added_flag(32);
                   profile.passing = fires_on_arrival ? Passing::player : Passing::unknown;
               }),
        device("env_* light* global_light_control player_* target_cdaudio speaker gibshooter", works),
        device("ambient_generic", works,
               [](const Setup& setup, Device&, Profile& profile) {
                   constexpr std::uint32_t silent_or_unlooped = 16 | 32;
                   profile.starts =
                       !setup.entity.has_flag(silent_or_unlooped) || setup.entity.number("playmode") != 0;
               }),
        device("ambient_music", works,
               [](const Setup& setup, Device&, Profile& profile) {
                   profile.starts = !setup.entity.has_flag(1);
               }),
        device("trigger_camera", unknown,
               [](const Setup& setup, Device&, Profile& profile) {
                   constexpr std::uint32_t all_players = 8;
                   profile.shows_a_place = true;
                   profile.takes_only_its_activator =
                       setup.is_extended() && !setup.entity.has_flag(all_players);
                   // Valve's fires what it looked at as it ends.
                   profile.target_role = setup.is_extended() ? TargetRole::as_listed : TargetRole::also_fired;
               }),
        device("env_rope", unknown,
               [](const Setup& setup, Device&, Profile& profile) {
                   // It swings, and a segment has at most this length.
                   const double reach = 32 * std::clamp(setup.entity.number("segments", 8), 0.0, 64.0);
                   profile.effect = PlayEffect::ladder;
                   profile.box = {{-reach, -reach, -reach}, {reach, reach, 0}};
               }),
    };
}

Kinds brush_devices() {
    using enum WhenFired;
    return {
        device("func_wall func_healthcharger func_recharge", works,
               [](const Setup& setup, Device& self, Profile& profile) {
                   self.set_brush(setup.entity, Solidity::fixed);
                   profile.angles = {};
                   profile.action = setup.entity.classname == "func_wall" ? Action::none : Action::use;
               }),
        device("func_illusionary", nothing,
               [](const Setup& setup, Device& self, Profile& profile) {
                   self.set_brush(setup.entity, Solidity::none, true);
                   profile.angles = {};
               }),
        device("func_ladder", nothing,
               [](const Setup&, Device&, Profile& profile) {
                   profile.solidity = Solidity::diverting;
                   profile.touch = Touch::to_work;
                   profile.effect = PlayEffect::ladder;
               }),
        device("func_rotating", works,
               [](const Setup& setup, Device& self, Profile& profile) {
                   self.set_brush(setup.entity, Solidity::turning, setup.entity.has_flag(64));
                   self.set_rotation(setup.entity, 4, 8);
                   profile.starts = profile.rotation.starts_alone = setup.entity.has_flag(1);
                   profile.rotation.is_still = setup.entity.number("speed") == 0;
               }),
        device("func_pendulum", works,
               [](const Setup& setup, Device& self, Profile& profile) {
                   self.set_brush(setup.entity, Solidity::turning, setup.entity.has_flag(8));
                   self.set_rotation(setup.entity);
                   profile.starts = profile.rotation.starts_alone = setup.entity.has_flag(1);
                   profile.rotation.is_still = setup.entity.number("distance") == 0;
               }),
        device("func_tank func_tanklaser func_tankmortar func_tankrocket func_tank_of func_tanklaser_of "
               "func_tankmortar_of func_tankrocket_of",
               unknown,
               [](const Setup& setup, Device& self, Profile& profile) {
                   constexpr std::uint32_t active = 1;
                   constexpr std::uint32_t controllable = 32;
                   self.set_brush(setup.entity, Solidity::turning);
                   profile.rotation = {{0, 1, 0}, setup.entity.has_flag(active | controllable)};
                   profile.starts = setup.entity.has_flag(active);
                   profile.action = setup.entity.has_flag(controllable) ? Action::use : Action::none;
                   profile.does_damage = profile.fires_all_it_names = true;
               }),
        device("func_tankcontrols func_tankcontrols_of func_mortar_field item_healthcharger item_recharge",
               unknown, [](const Setup&, Device&, Profile& profile) { profile.action = Action::use; }),
        device("func_vehicle", unknown,
               [](const Setup& setup, Device& self, Profile& profile) {
                   self.set_brush(setup.entity, Solidity::turning, setup.entity.has_flag(8));
                   profile.rotation = {{0, 1, 0}, true};
                   profile.action = Action::use;
               }),
        device("func_mirror func_monitor func_portal", unknown,
               [](const Setup& setup, Device& self, Profile&) {
                   self.set_brush(setup.entity, Solidity::turning);
               }),
        device("func_guntarget", unknown,
               [](const Setup& setup, Device& self, Profile& profile) {
                   self.set_brush(setup.entity, Solidity::removable);
                   profile.action = Action::shoot;
                   profile.can_be_shot = profile.takes_damage = true;
               }),
    };
}

template <PlayEffect Effect>
void pickup(const Setup& setup, Device& /*device*/, Profile& profile) {
    profile.action = Action::pick_up;
    // A gauss gun lifts nobody in single player.
    const bool is_idle = setup.mode == PlayMode::single_player && setup.entity.classname == "weapon_gauss";
    profile.effect = is_idle ? PlayEffect::none : Effect;
}

Kinds player_devices() {
    using enum WhenFired;
    return {
        device("weapon_* ammo_* item_* world_items weaponbox", unknown, pickup<PlayEffect::none>),
        device("item_longjump", unknown, pickup<PlayEffect::long_jump>),
        device("weapon_handgrenade weapon_satchel weapon_snark", unknown, pickup<PlayEffect::grenades>),
        device("weapon_gauss weapon_grapple weapon_displacer", unknown, pickup<PlayEffect::flight>),
        device("player_weaponstrip", works,
               [](const Setup& setup, Device&, Profile& profile) {
                   profile.takes_only_its_activator =
                       setup.is_extended() && setup.entity.integer("m_iAffected") == 0;
               }),
        device("player_respawn_zone trigger_hurt_remote", unknown,
               [](const Setup&, Device&, Profile& profile) { profile.effect = PlayEffect::harms; }),
        device("trigger_autosave trigger_cdaudio", nothing,
               [](const Setup&, Device&, Profile& profile) { profile.action = Action::touch; }),
        device("trigger_gravity", nothing,
               [](const Setup& setup, Device&, Profile& profile) {
                   profile.action = Action::touch;
                   profile.solidity = Solidity::diverting;
                   profile.touch = Touch::to_work;
                   profile.effect = PlayEffect::scales_gravity;
                   profile.amount = setup.entity.number("gravity");
               }),
        device("trigger_effect", unknown,
               [](const Setup& setup, Device&, Profile& profile) {
                   // It is in percent, and one under 0 is taken from what the player has.
                   const double share = setup.entity.number("effect_gravity") / 100;
                   profile.effect = share != 0 ? PlayEffect::scales_gravity : PlayEffect::none;
                   profile.amount =
                       share < 0 ? std::max(1 + share, 0.01) : std::min(share, std::max(1 - share, 0.01));
               }),
        device("trigger_setcvar", unknown,
               [](const Setup& setup, Device&, Profile& profile) {
                   const std::string_view name = setup.entity.get("m_iszCVarToChange");
                   if (name == setup.game.play.settings.gravity || name == setup.game.play.settings.speed) {
                       profile.effect = name == setup.game.play.settings.speed ? PlayEffect::sets_speed
                                                                               : PlayEffect::sets_gravity;
                       profile.amount = setup.entity.number("message");
                   }
               }),
    };
}

Kinds logic_devices() {
    using enum WhenFired;
    return {
        device("trigger_change* trigger_createentity trigger_load trigger_save trigger_renameplayer "
               "env_xenmaker env_sentence",
               unknown),
        device("trigger_changemodel", unknown,
               [](const Setup&, Device&, Profile& profile) {
                   profile.only_passes_on = true;
                   profile.target_change = TargetChange::keys;
               }),
        device("trigger_entity_iterator", unknown,
               [](const Setup& setup, Device&, Profile& profile) {
                   profile.sends = use_of_state(setup.entity.integer("triggerstate"));
               }),
        device(
            "trigger_script", unknown,
            [](const Setup& setup, Device&, Profile& profile) { profile.starts = setup.entity.has_flag(1); }),
        device("path_condition* path_waypoint", unknown,
               [](const Setup&, Device&, Profile& profile) { profile.unseen = Unseen::often; }),
        device("env_mortar", unknown,
               [](const Setup&, Device&, Profile& profile) { profile.does_damage = true; }),
        device("env_laser env_beam", works,
               [](const Setup& setup, Device&, Profile& profile) {
                   profile.starts = setup.entity.has_flag(1) || setup.entity.targetname.empty();
                   profile.does_damage = true;
               }),
    };
}

} // namespace

Kinds device_kinds() {
    Kinds all;
    for (const Kinds& some : {scenery_devices(), brush_devices(), player_devices(), logic_devices()}) {
        all.insert(all.end(), some.begin(), some.end());
    }
    return all;
}

} // namespace maplint
