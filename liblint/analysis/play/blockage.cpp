#include "liblint/analysis/play/gaps.h"
#include "liblint/analysis/play/play.h"
#include "libmap/base/nearest.h"
#include "libmap/base/numbers.h"
#include "libmap/base/wording.h"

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
        : stuck_(stuck), flown_(flown), parts_(stuck.parts()), entities_(parts_.entities()), trial_(stuck) {}

    Blockage find() {
        if (const auto cause =
                give_way([this](EntityId id) { return parts_[id].goal > 0 && fate(id).received > 0; })) {
            return short_counter(*cause);
        }
        if (const auto cause = give_way([this](EntityId id) {
                return parts_.is_orphan(id) && parts_[id].effect != PlayEffect::ends_map;
            })) {
            return never_fired(*cause);
        }
        if (flown_ != nullptr) {
            return out_of_reach(first_flown_step());
        }
        for (const bool takes_plain_walls : {false, true}) {
            if (const auto cause = give_way_in_turn(takes_plain_walls)) {
                return waiting(*cause);
            }
        }
        const auto wired =
            std::ranges::find_if_not(stuck_.exits(), [this](EntityId id) { return parts_.is_orphan(id); });
        return wired != stuck_.exits().end() ? waiting(*wired) : never_fired(stuck_.exits().front());
    }

private:
    const Fate& fate(EntityId id) const { return stuck_.logic().fate(id); }
    std::string name(EntityId id) const { return describe_with_place(entities_[id]); }

    std::optional<EntityId> first_forced() const {
        const std::optional<EntityId> exit = trial_.exit();
        const std::vector<bool> needed =
            exit ? trial_.journal().needed_by(trial_.logic().fate(*exit).acted) : std::vector<bool>{};
        for (EventId id = stuck_.journal().size(); id < needed.size(); ++id) {
            if (needed[id] && trial_.journal()[id].kind == Event::Kind::forced) {
                return trial_.journal()[id].entity;
            }
        }
        return std::nullopt;
    }

    /// Each kind of cause is tried alone.
    std::optional<EntityId> give_way(const std::function<bool(EntityId)>& is_chosen) {
        std::vector<EntityId> chosen;
        for (EntityId id = 1; id < parts_.size(); ++id) {
            if (fate(id).acted == no_event && fate(id).open == no_event && is_chosen(id)) {
                chosen.push_back(id);
            }
        }
        // Doors and logic come before walls, and before a spawn point that would skip the way.
        std::vector<EntityId> likeliest = chosen;
        std::erase_if(likeliest, [this](EntityId id) {
            return !parts_[id].opens || entities_.traits(id).spawn_tier > 0;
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
                    return !takes_plain_walls && !parts_.has_caller(id) && parts_[id].master == no_entity;
                });
            }
            for (EntityId id = 0; id < parts_.size(); ++id) {
                const Fate& now = trial_.logic().fate(id);
                if (trial_.logic().is_locked(id) && (now.met != no_event || now.received > 0)) {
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

    EntityId first_flown_step() const {
        const EntityId exit = flown_->exit().value_or(stuck_.exits().front());
        for (const RouteStep& step : steps_to_exit(*flown_)) {
            if (fate(step.entity).met == no_event && flown_->logic().fate(step.entity).met != no_event) {
                return step.entity;
            }
        }
        return exit;
    }

    Blockage at_entity(EntityId id, std::string words, std::string help) const {
        return {.entity = id,
                .words = std::move(words),
                .help = std::move(help),
                .place = place_of(entities_[id])};
    }

    /// A link of something that acts, to a name that no entity has. It may be this entity's old name.
    std::string dangling_words(EntityId id) const {
        const Links& links = parts_.links();
        std::vector<const Link*> dangling;
        for (const Link& link : links.all()) {
            if (link.kind == LinkKind::fires && link.importance != LinkImportance::none &&
                fate(link.from).acted != no_event && !links.exists(link.name)) {
                dangling.push_back(&link);
            }
        }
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

    Blockage never_fired(EntityId id) const {
        const PlayClass& row = *parts_[id].row;
        if (row.needs_firing.holds_for(entities_[id]) &&
            (entities_[id].targetname.empty() || row.is_only_switched)) {
            return at_entity(id,
                             fmt::format("{} has the flag {}, so players cannot set it off", name(id),
                                         row.needs_firing.set),
                             "clear that flag");
        }
        if (entities_[id].targetname.empty()) {
            return at_entity(id, name(id) + " has no name, so nothing can fire it",
                             "give it a name, and fire that");
        }
        if (!parts_[id].opens) {
            return at_entity(id, name(id) + " is in the way, and nothing removes it" + dangling_words(id),
                             "give its name to a \"killtarget\"");
        }
        return at_entity(id, "nothing fires " + name(id) + dangling_words(id),
                         "give its name to the button or trigger that should fire it");
    }

    Blockage short_counter(EntityId id) const {
        Blockage blockage = at_entity(id,
                                      fmt::format("{} counts to {}, and is fired only {}", name(id),
                                                  parts_[id].goal, counted(fate(id).received, "time")),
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
        std::vector<bool> seen(parts_.size());
        std::vector<EntityId> open{start};
        std::optional<Root> locked;
        std::optional<Root> orphan;
        for (std::size_t next = 0; next < open.size(); ++next) {
            const EntityId id = open[next];
            if (seen[id] || (id != start && fate(id).acted != no_event &&
                             !(parts_[id].is_creature() && fate(id).met == no_event))) {
                continue;
            }
            seen[id] = true;
            const bool is_ready = fate(id).met != no_event || fate(id).received > 0;
            if (stuck_.logic().is_locked(id)) {
                locked = is_ready && (id != start || !locked) ? Root{Root::Kind::locked, id} : locked;
                open.push_back(parts_[id].master);
            } else if ((parts_[id].action != Action::none || parts_[id].can_be_shot) &&
                       fate(id).met == no_event) {
                return Root{Root::Kind::unreached, id};
            }
            orphan = !orphan && parts_.is_orphan(id) ? Root{Root::Kind::orphan, id} : orphan;
            for (const Link* link :
                 is_ready&& stuck_.logic().is_locked(id) ? std::vector<const Link*>{} : parts_.callers(id)) {
                open.push_back(link->from);
            }
        }
        return orphan ? orphan : locked;
    }

    std::string root_words(const Root& root) const {
        if (root.kind == Root::Kind::locked) {
            return fmt::format("{} is locked by {}, which never opens", name(root.entity),
                               describe(entities_[parts_[root.entity].master]));
        }
        return (root.kind == Root::Kind::orphan ? "nothing fires " : "players cannot get to ") +
               name(root.entity);
    }

    Blockage waiting(EntityId id) const {
        const std::optional<Root> root = root_of(id);
        const bool is_exit =
            parts_[id].effect == PlayEffect::ends_map || parts_[id].effect == PlayEffect::objective;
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
                            parts_[id].effect == PlayEffect::ends_map ? "ends the map" : purpose);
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
    const Parts& parts_;
    const MapEntities& entities_;
    Search trial_;
};

} // namespace

Blockage find_blockage(const Search& stuck, const Search* flown) {
    return BlockageFinder(stuck, flown).find();
}

} // namespace maplint
