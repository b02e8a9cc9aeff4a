#include "libbsp/faces.h"
#include "liblint/analysis/compile/solids.h"
#include "liblint/analysis/map_facts.h"
#include "liblint/findings/reporter.h"
#include "libplay/space/movers.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace maplint {
namespace {

constexpr Rule render_mode{
    "render-mode",
    Severity::warning,
    "A brush entity will not look as it was meant to",
    R"(
The Render Mode is Solid and the FX Amount is 0, so a grate or fence blocks players and cannot be seen. Or
the mode is Glow, which is only for sprites. Or the entity has a texture that starts with {, and its mode is
Normal, so the blue parts are not see-through.

A wall with mode Texture and amount 0 is a note, since walls are often hidden in this way. Nothing is reported
when an env_render or a script may change the entity.
)",
    {R"(func_wall (brush) "rendermode" "3")", R"(func_wall (brush) "rendermode" "4" "renderamt" "255")"},
    Met::if_it_is_seen};

enum class RenderMode : std::int8_t { normal, colour, texture, glow, solid };

/// What the faces of a brush entity have on them.
struct EntityLook {
    bool has_picture = false;
    std::string_view masked; ///< A texture with see-through parts.

    void add(std::string_view texture) {
        // These are see-through all over.
        const bool is_blank = iequals(texture, "{blue") || istarts_with(texture, "{invis");
        const bool may_be_news = !has_picture || texture.starts_with('{');
        if (may_be_news && !is_blank && kind_of_texture(texture).is_lit) {
            has_picture = true;
            masked = texture.starts_with('{') ? texture : masked;
        }
    }
};

EntityLook compiled_look(const BspFile& bsp, std::size_t model) {
    EntityLook look;
    if (model >= bsp.models().size()) {
        return look;
    }
    const Records& faces = bsp.records(Lump::faces);
    const BrushModel& brushes = bsp.models()[model];
    // A damaged map may give every entity all the faces.
    constexpr std::int32_t enough = 256;
    for (std::int64_t at = 0; at < std::min(brushes.face_count, enough) && faces.has(brushes.first_face + at);
         ++at) {
        if (const Texture* texture = texture_of(bsp, face_from(faces[brushes.first_face + at]))) {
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
    const EntityLook look = facts.bsp() != nullptr
                                ? compiled_look(*facts.bsp(), entity.brush_model.value_or(0))
                                : source_look(facts, entity);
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

void check_render_modes(const MapFacts& facts, Reporter& report) {
    const MapEntities& entities = facts.entities();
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
