#include "libbsp/lightmaps.h"
#include "liblint/analysis/links/links.h"
#include "liblint/analysis/needs/needs.h"
#include "liblint/findings/reporter.h"
#include "libmap/base/numbers.h"
#include "libmap/content/asset_path.h"

namespace maplint {
namespace {

constexpr Rule limit_exceeded{
    "limit-exceeded",
    Severity::error,
    "The map passes a limit of the game",
    R"(
It is an error to have more than 8,192 entities once the map has loaded.

The other limits are not confirmed for Sven Co-op, so they give a warning: 4,096 brush models, 8,192 models
and sprites, 4,096 sounds, 64 targets in a multi_manager, 255 bytes in a key and 1,023 in a value. For a
compiled map also: a lit face that is over 1,024 pixels of its texture long, over 1,024 blocks of light
data, and a world that goes past 32,768 on an axis.
)",
    {"A multi_manager has 70 targets.", "Two multi_managers of one name have 35 targets each."}};

/// The game frees these as soon as they have spawned.
bool is_freed_at_once(const Entity& entity, const KnownClass& known) {
    const Lifetime lifetime = known.traits->lifetime;
    return !known.exists_in_game() || lifetime == Lifetime::freed_on_spawning ||
           (lifetime == Lifetime::freed_unless_named && entity.targetname.empty());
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
        lasting += is_freed_at_once(entities[id], entities.class_of(id)) ? 0 : 1;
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

void check_geometry_limits(const BspFile& bsp, const GameLimits& most, Reporter& report) {
    const double most_samples = most.lightmap_blocks * most.samples_in_a_block;
    const Lightmaps lightmaps = is_well_within(bsp, most.face_extent, most_samples)
                                    ? Lightmaps{}
                                    : measure_lightmaps(bsp, most.face_extent);
    if (lightmaps.long_faces > 0) {
        const Texture* texture = lightmaps.longest_texture;
        report.add(limit_exceeded, Severity::warning, {.subject = "extents", .spot = lightmaps.longest_at},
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
    const double reach =
        std::max({-world.min.x, -world.min.y, -world.min.z, world.max.x, world.max.y, world.max.z});
    if (reach > most.coordinate) {
        report.add(
            limit_exceeded, Severity::warning, {.subject = "world"},
            fmt::format("the world reaches {} units from its centre, and the game may not work past {}",
                        show(reach), most.coordinate),
            "move the map towards 0 0 0, or make it smaller");
    }
}

void check_limits(const MapFacts& facts, Reporter& report) {
    const GameLimits& most = facts.game().limits;
    check_counts(facts, most, report);
    if (facts.bsp() != nullptr) {
        check_geometry_limits(*facts.bsp(), most, report);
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
