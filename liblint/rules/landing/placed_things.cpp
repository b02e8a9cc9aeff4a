#include "liblint/analysis/landing/landing.h"
#include "liblint/analysis/landing/placement.h"
#include "liblint/analysis/map_facts.h"
#include "liblint/findings/reporter.h"
#include "liblint/rules/shared_findings.h"
#include "libmap/base/numbers.h"

#include <fmt/core.h>

namespace maplint {
namespace {

constexpr Rule monster_stuck{"monster-stuck",
                             Severity::warning,
                             "A monster stands in a wall or floor",
                             R"(
A monster that starts inside a wall, a shut door or another monster cannot walk. Nor can one that a maker puts
in a wall. One that is sunk 18 units or less steps out. It needs a box above its origin: 32 by 32 by 72
for a human, 32 by 32 by 36 for a headcrab or houndeye, and 64 by 64 by 64 for a large one. Monsters that
fly, have a size of their own, are moved, or act in a scripted sequence are not checked. It is a note for
one that is far from any room, since mappers put monsters there to load their models.
)",
                             {R"(The floor is at z 0.
monster_zombie "origin" "0 0 -32")",
                              R"(The floor is at z 0.
monster_zombie "origin" "0 0 0")"},
                             Met::if_it_is_seen};

constexpr Rule item_lost{"item-lost",
                         Severity::warning,
                         "Players can never get an item",
                         R"(
The game removes a battery, health kit, suit, long jump, keycard, antidote, helmet, vest, item_generic or world_items that has no floor within 256
units below it, unless its "movetype" makes it hover. And nobody can reach a pickup that is deep in a wall
or floor. One that is only sunk a little is fine, and so is one that is given by firing it.
)",
                         {R"(The floor is at z 0, with a pit down to z -256 at x 400.
item_battery "origin" "400 0 128")",
                          R"(The floor is at z 0, with a pit down to z -256 at x 400.
item_battery "origin" "200 0 128")"}};

/// The names and classes of the monsters that scripted sequences move.
ViewSet actor_names(const MapEntities& entities) {
    ViewSet names;
    for (const EntityId id : entities.with_key(&ClassTraits::actor_key)) {
        if (const std::string_view name = entities[id].get(entities.traits(id).actor_key); !name.empty()) {
            names.insert(name);
        }
    }
    return names;
}

class PlacedThings {
public:
    PlacedThings(const MapFacts& facts, const Space& space, Reporter& report)
        : facts_(facts), space_(space), report_(report) {}

    void check() {
        const MapEntities& entities = facts_.entities();
        try {
            for (const EntityId id : entities.where([](const ClassTraits& traits) {
                     return traits.body || traits.is_equipment || traits.needs_floor ||
                            (!traits.class_key.empty() && !traits.passes_keys_on);
                 })) {
                const Entity& entity = entities[id];
                if (entity.damaged || !entities.class_of(id).is_stock || !is_finite(entity.origin()) ||
                    !facts_.level().changes_of(id).keeps_its_keys()) {
                    continue;
                }
                if (const std::optional<Body>& body = entities.traits(id).body) {
                    check_monster(entity, *body);
                } else if (const std::string_view key = entities.traits(id).class_key; !key.empty()) {
                    if (!is_a_template(id)) {
                        check_maker(entity, entity.get(key));
                    }
                } else {
                    check_item(id);
                }
            }
            check_overlaps();
        } catch (const DamagedTree& error) {
            report_.add(
                check_incomplete, {.subject = "things"},
                fmt::format("not every monster and item was checked, since a collision tree is damaged: {}",
                            error.what()),
                "");
        }
        if (placement_.reached_bound() || at_start_.reached_bound()) {
            report_.add(check_incomplete, {.subject = "things"},
                        "not every monster and item was checked: there are too many", "");
        }
    }

private:
    bool is_left_to_itself(const Entity& monster, std::string_view name, std::string_view classname) const {
        const std::optional<EntityId> id = facts_.entities().id_of(monster);
        const bool has_own_size =
            !(own_box_of(monster).min == Vec3{}) || !(own_box_of(monster).max == Vec3{});
        return !has_own_size && !(id && facts_.level()[*id].waits_for_a_sequence) &&
               !actors_.contains(name) && !actors_.contains(classname);
    }

    /// Other makers only take their effect from it.
    bool is_a_template(EntityId maker) const {
        const Links& links = facts_.links();
        const NameId name = links.name_of(maker);
        return name != no_name && !facts_.level().changes_of(maker).fired() &&
               std::ranges::any_of(links.name(name).links,
                                   [&](LinkId link) { return links.all()[link].kind == LinkKind::refers; });
    }

    void check_monster(const Entity& monster, const Body& body) {
        if (is_left_to_itself(monster, monster.targetname, monster.classname) &&
            !report_stuck(monster, body, at_start_, fmt::format("this {}", monster.classname))) {
            const Vec3 origin = monster.origin();
            standing_.emplace_back(
                Bounds{origin - Vec3{body.half_width, body.half_width, 0},
                       origin + Vec3{body.half_width, body.half_width, 2 * half_size(body.hull).z}},
                &monster);
        }
    }

    void check_maker(const Entity& maker, std::string_view made) {
        if (const std::optional<Body>& body = facts_.game().classes.traits_of(made).body;
            body && is_left_to_itself(maker, maker.get("netname"), made)) {
            report_stuck(maker, *body, placement_, fmt::format("each {} of this {}", made, maker.classname));
        }
    }

    /// False when it has room.
    bool report_stuck(const Entity& entity, const Body& body, Placement& placement, const std::string& who) {
        constexpr int step_height = 18;
        // The engine lines the hull up with the lowest corner of the monster's own box.
        const Vec3 centre =
            entity.origin() + up(1) - Vec3{body.half_width, body.half_width, 0} + half_size(body.hull);
        const std::optional<Contact> contact = placement.obstruction(body.hull, centre);
        // The game drops each monster as the map starts, which takes one out of a ceiling.
        if (!contact || placement.steps_to_room(body.hull, centre, up(-1), longest_drop)) {
            return false;
        }
        const Vec3 size = half_size(body.hull) * 2;
        const std::optional<int> rise =
            placement.steps_to_room(body.hull, centre, up(1), static_cast<int>(size.z));
        if (rise && *rise < step_height) {
            return false;
        }
        const bool is_put_away = !rise && placement.is_buried(centre);
        report_.add(monster_stuck, is_put_away ? Severity::note : Severity::warning, {&entity, "origin"},
                    is_put_away ? fmt::format("{} is outside the map, so players never meet it", who)
                                : fmt::format("{} starts inside {}, so it cannot walk", who,
                                              describe(space_, *contact)),
                    rise ? fmt::format("raise it by {}", *rise)
                         : fmt::format("move it to where there are {} free units on each side, and {} above",
                                       show(size.x / 2), show(size.z)));
        return true;
    }

    void check_overlaps() {
        // Two that only graze each other get free with their first step.
        constexpr Vec3 graze{4, 4, 4};
        constexpr std::size_t most_neighbours = 64;
        std::ranges::stable_sort(standing_, {}, [](const auto& one) { return one.first.min.x; });
        for (std::size_t at = 0; at < standing_.size(); ++at) {
            const auto& [box, monster] = standing_[at];
            for (const auto& [other_box, other] : std::span(standing_).subspan(at + 1).first(
                     std::min(standing_.size() - at - 1, most_neighbours))) {
                if (box.grown(graze * -1).overlaps(other_box.grown(graze * -1))) {
                    report_.add(monster_stuck, {other, "origin"},
                                fmt::format("this {} starts inside {}, so neither can walk", other->classname,
                                            describe(*monster)),
                                fmt::format("move them {} units apart",
                                            show((box.size().x + other_box.size().x) / 2 + 1)));
                    break;
                }
            }
        }
    }

    void check_item(EntityId id) {
        const Entity& item = facts_.entities()[id];
        const std::int32_t movetype = item.integer("movetype");
        const bool can_hover = facts_.game().has.hovering_items;
        const bool hovers = can_hover && (movetype == -1 || movetype == 5 || movetype == 8);
        if (facts_.entities().traits(id).needs_floor && !hovers && placement_.lacks_floor(item.origin())) {
            report_.add(item_lost, {&item, "origin"},
                        fmt::format("this {} has no floor within 256 units below it, so the game removes it",
                                    item.classname),
                        can_hover ? "put it on a floor, or set \"movetype\" to 5 to let it hover"
                                  : "put it on a floor");
        } else if (facts_.entities().traits(id).is_equipment && !facts_.level().changes_of(id).fired() &&
                   placement_.is_buried(item.origin())) {
            report_.add(
                item_lost, {&item, "origin"},
                fmt::format("this {} is deep in a wall or floor, or outside the map, so nobody can reach it",
                            item.classname),
                "move it into the open, or remove it");
        }
    }

    const MapFacts& facts_;
    const Space& space_;
    Reporter& report_;
    Placement placement_{space_};
    Placement at_start_{space_, true};
    std::vector<std::pair<Bounds, const Entity*>> standing_;
    ViewSet actors_ = actor_names(facts_.entities());
};

void check_placed_things(const MapFacts& facts, Reporter& report) {
    if (const Space* space = facts.landing().space()) {
        PlacedThings(facts, *space, report).check();
    }
}

} // namespace

RuleFamily placed_thing_rules() {
    return {.group = RuleGroup::landing,
            .rules = {&monster_stuck, &item_lost},
            .check_map = check_placed_things,
            .also_reports = {&check_incomplete}};
}

} // namespace maplint
