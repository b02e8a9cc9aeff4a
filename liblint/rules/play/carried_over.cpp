#include "liblint/analysis/exits.h"
#include "liblint/analysis/series.h"
#include "liblint/findings/reporter.h"
#include "liblint/rules/stakes.h"
#include "libplay/map/level.h"

// What one map of a co-op campaign hands to the next.
namespace maplint {
namespace {

constexpr Rule global_leftover{"global-leftover",
                               Severity::warning,
                               "A co-op map depends on what an earlier map has left",
                               R"(
In Half-Life, an entity with a "globalname" comes along from the map before, and the new map's own copy is hidden.
In co-op nothing comes along, so the entity may be gone. This is reported when another map of the campaign has
that name too. It is not confirmed for Sven Co-op, but mappers have had to remove such keys.

This also reports a multisource that waits for a "globalstate" which no map of the campaign sets. The campaign is the
compiled maps in the same folder whose names start with the same letters. It is a note where the way to the end does not need the entity,
unless that is a button or a train.
)",
                               {"The door to the exit has a globalname, and so has a door of mymap2.",
                                "The door to the exit has no globalname."}};

constexpr Rule inventory_lost{
    "inventory-lost",
    Severity::warning,
    "Players lose their weapons between two maps of a campaign",
    R"(
A trigger_changelevel leads to another map of the campaign, and has no key "keep_inventory". Editors show 1, but that
is only their default. It is a warning where most of the campaign's other exits have it, and this map has something to pick up. Otherwise it is a note. Write 0 to show that you mean it.
)",
    {"The exit to mymap2 has no keep_inventory, and the campaign's other exits have it.",
     "Each exit has keep_inventory."},
    Met::if_it_acts};

class CampaignChecker {
public:
    CampaignChecker(const MapFacts& facts, Reporter& report) : facts_(facts), report_(report) {}

    void check() {
        for (EntityId id = 0; id < entities_.size(); ++id) {
            if (entities_[id].damaged || !entities_.class_of(id).is_stock) {
                continue;
            }
            if (const std::string_view name = entities_[id].get("globalname"); !name.empty()) {
                check_global_name(id, name);
            }
            if (const Profile& profile = entities_.profile(id);
                profile.is_gate && !profile.needed_global.empty()) {
                check_state(id, profile.needed_global);
            }
        }
        for (const Exit& way_out : find_exits(facts_)) {
            check_inventory(way_out);
        }
    }

private:
    const Series& series() { return series_ ? *series_ : series_.emplace(find_series(facts_)); }

    /// Two versions of one map have the same exits.
    bool is_another_version(const MapTies& other) const {
        return !own_.exits.empty() &&
               std::ranges::equal(own_.exits, other.exits, {}, &MapTies::Exit::map, &MapTies::Exit::map);
    }

    void check_global_name(EntityId id, std::string_view name) {
        const auto other = std::ranges::find_if(series(), [&](const auto& map) {
            return map.second->global_names.contains(name) && !is_another_version(*map.second);
        });
        if (other != series().end()) {
            const Profile& profile = entities_.profile(id);
            const bool is_used = profile.action == Action::use || profile.movement == Movement::train ||
                                 profile.movement == Movement::track_train;
            report_.add(
                global_leftover, is_used || stakes_.are_high(id) ? Severity::warning : Severity::note,
                {.entity = &entities_[id],
                 .key = "globalname",
                 .subject = std::string(name),
                 .merge = Merge::whole_map},
                fmt::format(
                    "the map {} has the \"globalname\" {} too, so after that map the game may hide this {}",
                    quote(other->first), quote(name), entities_[id].classname),
                "remove the key; only single player carries an entity to the next map");
        }
    }

    void check_state(EntityId id, std::string_view state) {
        const auto sets_it = [state](const auto& map) { return map.second->set_states.contains(state); };
        if (own_.set_states.contains(state) || facts_.scripts().mentions(state) || series().empty() ||
            std::ranges::any_of(series(), sets_it)) {
            return;
        }
        report_.add(global_leftover, stakes_.is_on_the_way(id) ? Severity::warning : Severity::note,
                    {.entity = &entities_[id], .key = "globalstate", .subject = std::string(state)},
                    fmt::format("this multisource waits for the global state {}, and no map of the campaign "
                                "in this folder sets it",
                                quote(state)),
                    "remove \"globalstate\", or set it with an env_global");
    }

    void check_inventory(const Exit& way_out) {
        const std::string_view key = facts_.game().classes.traits_of(way_out.entity->classname).inventory_key;
        const std::string next =
            lower(way_out.replaced_by != nullptr ? way_out.replaced_by->value : way_out.map);
        if (key.empty() || way_out.entity->find(key) != nullptr || !have_one_stem(next, facts_.site().name) ||
            !series().contains(next)) {
            return;
        }
        std::size_t keeping = 0;
        std::size_t all = 0;
        for (const auto& [name, ties] : series()) {
            const auto leads_on = [&](const MapTies::Exit& other) {
                return series().contains(other.map) || iequals(other.map, facts_.site().name);
            };
            if (std::ranges::any_of(ties->exits, leads_on)) {
                ++all;
                keeping += std::ranges::any_of(ties->exits, &MapTies::Exit::keeps_inventory) ? 1 : 0;
            }
        }
        const bool has_weapons = !entities_.where(&ClassTraits::is_equipment).empty();
        const bool is_usual = keeping >= 2 && keeping * 2 > all && has_weapons;
        report_.add(
            inventory_lost, is_usual ? Severity::warning : Severity::note,
            {.entity = way_out.entity, .key = key, .subject = next, .merge = Merge::whole_map},
            fmt::format(
                "this exit has no {}, so players start {} without their weapons{}", quote(key), quote(next),
                is_usual ? fmt::format("; {} of the campaign's {} other maps keep them", keeping, all) : ""),
            fmt::format("set {} to 1; or to 0, if that is meant", quote(key)));
    }

    const MapFacts& facts_;
    const MapEntities& entities_ = facts_.entities();
    Reporter& report_;
    MapTies own_{facts_.map(), facts_.game()};
    Stakes stakes_{facts_, report_.policy()};
    std::optional<Series> series_;
};

void check_carried_over(const MapFacts& facts, Reporter& report) {
    if (facts.entities().mode() == PlayMode::cooperative) {
        CampaignChecker(facts, report).check();
    }
}

} // namespace

RuleFamily carried_over_rules() {
    return {RuleGroup::play, {&global_leftover, &inventory_lost}, check_carried_over};
}

} // namespace maplint
