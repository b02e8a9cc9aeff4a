#include "liblint/analysis/play/play.h"
#include "libmap/base/nearest.h"
#include "libmap/base/numbers.h"
#include "libmap/base/wording.h"
#include "libplay/search/gaps.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

// The first cause is found by asking what would have to give way: the likeliest things are let act, the
// search goes on, and the first of them that its route needs is the cause.
namespace maplint {
namespace {

class BlockageFinder {
public:
    BlockageFinder(const Search& stuck, const Search* flown)
        : stuck_(stuck), flown_(flown), level_(stuck.level()), entities_(level_.entities()), trial_(stuck) {}

    Blockage find() {
        if (const auto cause =
                give_way([this](EntityId id) { return stuck_.propagation().is_removed(id); })) {
            return removed(*cause);
        }
        if (const auto cause = give_way([this](EntityId id) { return milestones(id).idle > 0; })) {
            return sent_idle_use(*cause);
        }
        if (const auto cause = give_way(
                [this](EntityId id) { return level_[id].goal > 0 && milestones(id).received > 0; })) {
            return short_counter(*cause);
        }
        if (const auto cause = give_way([this](EntityId id) {
                return level_.is_orphan(id) && level_[id].effect != PlayEffect::ends_map;
            })) {
            return never_fired(*cause);
        }
        if (stuck_.has_terrain() && !entities_.catches().empty()) {
            trial_.run_past_catches();
            if (const std::optional<EntityId> cause = first_forced()) {
                return caught(*cause);
            }
        }
        if (flown_ != nullptr) {
            return out_of_reach(first_unmet_step(*flown_));
        }
        for (const bool takes_plain_walls : {false, true}) {
            if (const auto cause = give_way_in_turn(takes_plain_walls)) {
                return misfired(*cause).value_or(waiting(*cause));
            }
        }
        const auto wired =
            std::ranges::find_if_not(stuck_.exits(), [this](EntityId id) { return level_.is_orphan(id); });
        return wired != stuck_.exits().end() ? waiting(*wired) : never_fired(stuck_.exits().front());
    }

private:
    const Milestones& milestones(EntityId id) const { return stuck_.propagation().milestones(id); }
    std::string name(EntityId id) const { return describe_with_place(entities_[id]); }

    /// The entity of the first such event on the trial's way to an exit, after players were stuck.
    std::optional<EntityId> first_needed(const std::function<bool(const Event&)>& is_wanted) const {
        const std::optional<EntityId> exit = trial_.exit();
        const std::vector<bool> needed =
            exit ? trial_.journal().needed_by(trial_.propagation().milestones(*exit).acted)
                 : std::vector<bool>{};
        for (EventId id = stuck_.journal().size(); id < needed.size(); ++id) {
            if (needed[id] && is_wanted(trial_.journal()[id])) {
                return trial_.journal()[id].entity;
            }
        }
        return std::nullopt;
    }

    std::optional<EntityId> first_forced() const {
        return first_needed([](const Event& event) { return event.kind == Event::Kind::forced; });
    }

    /// A counter or a relay lies anywhere. Players stand before the door that it would open.
    EntityId barrier_behind(EntityId cause) const {
        const auto is_a_barrier = [this](const Event& event) {
            return event.entity != no_entity && stuck_.has_terrain() && stuck_.terrain().blocks(event.entity);
        };
        return entities_[cause].brush_model ? cause : first_needed(is_a_barrier).value_or(cause);
    }

    /// Each kind of cause is tried alone.
    std::optional<EntityId> give_way(const std::function<bool(EntityId)>& is_chosen) {
        std::vector<EntityId> chosen;
        for (EntityId id = 1; id < level_.size(); ++id) {
            if (milestones(id).acted == no_event &&
                (milestones(id).open == no_event || stuck_.propagation().is_removed(id)) && is_chosen(id)) {
                chosen.push_back(id);
            }
        }
        // Doors and logic come before walls, and before a spawn point that would skip the way.
        std::vector<EntityId> likeliest = chosen;
        std::erase_if(likeliest, [this](EntityId id) {
            return !level_[id].opens() || entities_.traits(id).spawn_tier > 0;
        });
        for (const std::vector<EntityId>& forced : {likeliest, chosen}) {
            trial_ = stuck_;
            trial_.run_with(forced);
            if (const std::optional<EntityId> cause = first_forced()) {
                return cause;
            }
        }
        trial_ = stuck_;
        return std::nullopt;
    }

    /// What players stand in front of gives way, again and again.
    std::optional<EntityId> give_way_in_turn(bool takes_plain_walls) {
        constexpr int most_turns = 64;
        for (int turn = 0; turn < most_turns; ++turn) {
            std::vector<EntityId> chosen;
            if (trial_.has_terrain()) {
                chosen = trial_.flood().shut_in_the_way(trial_.progress());
                std::erase_if(chosen, [&](EntityId id) {
                    return !takes_plain_walls && !level_.has_caller(id) && level_.master_of(id) == no_entity;
                });
            }
            for (EntityId id = 0; id < level_.size(); ++id) {
                const Milestones& now = trial_.propagation().milestones(id);
                if (trial_.propagation().is_locked(id) && (now.met != no_event || now.received > 0)) {
                    chosen.push_back(id);
                }
            }
            if (chosen.empty()) {
                break;
            }
            trial_.run_with(chosen);
            if (const std::optional<EntityId> cause = first_forced()) {
                return cause;
            }
        }
        return std::nullopt;
    }

    /// Of a search that has gone on from the stuck one, and reached an exit.
    EntityId first_unmet_step(const Search& further) const {
        for (const RouteStep& step : steps_to_exit(further)) {
            if (milestones(step.entity).met == no_event &&
                further.propagation().milestones(step.entity).met != no_event) {
                return step.entity;
            }
        }
        return further.exit().value_or(stuck_.exits().front());
    }

    /// Its help takes a walk, which the caller makes.
    Blockage caught(EntityId id) const {
        const EntityId goal = first_unmet_step(trial_);
        return {.entity = id,
                .words = fmt::format("the way to {} leads under the line of {}, which respawns players there",
                                     name(goal), describe(entities_[id])),
                .place = place_of(entities_[goal])};
    }

    Blockage at_entity(EntityId id, std::string words, std::string help) const {
        return {.entity = id,
                .words = std::move(words),
                .help = std::move(help),
                .place = place_of(entities_[barrier_behind(id)])};
    }

    /// The links of what acts, to names that no entity has.
    std::vector<const Link*> dangling_links() const {
        const Links& links = level_.links();
        std::vector<const Link*> dangling;
        for (const Link& link : links.all()) {
            if (link.kind == LinkKind::fires && link.importance != LinkImportance::none &&
                milestones(link.from).acted != no_event && !links.exists(link.name)) {
                dangling.push_back(&link);
            }
        }
        return dangling;
    }

    /// Something that players do get to has nearly its name for a target, or is a button beside it that fires
    /// nothing.
    std::optional<Blockage> misfired(EntityId id) const {
        constexpr double near = 512;
        const std::string_view own = entities_[id].targetname;
        for (const Link* link : own.empty() ? std::vector<const Link*>{} : dangling_links()) {
            const std::string_view text = level_.links().text(link->name);
            const bool is_beside = level_[link->from].action == Action::use &&
                                   length(box_of(entities_[id]).gap_to(box_of(entities_[link->from]))) < near;
            if (is_beside || nearest(own, {text})) {
                return at_entity(link->from,
                                 fmt::format("{} fires {}, which is no entity's name, and nothing else that "
                                             "players get to opens {}",
                                             name(link->from), quote(text), name(id)),
                                 fmt::format("change {} to {}", quote(text), quote(own)));
            }
        }
        return std::nullopt;
    }

    /// A link of something that acts, to a name that no entity has. It may be this entity's old name.
    std::string dangling_words(EntityId id) const {
        const Links& links = level_.links();
        for (const LinkId link :
             links.name_of(id) != no_name ? links.name(links.name_of(id)).links : std::span<const LinkId>{}) {
            if (const EntityId from = links.all()[link].from; level_.lacks_leader(from)) {
                return fmt::format("; {} waits for {}, which is no entity's name", describe(entities_[from]),
                                   quote(level_[from].leader));
            }
        }
        std::vector<const Link*> dangling = dangling_links();
        const auto near =
            nearest(entities_[id].targetname,
                    collect(dangling, [&](const Link* link) { return links.text(link->name); }));
        std::erase_if(dangling, [&](const Link* link) { return near && links.text(link->name) != *near; });
        return dangling.empty() || (!near && dangling.size() > 1)
                   ? ""
                   : fmt::format("; {} fires {}, which is no entity's name",
                                 describe(entities_[dangling.front()->from]),
                                 quote(links.text(dangling.front()->name)));
    }

    Blockage removed(EntityId id) const {
        for (const Link* link : level_.callers(id)) {
            if (link->kind == LinkKind::kills && level_.start().entities[link->from].has_acted) {
                return at_entity(
                    id,
                    fmt::format("{} removes {} as the map starts", describe(entities_[link->from]), name(id)),
                    "remove it later, or not at all");
            }
        }
        return at_entity(id, name(id) + " is gone once the map has started",
                         "clear its flag Not In Deathmatch, or let nothing remove it");
    }

    Blockage sent_idle_use(EntityId id) const {
        const bool is_off = level_[id].idle_use == UseType::off;
        return at_entity(id,
                         fmt::format("{} is only ever sent {}, which does not set it off", name(id),
                                     is_off ? "Off" : "On"),
                         "send it Toggle: set \"triggerstate\" to 2 on the entity that fires it");
    }

    Blockage never_fired(EntityId id) const {
        const Profile& profile = level_[id];
        if (profile.bar.kind == Bar::Kind::material) {
            return at_entity(id, name(id) + " is of unbreakable glass, so nothing can break it",
                             "give it another \"material\"");
        }
        if (profile.bar.kind == Bar::Kind::flag &&
            (entities_[id].targetname.empty() || profile.firing != Firing::acts || profile.takes_damage)) {
            const bool waits_for_others = profile.monsters_touch || profile.pushables_touch;
            return at_entity(id,
                             fmt::format("{} has the flag {} ({}), so players cannot {}{}", name(id),
                                         profile.bar.flag_name, profile.bar.flag,
                                         profile.solidity == Solidity::removable ? "break it" : "set it off",
                                         waits_for_others && profile.effect != PlayEffect::teleports
                                             ? ", and the map has nothing else that can"
                                             : ""),
                             "clear that flag");
        }
        if (!profile.global.empty()) {
            return at_entity(id,
                             fmt::format("nothing fires {}, which sets the global state {}{}", name(id),
                                         quote(profile.global), dangling_words(id)),
                             "give its name to the button or trigger that should fire it");
        }
        if (entities_[id].targetname.empty()) {
            return at_entity(id, name(id) + " has no name, so nothing can fire it",
                             "give it a name, and fire that");
        }
        if (!level_[id].opens()) {
            return at_entity(id, name(id) + " is in the way, and nothing removes it" + dangling_words(id),
                             "give its name to a \"killtarget\"");
        }
        return at_entity(id, "nothing fires " + name(id) + dangling_words(id),
                         "give its name to the button or trigger that should fire it");
    }

    Blockage short_counter(EntityId id) const {
        Blockage blockage = at_entity(id,
                                      fmt::format("{} counts to {}, and is fired only {}", name(id),
                                                  level_[id].goal, counted(milestones(id).received, "time")),
                                      "lower its number, or fire it more often");
        if (const std::optional<Root> root = root_of(id); root && root->entity != id) {
            blockage.words += "; " + root_words(*root);
        }
        return blockage;
    }

    /// The entity at the start of what another one waits for.
    struct Root {
        enum class Kind : std::uint8_t { unreached, locked, orphan };

        Kind kind;
        EntityId entity;
    };

    std::optional<Root> root_of(EntityId start) const {
        std::vector<bool> seen(level_.size());
        std::vector<EntityId> open{start};
        std::optional<Root> locked;
        std::optional<Root> orphan;
        for (std::size_t next = 0; next < open.size(); ++next) {
            const EntityId id = open[next];
            if (seen[id] || (id != start && milestones(id).acted != no_event &&
                             !(level_[id].is_creature && milestones(id).met == no_event))) {
                continue;
            }
            seen[id] = true;
            const bool is_ready = milestones(id).met != no_event || milestones(id).received > 0;
            if (stuck_.propagation().is_locked(id) && level_.master_of(id) != no_entity) {
                locked = is_ready && (id != start || !locked) ? Root{Root::Kind::locked, id} : locked;
                open.push_back(level_.master_of(id));
            } else if ((level_[id].action != Action::none || level_[id].can_be_shot) &&
                       milestones(id).met == no_event) {
                return Root{Root::Kind::unreached, id};
            }
            for (EntityId setter = 0; setter < level_.size() && !stuck_.propagation().has_its_global(id);
                 ++setter) {
                if (level_[setter].switches_global_on && level_[setter].global == level_[id].needed_global) {
                    open.push_back(setter);
                }
            }
            orphan = !orphan && level_.is_orphan(id) ? Root{Root::Kind::orphan, id} : orphan;
            for (const Link* link : is_ready&& stuck_.propagation().is_locked(id) ? std::vector<const Link*>{}
                                                                                  : level_.callers(id)) {
                open.push_back(link->from);
            }
        }
        return orphan ? orphan : locked;
    }

    std::string root_words(const Root& root) const {
        if (root.kind == Root::Kind::locked) {
            return fmt::format("{} is locked by {}, which never opens", name(root.entity),
                               describe(entities_[level_.master_of(root.entity)]));
        }
        return (root.kind == Root::Kind::orphan ? "nothing fires " : "players cannot get to ") +
               name(root.entity);
    }

    Blockage waiting(EntityId id) const {
        const std::optional<Root> root = root_of(id);
        const bool is_exit =
            level_[id].effect == PlayEffect::ends_map || level_[id].effect == PlayEffect::objective;
        if (root && root->kind == Root::Kind::unreached && is_exit && stuck_.has_terrain()) {
            return out_of_reach(root->entity);
        }
        if (!root || (root->entity == id && root->kind != Root::Kind::locked)) {
            return at_entity(id, name(id) + (is_exit ? " is never fired" : " is in the way, and never opens"),
                             "let something that players can get to open or remove it");
        }
        Blockage blockage =
            at_entity(root->entity, root_words(*root),
                      root->kind == Root::Kind::locked
                          ? "let the master open without this entity, or remove its \"master\""
                          : "let players get to that first, or fire it in another way");
        if (root->entity != id) {
            const std::string_view purpose =
                stuck_.has_terrain() && stuck_.terrain().blocks(id) ? "opens" : "works";
            blockage.words +=
                fmt::format(", so {} never {}", name(id),
                            level_[id].effect == PlayEffect::ends_map ? "ends the map" : purpose);
            blockage.place = place_of(entities_[id]);
        }
        return blockage;
    }

    Blockage out_of_reach(EntityId goal) const {
        constexpr double player_width = 32;
        const std::optional<Gap> gap = find_gap(stuck_, goal, flown_ == nullptr);
        if (!gap) {
            return at_entity(goal, name(goal) + " lies inside a wall or floor, where no player can touch it",
                             "move it to where a player fits");
        }
        const std::string where = show(whole_units(gap->from));
        const double width = std::round(horizontal_distance(gap->from, gap->to) + player_width);
        const double height = std::round(gap->to.z - gap->from.z);
        Blockage blockage{
            .entity = goal, .words = "players cannot get to " + name(goal), .place = whole_units(gap->from)};
        if (flown_ == nullptr) {
            blockage.words +=
                gap->is_in_sight
                    ? fmt::format(": the opening at {} is too small", where)
                    : fmt::format(": no opening leads there, and they come nearest at {}", where);
            blockage.help =
                "a crouching player needs an opening 33 units wide and 37 high, with no CLIP brush in it";
        } else if (!gap->leads_to_floor || height > width / 2) {
            blockage.words += fmt::format(": from {} {} is {} units up", where,
                                          gap->leads_to_floor ? "the next floor" : "it", show(height));
            blockage.help = "lower it, or add a ladder, steps or a lift";
        } else {
            blockage.words += fmt::format(": at {} there is a gap of {} units", where, show(width));
            blockage.help = "make the gap smaller, or add a bridge";
        }
        return blockage;
    }

    const Search& stuck_;
    const Search* flown_;
    const Level& level_;
    const MapEntities& entities_;
    Search trial_;
};

} // namespace

Blockage find_blockage(const Search& stuck, const Search* flown) {
    return BlockageFinder(stuck, flown).find();
}

} // namespace maplint
