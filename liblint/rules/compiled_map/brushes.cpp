#include "liblint/analysis/map_facts.h"
#include "liblint/findings/reporter.h"
#include "libmap/base/numbers.h"
#include "libplay/map/level.h"
#include "libplay/space/movers.h"

#include <fmt/core.h>

namespace maplint {
namespace {

constexpr Rule trigger_untouchable{
    "trigger-untouchable",
    Severity::warning,
    "Nothing can touch a trigger",
    R"(
The key "zhlt_noclip" removes the shape that players touch, so a trigger or ladder with it does nothing.
This also reports a trigger_once, trigger_multiple or trigger_teleport that has the flag No clients (2), and
no flag that lets something else in. A trigger that works by being fired is not reported.
)",
    {R"(trigger_once (brush) "target" "gate" "spawnflags" "2")", R"(trigger_once (brush) "target" "gate")"}};

constexpr Rule origin_missing{"origin-missing",
                              Severity::warning,
                              "A turning entity has no ORIGIN brush",
                              R"(
A rotating entity or a func_tracktrain turns about its origin. Without a brush of the ORIGIN texture, that
is the centre of the map, 0 0 0. It is reported when the entity can be seen, can start, and is over 128
units from that axis.
)",
                              {"A func_door_rotating is only the door's own brush.",
                               "It has a second brush, of the ORIGIN texture, at the hinge."},
                              Met::if_it_acts};

constexpr Rule brush_missing{"brush-missing",
                             Severity::warning,
                             "A brush entity has no brush",
                             R"(
A door, button, wall or other solid brush entity was placed as a point, or has a model or sprite in place of
its brushes. The game may stop when something runs into it. It is a note if the entity has a name, since
mappers use such entities as relays and to carry models.

This also reports a door, train or platform that has lost its shape for players, and is not Passable or "zhlt_noclip".
)",
                             {R"(func_door "origin" "0 0 64")", "func_door (brush)"}};

constexpr Rule origin_ignored{"origin-ignored",
                              Severity::warning,
                              "A brush entity was moved, and works where it was built",
                              R"(
A func_mortar_field drops its shells where its brush was built, whatever its "origin" is. In Half-Life and its mods,
players also climb a func_ladder as if it were there. This is reported when the origin moves it by over half its size.
)",
                              {R"(func_button (brush) "target" "shells"
func_mortar_field (brush) "targetname" "shells" "origin" "0 300 0")",
                               R"(func_button (brush) "target" "shells"
func_mortar_field (brush) "targetname" "shells")"},
                              Met::if_it_is_seen};

/// Null for a source, and for an entity without brushes.
const BrushModel* compiled_model_of(const MapFacts& facts, const Entity& entity) {
    const std::size_t model = entity.brush_model.value_or(SIZE_MAX);
    return facts.bsp() != nullptr && model < facts.bsp()->models().size() ? &facts.bsp()->models()[model]
                                                                          : nullptr;
}

void check_touch(const MapFacts& facts, EntityId id, Reporter& report) {
    const Entity& entity = facts.entities()[id];
    const Profile& profile = facts.level()[id];
    const PossibleChanges changes = facts.level().changes_of(id);
    const bool is_idle =
        profile.acts_by_target && entity.get("target").empty() && entity.get("killtarget").empty();
    if (!entity.brush_model || is_idle || !changes.keeps_its_keys() ||
        (profile.touch == Touch::unless_fired && changes.fired())) {
        return;
    }
    const BrushModel* model = compiled_model_of(facts, entity);
    const bool has_noclip = entity.integer("zhlt_noclip") != 0;
    if (profile.bar.kind == Bar::Kind::flag && !profile.monsters_touch && !profile.pushables_touch &&
        !profile.anything_touches) {
        report.add(trigger_untouchable, {&entity, "spawnflags"},
                   fmt::format("No clients (2) keeps players out and no flag lets anything else in, so "
                               "nothing sets this {} off",
                               entity.classname),
                   "clear No clients, or tick Monsters (1) or Pushables (4)");
    } else if (model != nullptr ? model->head_nodes[1] == static_cast<std::int32_t>(Contents::empty)
                                : has_noclip) {
        report.add(trigger_untouchable, {&entity, "zhlt_noclip"},
                   fmt::format("this {} has no shape for players to touch, so it does nothing to them",
                               entity.classname),
                   has_noclip ? "remove \"zhlt_noclip\", and compile again"
                              : "compile the map again; a tool that removes hulls may have removed it");
    }
}

/// From the nearest part of the box to the axis through 0 0 0.
double distance_from_axis(const Entity& entity, const Rotation& rotation) {
    const Bounds& box = entity.bounds;
    Vec3 nearest{std::clamp(0.0, box.min.x, std::max(box.min.x, box.max.x)),
                 std::clamp(0.0, box.min.y, std::max(box.min.y, box.max.y)),
                 std::clamp(0.0, box.min.z, std::max(box.min.z, box.max.z))};
    if (rotation.angles.z != 0) {
        nearest.x = 0;
    } else if (rotation.angles.x != 0) {
        nearest.y = 0;
    } else {
        nearest.z = 0;
    }
    return length(nearest);
}

void check_origin(const MapFacts& facts, EntityId id, Reporter& report) {
    constexpr double nearest_reported = 128;
    const Entity& entity = facts.entities()[id];
    const Rotation& rotation = facts.entities().profile(id).rotation;
    const BrushModel* model = compiled_model_of(facts, entity);
    if (!(entity.origin() == Vec3{}) || entity.bounds.empty() ||
        (model != nullptr && model->face_count == 0)) {
        return;
    }
    const PossibleChanges changes = facts.level().changes_of(id);
    const bool can_start = rotation.starts_alone || changes.fired();
    const double distance = distance_from_axis(entity, rotation);
    if (can_start && !rotation.is_still && !changes.moved && distance > nearest_reported) {
        report.add(
            origin_missing, {&entity},
            fmt::format("this {} has no ORIGIN brush, so it turns about the centre of the map, {} units away",
                        entity.classname, show(std::round(distance))),
            "add a brush of the ORIGIN texture to it, where its axis should be");
    }
}

void check_brush(const MapFacts& facts, EntityId id, Reporter& report) {
    const Entity& entity = facts.entities()[id];
    const Solidity solidity = facts.entities().profile(id).solidity;
    const std::string_view model = entity.get("model");
    if (entity.brush_model || !is_solid_kind(solidity) || iends_with(model, ".bsp") ||
        entity.find("zhlt_usemodel") != nullptr) {
        return;
    }
    report.add(
        brush_missing, entity.targetname.empty() ? Severity::warning : Severity::note, {&entity, "model"},
        model.empty()
            ? fmt::format(
                  "this {} has no brush, so players cannot see or touch it, and it may stop the server",
                  entity.classname)
            : fmt::format(
                  "this {} has {} in place of a brush, so it may stop the server when something runs into it",
                  entity.classname, quote(model)),
        model.empty() ? "select its brushes and tie them to the entity, or remove it"
                      : "give it brushes, and show the model with an item_generic");
}

void check_hulls(const MapFacts& facts, EntityId id, Reporter& report) {
    const Entity& entity = facts.entities()[id];
    const BrushModel* model = compiled_model_of(facts, entity);
    const auto lacks_hull = [](const BrushModel& one) {
        return one.head_nodes[1] == static_cast<std::int32_t>(Contents::empty);
    };
    if (model == nullptr || !lacks_hull(*model) || lacks_hull(facts.bsp()->models().front()) ||
        entity.integer("zhlt_noclip") != 0 || entity.find("zhlt_usemodel") != nullptr ||
        model->face_count == 0) {
        return;
    }
    const Vec3 size = entity.bounds.size();
    // A small part of a machine is often made without one, to save clipnodes.
    const bool is_large = std::min({std::max(size.x, size.y), std::max(size.x, size.z),
                                    std::max(size.y, size.z)}) >= 2 * half_size(Hull::standing).x;
    report.add(
        brush_missing, is_large ? Severity::warning : Severity::note,
        {.entity = &entity, .key = "model", .subject = "hulls"},
        fmt::format("this {} has no shape for players, so they go or fall through it", entity.classname),
        "compile the map again; a tool that removes hulls may have removed it. If that is meant, set "
        "\"zhlt_noclip\" to 1");
}

void check_moved(const MapFacts& facts, EntityId id, Reporter& report) {
    const Entity& entity = facts.entities()[id];
    if (entity.bounds.empty() || !facts.level().changes_of(id).keeps_its_keys()) {
        return;
    }
    const Vec3 origin = entity.origin();
    const Vec3 half = entity.bounds.size() * 0.5;
    if (std::abs(origin.x) > half.x || std::abs(origin.y) > half.y || std::abs(origin.z) > half.z) {
        report.add(origin_ignored,
                   {.entity = &entity,
                    .key = "origin",
                    .spot = entity.bounds.centre() + origin,
                    .merge = Merge::same_key},
                   fmt::format("this {} has the \"origin\" {}, but works as if it were at {}",
                               entity.classname, show(origin), show(whole_units(entity.bounds.centre()))),
                   "build its brush where it should work, with no ORIGIN brush");
    }
}

void check_brushes(const MapFacts& facts, Reporter& report) {
    const MapEntities& entities = facts.entities();
    for (EntityId id = 0; id < entities.size(); ++id) {
        const Profile& profile = entities.profile(id);
        if (entities[id].damaged) {
            continue;
        }
        if (profile.touch != Touch::nothing) {
            check_touch(facts, id, report);
        }
        if (profile.rotation.turns()) {
            check_origin(facts, id, report);
        }
        check_brush(facts, id, report);
        const bool is_a_button = profile.passing == Passing::player;
        if ((profile.solidity == Solidity::door || profile.solidity == Solidity::mover) && !is_a_button) {
            check_hulls(facts, id, report);
        }
        if (entities.traits(id).ignores_its_origin ||
            (entities.traits(id).is_climbed && !facts.game().has.extended_entities)) {
            check_moved(facts, id, report);
        }
    }
}

} // namespace

RuleFamily brush_rules() {
    return {RuleGroup::compiled_map,
            {&trigger_untouchable, &origin_missing, &origin_ignored, &brush_missing},
            check_brushes};
}

} // namespace maplint
