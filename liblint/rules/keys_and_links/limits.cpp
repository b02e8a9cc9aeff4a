#include "libbsp/lightmaps.h"
#include "liblint/analysis/crowding.h"
#include "liblint/analysis/needs/needs.h"
#include "liblint/analysis/needs/slots.h"
#include "liblint/findings/reporter.h"
#include "libmap/base/numbers.h"
#include "libmap/content/asset_path.h"
#include "libplay/map/links.h"

namespace maplint {
namespace {

constexpr Rule limit_exceeded{
    "limit-exceeded",
    Severity::error,
    "The map passes a limit of the game",
    R"(
In Sven Co-op it is an error to have more than 8,192 entities once the map has loaded. In each game it is one to have over 32,768 clipnodes.

Its other limits are not confirmed, so they give a warning: 4,096 brush models, 8,192 models
and sprites, 4,096 sounds, 64 targets in a multi_manager, 255 bytes in a key and 1,023 in a value. For a
compiled map also: a lit face that is over 1,024 pixels of its texture long, over 1,024 blocks of light
data, and a world that goes past 32,768 on an axis.

Half-Life and its mods have room for 511 models and 511 sounds. Each brush entity is a model, and the game's own
count too: 82 models and 160 sounds in Half-Life, and 170 and 293 in Counter-Strike. Half-Life has room for 1,200
entities, or 900 before 2023, and Counter-Strike for 1,800; each further player brings 15 more. It is an error when
the map is surely past one of these, and a warning when it is probably within a tenth. A lit face over 512 pixels
long is an error. These are warnings: 16 targets, 64 blocks of light data, an entity past 4,096 on an axis, over 256 entities in view of one place, and over
1,280 models, sounds, decals and downloads together.
)",
    {"A multi_manager has 70 targets.", "Two multi_managers of one name have 35 targets each."}};

/// Within a tenth of a limit, a plugin or one more change passes it.
bool is_near(std::size_t count, std::size_t room) {
    return count * 10 >= room * 9;
}

void check_slots(const SlotUse& use, std::size_t Slots::* slots, std::size_t room, std::size_t usual_room,
                 std::string_view what, std::string_view help, Reporter& report) {
    const FaultSite site{.subject = std::string(before(what, " "))};
    if (use.least.*slots > room) {
        report.add(limit_exceeded, site,
                   fmt::format("the map and the game need at least {} {}, and there is room for {}, so the "
                               "game stops as it loads the map",
                               use.least.*slots, what, room),
                   std::string(help));
    } else if (is_near(use.likely.*slots, usual_room)) {
        report.add(limit_exceeded, Severity::warning, site,
                   fmt::format("the map and the game need about {} {}, and {} over {}", use.likely.*slots,
                               what, usual_room < room ? "some servers stop" : "the game stops", usual_room),
                   std::string(help));
    }
}

void check_confirmed_counts(const MapFacts& facts, const GameLimits& most, Reporter& report) {
    const SlotUse use = find_slot_use(facts);
    check_slots(use, &Slots::models, most.models, most.models, "models and sprites",
                "each brush entity counts as one: join some, or make them func_detail", report);
    check_slots(use, &Slots::sounds, most.sounds, most.sounds, "sounds", "use fewer sounds, or split the map",
                report);
    // About so many decals and events come with the game.
    constexpr std::size_t own_resources = 250;
    const std::size_t listed_files = facts.res() != nullptr ? facts.res()->entries.size() : 0;
    if (const std::size_t resources = use.likely.models + use.likely.sounds + listed_files + own_resources;
        resources > most.resources) {
        report.add(
            limit_exceeded, Severity::warning, {.subject = "resources"},
            fmt::format(
                "the map, its .res and the game have about {} resources, and Valve's server stops over {}",
                resources, most.resources),
            "run `maplint sync --prune`, or use fewer models and sounds");
    }
    // Each player takes a slot, and brings more than that.
    const std::size_t players = facts.entities().has_exits() ? 1 : 32;
    check_slots(use, &Slots::entities,
                most.entities + (most.entities_for_each_player * (players - 1)) - players,
                most.entities_of_old_servers - 1, "entities",
                "remove or join some, or start the game with a higher -num_edicts", report);
}

void check_counts(const MapFacts& facts, const GameLimits& most, Reporter& report) {
    const MapEntities& entities = facts.entities();
    const auto judge = [&](std::size_t count, std::size_t room, const char* subject, std::string_view what,
                           Severity severity) {
        if (count > room) {
            report.add(limit_exceeded, severity, {.subject = subject},
                       fmt::format("the map has {} {}, and the game {} room for {}", count, what,
                                   severity == Severity::error ? "has" : "may only have", room),
                       "remove or merge some, or split the map");
        }
    };
    std::size_t lasting = 0;
    std::size_t brush_models = 0;
    for (EntityId id = 0; id < entities.size() && entities.is_placed(id); ++id) {
        lasting += is_freed_at_once(entities, id) ? 0 : 1;
        brush_models = std::max<std::size_t>(brush_models, entities[id].brush_model.value_or(0));
    }

    judge(lasting > most.entities ? lasting : entities.size(), most.entities, "entities", "entities",
          lasting > most.entities ? Severity::error : Severity::warning);
    judge(brush_models, most.brush_models, "brush_models", "brush models", Severity::warning);
    std::size_t models = brush_models;
    std::size_t sounds = 0;
    for (const auto& [path, file] : facts.needs().files) {
        const AssetKind kind =
            facts.needs().files.size() + brush_models > most.sounds ? kind_of(path) : AssetKind::other;
        models += kind == AssetKind::model || kind == AssetKind::sprite ? 1 : 0;
        sounds += kind == AssetKind::sound ? 1 : 0;
    }
    judge(models, most.models, "models", "models and sprites", Severity::warning);
    judge(sounds, most.sounds, "sounds", "sounds", Severity::warning);
}

double reach_of(const Bounds& box) {
    return std::max({-box.min.x, -box.min.y, -box.min.z, box.max.x, box.max.y, box.max.z});
}

void check_geometry_limits(const Map& map, const BspFile& bsp, const GameLimits& most, Reporter& report) {
    if (bsp.count(Lump::clipnodes) > most_clipnodes) {
        report.add(limit_exceeded, {.subject = "clipnodes"},
                   fmt::format("the map has {} clipnodes, and the game can count only {}, so it crashes or "
                               "players fall through floors",
                               bsp.count(Lump::clipnodes), most_clipnodes),
                   "cover detailed shapes with CLIP brushes, give small things \"zhlt_noclip\", or compile "
                   "with -nohull2");
    }
    const double most_samples = most.lightmap_blocks * most.samples_in_a_block;
    const Lightmaps lightmaps = is_well_within(bsp, most.face_extent, most_samples)
                                    ? Lightmaps{}
                                    : measure_lightmaps(bsp, most.face_extent);
    if (lightmaps.long_faces > 0) {
        const Texture* texture = lightmaps.longest_texture;
        report.add(limit_exceeded, most.are_confirmed ? Severity::error : Severity::warning,
                   {.subject = "extents", .spot = lightmaps.longest_at},
                   fmt::format("{} too long to be lit, so the game may stop with \"Bad surface extents\"; "
                               "one at {} has {} pixels of {}, and the limit is {}",
                               counted(lightmaps.long_faces, "face is", "faces are"),
                               show(lightmaps.longest_at), show(lightmaps.longest_extent * 16),
                               texture != nullptr ? quote(texture->name) : "its texture",
                               most.face_extent * 16),
                   "raise the texture's scale, or compile without -subdivide");
    } else if (const double blocks = lightmaps.samples / most.samples_in_a_block;
               blocks > most.lightmap_blocks) {
        report.add(
            limit_exceeded, Severity::warning, {.subject = "lightmaps"},
            fmt::format("the map's light needs at least {} blocks, and the game may only have room for {}",
                        show(std::ceil(blocks)), most.lightmap_blocks),
            "raise the scale of textures on large faces, or give hidden faces the NULL texture");
    }
    const Bounds world = bsp.models().empty() ? Bounds{} : bsp.models().front().bounds;
    const double reach = reach_of(world);
    // A sky that is further out does no harm.
    const auto is_far_out = [&](const Entity& entity) {
        return reach_of(bounds_of(entity.origin(), entity.origin())) > most.world_reach;
    };
    if (reach > most.coordinate ||
        (reach > most.world_reach && std::ranges::any_of(map.entities, is_far_out))) {
        report.add(limit_exceeded, Severity::warning, {.subject = "world"},
                   fmt::format(
                       "the world reaches {} units from its centre, and maybe the game does not work past {}",
                       show(reach), most.world_reach),
                   "move the map towards 0 0 0, or make it smaller");
    }
}

void check_view(const MapFacts& facts, const BspFile& bsp, std::size_t room, Reporter& report) {
    const std::vector<EntityId> drawn = drawn_entities(facts.entities());
    if (drawn.size() <= room || drawn.size() > facts.game().limits.entities) {
        return;
    }
    if (const std::vector<Crowd> crowds = find_entity_crowds(facts, bsp, drawn);
        !crowds.empty() && crowds.front().count > room) {
        report.add(
            limit_exceeded, Severity::warning, {.subject = "view", .spot = crowds.front().place},
            fmt::format("{} entities are in view from {}, and many servers send only {}, so some vanish",
                        crowds.front().count, show(crowds.front().place), room),
            "join some, make them func_detail, or block the view with a wall of the world");
    }
}

void check_limits(const MapFacts& facts, Reporter& report) {
    const GameLimits& most = facts.game().limits;
    // MESS removes its templates, and puts in copies of them.
    if (!facts.map().waits_for_mess) {
        (most.are_confirmed ? check_confirmed_counts : check_counts)(facts, most, report);
    }
    if (facts.bsp() != nullptr) {
        check_geometry_limits(facts.map(), *facts.bsp(), most, report);
        if (most.entities_in_view > 0) {
            check_view(facts, *facts.bsp(), most.entities_in_view, report);
        }
    }
    for (const Entity& entity : facts.map().entities) {
        for (const Pair& pair : entity.pairs) {
            const bool long_key = pair.key.size() > most.key_bytes;
            // The compiler rewrites a source's list of WADs.
            if ((long_key || pair.value.size() > most.value_bytes) && !entity.damaged &&
                !(pair.key == "wad" && facts.map().form == MapForm::source)) {
                report.add(limit_exceeded, Severity::warning, {&entity, pair.key, entity.location_of(pair)},
                           long_key
                               ? fmt::format("this key is {} bytes long, and the game may cut it at {}",
                                             pair.key.size(), most.key_bytes)
                               : fmt::format("the value of {} is {} bytes long; past {} the game may misread "
                                             "it and all that follows",
                                             quote(pair.key), pair.value.size(), most.value_bytes),
                           "shorten it");
            }
        }
    }
    for (const EntityId id : facts.entities().where(&ClassTraits::keys_are_targets)) {
        if (const std::size_t targets = facts.links().from(id).size(); targets > most.manager_targets) {
            report.add(limit_exceeded, Severity::warning, {&facts.entities()[id]},
                       fmt::format("this multi_manager has {} targets, and the game may keep only {}",
                                   targets, most.manager_targets),
                       "move some to a second one of the same name");
        }
    }
}

} // namespace

RuleFamily limit_rules() {
    return {RuleGroup::keys_and_links, {&limit_exceeded}, check_limits};
}

} // namespace maplint
