#include "libbsp/surfaces.h"
#include "libgame/sprite.h"
#include "liblint/analysis/compile/solids.h"
#include "liblint/analysis/map_facts.h"
#include "liblint/analysis/needs/needs.h"
#include "liblint/findings/reporter.h"
#include "libmap/base/numbers.h"
#include "libmap/content/asset_path.h"
#include "libplay/space/movers.h"

#include <fmt/core.h>

#include <algorithm>

namespace maplint {
namespace {

constexpr Rule render_mode{
    "render-mode",
    Severity::warning,
    "A brush or sprite will not look as it was meant to",
    R"(
The Render Mode is Solid and the FX Amount is 0, so a grate or fence blocks players and cannot be seen. Or
the mode is Glow, which is only for sprites. Or a texture that starts with { is on an entity whose mode is
Normal, or on a thin brush of the world, so the blue parts are not see-through. Or a sprite has the mode Normal, and so shows as a square.

A wall with mode Texture and amount 0 is a note, since walls are often hidden in this way. So is such a texture on the world of a source, and a
sprite with no FX Amount or colour. Nothing is reported
when an env_render or a script may change the entity, or for faces that lie inside a wall.
)",
    {R"(func_wall (brush) "rendermode" "3")", R"(func_wall (brush) "rendermode" "4" "renderamt" "255")"},
    Met::if_it_is_seen};

enum class RenderMode : std::int8_t { normal, colour, texture, glow, solid };

/// These are see-through all over.
bool is_blank(std::string_view texture) {
    return iequals(texture, "{blue") || istarts_with(texture, "{invis");
}

/// What the faces of a brush entity have on them.
struct EntityLook {
    bool has_picture = false;
    std::string_view masked; ///< A texture with see-through parts.

    bool is_changed_by(std::string_view texture) const {
        return (!has_picture || (masked.empty() && texture.starts_with('{'))) && !is_blank(texture) &&
               kind_of_texture(texture).is_lit;
    }

    void add(std::string_view texture) {
        if (is_changed_by(texture)) {
            has_picture = true;
            masked = texture.starts_with('{') ? texture : masked;
        }
    }
};

/// What the world has so far before the middle of a face, whose model is at `origin`. None where that is
/// damaged.
std::optional<Contents> contents_before(const BspFile& bsp, const Face& face, Vec3 origin, double distance) {
    const std::optional<Surface> surface = surface_of(bsp, face);
    if (!surface) {
        return std::nullopt;
    }
    try {
        return Hulls(bsp).contents(0, Hull::point, origin + surface->middle() + (surface->normal * distance));
    } catch (const DamagedTree&) {
        return std::nullopt;
    }
}

EntityLook compiled_look(const BspFile& bsp, const Entity& entity, bool stays) {
    EntityLook look;
    const std::size_t model = entity.brush_model.value_or(0);
    if (model >= bsp.models().size()) {
        return look;
    }
    const Records& faces = bsp.records(Lump::faces);
    const BrushModel& brushes = bsp.models()[model];
    // A damaged map may give every entity all the faces.
    constexpr std::int32_t enough = 256;
    for (std::int64_t at = 0; at < std::min(brushes.face_count, enough) && faces.has(brushes.first_face + at);
         ++at) {
        const Face face = face_from(faces[brushes.first_face + at]);
        const Texture* texture = texture_of(bsp, face);
        if (texture != nullptr && look.is_changed_by(texture->name) &&
            !(stays && contents_before(bsp, face, entity.origin(), 1) == Contents::solid)) {
            look.add(texture->name);
        }
    }
    return look;
}

EntityLook source_look(const MapFacts& facts, const Entity& entity) {
    EntityLook look;
    for (const Solid& solid : std::ranges::equal_range(facts.solids(), entity.index, {},
                                                       [](const Solid& one) { return one.brush->entity; })) {
        if (solid.shows_textures()) {
            std::ranges::for_each(solid.brush->faces,
                                  [&](const SourceFace& face) { look.add(face.texture); });
        }
    }
    return look;
}

bool may_change_its_look(const MapFacts& facts, EntityId id) {
    const Links& links = facts.links();
    bool is_rendered = false;
    links.for_each_name_of(id, [&](NameId name) {
        is_rendered = is_rendered || std::ranges::any_of(links.name(name).links, [&](LinkId link) {
                          return facts.entities().traits(links.all()[link].from).sets_render_mode;
                      });
    });
    return is_rendered || !facts.level().changes_of(id).keeps_its_keys();
}

void check_render_mode(const MapFacts& facts, EntityId id, Reporter& report) {
    const Entity& entity = facts.entities()[id];
    const auto is = [mode = entity.integer("rendermode")](RenderMode one) {
        return mode == static_cast<int>(one);
    };
    const bool is_hidden_wall = (is(RenderMode::solid) || is(RenderMode::texture)) &&
                                entity.number("renderamt") == 0 && is_solid_brush(facts.entities(), id);
    if (!is_hidden_wall && !is(RenderMode::glow) && !is(RenderMode::normal)) {
        return;
    }
    const Profile& profile = facts.entities().profile(id);
    const bool stays = profile.movement == Movement::none && !profile.rotation.turns();
    const EntityLook look =
        facts.bsp() != nullptr ? compiled_look(*facts.bsp(), entity, stays) : source_look(facts, entity);
    if ((is(RenderMode::normal) && look.masked.empty()) || (!look.has_picture && !is(RenderMode::glow)) ||
        may_change_its_look(facts, id)) {
        return;
    }
    const auto add = [&](Severity severity, std::string_view subject, const std::string& message,
                         const std::string& help) {
        report.add(render_mode, severity,
                   {.entity = &entity, .key = "rendermode", .subject = std::string(subject)}, message, help);
    };
    if (is(RenderMode::glow)) {
        add(Severity::warning, "glow",
            fmt::format("this {} has the Render Mode Glow (3), which works only for sprites",
                        entity.classname),
            "choose Additive (5) or Texture (2)");
    } else if (is(RenderMode::normal)) {
        add(Severity::warning, "masked",
            fmt::format("this {} has the texture {} and the Render Mode Normal, so its blue parts are not "
                        "see-through",
                        entity.classname, quote(look.masked)),
            "set the Render Mode to Solid (4), and the FX Amount to 255");
    } else {
        add(is(RenderMode::solid) ? Severity::warning : Severity::note, "hidden",
            fmt::format("this {} has the Render Mode {} and an FX Amount of 0, so it blocks players and "
                        "cannot be seen",
                        entity.classname, is(RenderMode::solid) ? "Solid" : "Texture"),
            "set the FX Amount to 255; for a hidden wall, use the NULL texture");
    }
}

void report_masked_world(Severity severity, std::string_view texture, std::optional<Vec3> spot,
                         Reporter& report) {
    report.add(render_mode, severity, {.subject = "world", .spot = spot},
               fmt::format("a brush of the world has the texture {}{}, so its blue parts are not see-through",
                           quote(texture), spot ? " at " + show(whole_units(*spot)) : ""),
               "make it a func_wall, with the Render Mode Solid (4) and an FX Amount of 255");
}

/// A grate that lies on a wall looks right with black holes. A fence, with a room behind it, does not.
bool is_a_fence(const BspFile& bsp, const Face& face) {
    constexpr double thickest = 9;
    constexpr double least_size = 32;
    auto size = Corners(bsp).size_of(face);
    std::ranges::sort(size);
    return size[1] >= least_size && contents_before(bsp, face, {}, -thickest) == Contents::empty;
}

void check_world_textures(const BspFile& bsp, Reporter& report) {
    const auto is_masked = [](std::string_view name) { return name.starts_with('{') && !is_blank(name); };
    if (bsp.models().empty() ||
        std::ranges::none_of(bsp.textures().slots, [&](const std::optional<Texture>& slot) {
            return slot && is_masked(slot->name);
        })) {
        return;
    }
    const Records& faces = bsp.records(Lump::faces);
    int tries_left = 256;
    for (std::int64_t at = 0; at < bsp.models().front().face_count && faces.has(at) && tries_left > 0; ++at) {
        const Face face = face_from(faces[at]);
        if (const Texture* texture = texture_of(bsp, face); texture != nullptr && is_masked(texture->name)) {
            --tries_left;
            if (is_a_fence(bsp, face)) {
                report_masked_world(Severity::warning, texture->name, Corners(bsp).at(face, 0), report);
                return;
            }
        }
    }
}

void check_sprite(const MapFacts& facts, EntityId id, Reporter& report) {
    const Entity& entity = facts.entities()[id];
    const std::string_view file = entity.get("model");
    const bool ever_shows = sprite_starts_on(entity) || facts.level().changes_of(id).switched_on;
    if (entity.integer("rendermode") != 0 || kind_of(file) != AssetKind::sprite || entity.damaged ||
        !ever_shows || may_change_its_look(facts, id)) {
        return;
    }
    const LoadedAsset loaded = facts.loaded_asset(join_path("", file).value_or(""));
    // Nearly all of the game's own sprites are glows on black.
    if (loaded.asset != nullptr ? !loaded.asset->is_cut_out
                                : facts.search().locate(file).status == FileStatus::stock) {
        // The mode Normal ignores these keys, so they show that another was meant.
        const bool has_a_look =
            entity.number("renderamt") != 0 || !(read_vector(entity.get("rendercolor")) == Vec3{});
        report.add(render_mode, has_a_look ? Severity::warning : Severity::note,
                   {.entity = &entity, .key = "rendermode", .subject = lower(file)},
                   fmt::format("this {} has the Render Mode Normal, so {} shows as a solid square",
                               entity.classname, quote(file)),
                   "set the Render Mode to Additive (5), and the FX Amount to 255");
    }
}

void check_render_modes(const MapFacts& facts, Reporter& report) {
    const MapEntities& entities = facts.entities();
    if (facts.bsp() != nullptr) {
        check_world_textures(*facts.bsp(), report);
    } else if (const Entity* world = facts.map().world()) {
        if (const std::string_view masked = source_look(facts, *world).masked; !masked.empty()) {
            report_masked_world(Severity::note, masked, std::nullopt, report);
        }
    }
    for (const EntityId id : entities.where(&ClassTraits::shows_a_sprite)) {
        check_sprite(facts, id, report);
    }
    for (EntityId id = 0; id < entities.size() && entities.is_placed(id); ++id) {
        // The game hides triggers and ladders by itself.
        if (entities[id].brush_model.value_or(0) > 0 && !entities[id].damaged &&
            entities.profile(id).is_drawn) {
            check_render_mode(facts, id, report);
        }
    }
}

} // namespace

RuleFamily render_mode_rules() {
    return {RuleGroup::compiled_map, {&render_mode}, check_render_modes};
}

} // namespace maplint
