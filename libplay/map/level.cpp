#include "libplay/map/level.h"

#include "libmap/base/numbers.h"
#include "libplay/map/masters.h"
#include "libplay/run/run.h"

#include <algorithm>

namespace maplint {

Level::Level(const Links& links, Settings settings, const BspFile* bsp)
    : links_(links), settings_(std::move(settings)), bsp_(bsp), wiring_(size()) {
    for (EntityId id = 0; id < size(); ++id) {
        wiring_[id].profile = &entities().profile(id);
    }
    for (EntityId id = 0; id < size(); ++id) {
        add_locks(id);
    }
    find_touchers();
    find_exits();
    find_spawn_points();
    find_onward_exits();
    for (NameId name = 0; name < links_.names().size(); ++name) {
        is_called_.push_back(std::ranges::any_of(
            links_.name(name).links, [this](LinkId link) { return is_live(links_.all()[link]); }));
    }
}

void Level::add_locks(EntityId id) {
    Wiring& wiring = wiring_[id];
    const Profile& profile = *wiring.profile;
    if (profile.is_gate && links_.name_of(id) != no_name) {
        for (const Link* input : callers_of(links_, links_.name(links_.name_of(id))).inputs) {
            // The game may not have an entity of a class that we do not know.
            if (!(*this)[input->from].is_unknown && !(*this)[input->from].is_absent) {
                wiring.inputs.push_back(input->from);
            }
        }
    }
    const Name* master = profile.master.empty() ? nullptr : links_.names().find(profile.master);
    if (master != nullptr && !master->bearers.empty() && (*this)[master->bearers.front()].is_gate) {
        wiring.master = master->bearers.front();
    }
    if (const std::optional<NameId> leader =
            profile.leader.empty() ? std::nullopt : links_.names().index_of(profile.leader)) {
        // A sequence may name a class, of which a maker or a script may bring one.
        const bool may_be_a_class = entities().game().classes.traits_of(profile.leader).is_loose ||
                                    profile.leader == "player" ||
                                    entities().classes().contains(profile.leader);
        wiring.lacks_leader = !links_.exists(*leader) && !may_be_a_class && scripts().unseen().empty() &&
                              !entities().classes().contains(table().landmark) &&
                              links_.blind_builder() == nullptr;
    }
    if (!profile.global.empty()) {
        own_globals_.insert(profile.global);
    }
}

void Level::find_touchers() {
    // A script or a trigger_createentity may bring either, and a player may come with either from another
    // map.
    const bool may_get_any = !scripts().module->files().empty() || !scripts().unseen().empty() ||
                             entities().continues_a_game() ||
                             !entities().where(&ClassTraits::passes_keys_on).empty();
    const auto has = [&](const auto& test) {
        return may_get_any ||
               std::ranges::any_of(wiring_, [&](const Wiring& one) { return test(*one.profile); });
    };
    const bool has_monsters = has([](const Profile& one) {
        return one.is_creature || one.is_unknown || one.effect == PlayEffect::objective;
    });
    const bool has_pushables = has([](const Profile& one) { return one.effect == PlayEffect::crate; });
    for (Wiring& wiring : wiring_) {
        const Profile& profile = *wiring.profile;
        wiring.unseen = profile.unseen;
        // What a teleport does with monsters opens no way.
        if (profile.effect != PlayEffect::teleports &&
            (profile.anything_touches || (profile.monsters_touch && has_monsters) ||
             (profile.pushables_touch && has_pushables))) {
            // A trigger that players cannot touch was made for something else to.
            wiring.unseen = profile.action == Action::none ? Unseen::often : Unseen::hardly_ever;
        }
    }
}

std::string_view Level::map_of(EntityId exit) const {
    const std::string_view key = entities().traits(exit).map_key;
    return key.empty() ? "" : entities()[exit].get(key);
}

std::vector<EntityId> Level::exits_like(EntityId exit) const {
    std::vector<EntityId> alike = onward_exits_;
    std::erase_if(alike, [&](EntityId other) { return !iequals(map_of(other), map_of(exit)); });
    return alike;
}

void Level::find_exits() {
    const auto closed = settings_.find(table().settings.closed_exit);
    const auto is_closed = [&](EntityId id) {
        return closed != settings_.end() && !map_of(id).empty() && closed->second == map_of(id);
    };
    for (EntityId id = 0; id < size() && entities().has_exits(); ++id) {
        if ((*this)[id].effect == PlayEffect::ends_map && !is_closed(id)) {
            exits_.push_back(id);
        }
    }
    const auto restarts = [this](EntityId id) {
        return !map_of(id).empty() && iequals(map_of(id), scripts().map_name);
    };
    const bool has_another = !std::ranges::all_of(exits_, restarts);
    std::erase_if(exits_,
                  [&](EntityId id) { return restarts(id) && (has_another || follows_a_lost_ally(id)); });
}

bool Level::follows_a_lost_ally(EntityId id) const {
    bool has_an_ally = false;
    std::vector<bool> is_known(size());
    for (std::vector<EntityId> pending{id}; !pending.empty();) {
        const EntityId next = pending.back();
        pending.pop_back();
        const Profile& profile = (*this)[next];
        if (profile.is_ally && profile.action == Action::kill) {
            has_an_ally = true;
            continue;
        }
        if (profile.action != Action::none || profile.can_be_shot || profile.starts ||
            profile.fires_at_start || unseen_of(next) != Unseen::never || is_open_to_a_script(next)) {
            return false;
        }
        for (const Link* caller : callers(next)) {
            if (!is_known[caller->from]) {
                is_known[caller->from] = true;
                pending.push_back(caller->from);
            }
        }
    }
    return has_an_ally;
}

void Level::find_spawn_points() {
    spawn_points_ = entities().where([this](const ClassTraits& traits) {
        return entities().mode() == PlayMode::single_player ? traits.serves_single_player
                                                            : traits.spawn_tier > 0;
    });
    const auto tier_of = [this](EntityId id) { return entities().traits(id).spawn_tier; };
    const int first_tier = spawn_points_.empty() ? 0 : tier_of(std::ranges::min(spawn_points_, {}, tier_of));
    std::erase_if(spawn_points_, [&](EntityId id) { return tier_of(id) != first_tier; });
}

/// Players start beside the landmark that the map shares with the one before.
void Level::find_onward_exits() {
    constexpr double near = 768;
    const auto distance_from_start = [this](EntityId exit) {
        double least = Bounds::unbounded;
        const Name* landmark = links_.names().find(entities()[exit].get("landmark"));
        for (const EntityId spawn : spawn_points_) {
            if (landmark != nullptr && !landmark->bearers.empty() && !(*this)[spawn].starts_off) {
                least = std::min(least,
                                 length((*this)[spawn].origin - (*this)[landmark->bearers.front()].origin));
            }
        }
        return least;
    };
    onward_exits_ = exits_;
    if (exits_.size() < 2) {
        return;
    }
    // One that the cfg has closed may be the nearest.
    const std::vector<EntityId> all = entities().whose_profile(
        [](const Profile& profile) { return profile.effect == PlayEffect::ends_map; });
    const EntityId back = std::ranges::min(all, {}, distance_from_start);
    const auto leads_back = [&](EntityId exit) { return iequals(map_of(exit), map_of(back)); };
    if (distance_from_start(back) < near && (*this)[back].action == Action::touch &&
        std::ranges::any_of(
            exits_, [&](EntityId exit) { return !leads_back(exit) && distance_from_start(exit) >= near; })) {
        std::erase_if(onward_exits_, leads_back);
    }
}

const Hulls* Level::hulls() const {
    return bsp_ != nullptr && !bsp_->models().empty() ? &hulls_.get([this] { return Hulls(*bsp_); })
                                                      : nullptr;
}

const RunState& Level::start() const {
    return start_.get([this] {
        // What a script or a test of keys may change, stop or decide is left for the search to allow.
        Run run(*this, [this](EntityId id) {
            const Profile& profile = (*this)[id];
            const PossibleChanges& changes = changes_of(id);
            return profile.decides ||
                   (!profile.is_gate && profile.goal == 0 && (changes.killed || changes.changed));
        });
        run.run_until(Run::join_time);
        return run.halt() ? Run(*this).state() : run.state();
    });
}

bool Level::has_hidden_ways() const {
    return entities().classes().contains(table().landmark) || script_moves_things();
}

bool Level::may_inherit(std::string_view global) const {
    return entities().has_exits() &&
           (entities().classes().contains(table().landmark) || !own_globals_.contains(global));
}

bool Level::script_moves_things() const {
    const auto moves_another = [](const script::Call* call) {
        const script::Range moved = call->argument(0, "");
        return call->arguments().size() > 1 && call->caller->tokens()[moved.begin].text != "self";
    };
    return std::ranges::any_of(table().moving_calls, [&](std::string_view name) {
        return std::ranges::any_of(scripts().module->symbols().calls_named(name), moves_another);
    });
}

bool Level::has_survival_mode() const {
    return has_any_setting(table().settings.survival) ||
           !scripts().module->symbols().calls_named(table().survival_call).empty();
}

double Level::setting(std::string_view name, double otherwise) const {
    const auto found = settings_.find(name);
    return found != settings_.end() && !found->second.empty() ? read_float(found->second).value : otherwise;
}

bool Level::has_any_setting(const Names& names) const {
    return std::ranges::any_of(names, [this](std::string_view name) { return setting(name, 0) > 0; });
}

bool Level::is_live(const Link& link) const {
    const Profile& from = (*this)[link.from];
    if (from.is_creature && link.kind == LinkKind::fires && link.pair->key != "target") {
        return from.stimulus != Stimulus::none || !istarts_with(link.pair->key, "trigger");
    }
    if (lacks_leader(link.from)) {
        return false;
    }
    return link.may_fire || link.kind == LinkKind::kills || link.kind == LinkKind::path ||
           (from.fires_all_it_names && link.pair->key != "master");
}

bool Level::waits_for_a_kill(const Link& link) const {
    return (*this)[link.from].is_creature && link.kind != LinkKind::path && link.pair->key != "target";
}

std::vector<const Link*> Level::callers(EntityId id) const {
    std::vector<const Link*> found;
    links_.for_each_name_of(id, [&](NameId name) {
        for (const LinkId link : links_.name(name).links) {
            if (is_live(links_.all()[link])) {
                found.push_back(&links_.all()[link]);
            }
        }
    });
    return found;
}

bool Level::has_caller(EntityId id) const {
    bool found = false;
    links_.for_each_name_of(id, [&](NameId name) { found = found || is_called_[name]; });
    return found;
}

bool Level::is_orphan(EntityId id) const {
    const Profile& profile = (*this)[id];
    const bool is_plain_wall =
        !profile.opens() && entities()[id].targetname.empty() && profile.bar.kind == Bar::Kind::none;
    const bool waits =
        profile.action == Action::none || (profile.starts_off && profile.firing == Firing::switches);
    return waits && unseen_of(id) != Unseen::often && !profile.can_be_shot && !profile.starts &&
           !profile.fires_at_start && !profile.is_gate && !is_plain_wall &&
           profile.stop.kind == PathStop::Kind::none &&
           (!has_caller(id) || (profile.firing != Firing::acts && profile.action == Action::none));
}

Bounds box_of(const Entity& entity) {
    return entity.bounds.empty() ? bounds_of(entity.origin(), entity.origin())
                                 : entity.bounds.moved(entity.origin());
}

Vec3 place_of(const Entity& entity) {
    // A script's trigger often has its box in the map's own terms.
    const Bounds box =
        entity.bounds.empty() && entity.origin() == Vec3{} ? own_box_of(entity) : entity.bounds;
    const Vec3 place = whole_units(entity.origin() + box.centre());
    return is_finite(place) ? place : Vec3{};
}

} // namespace maplint
