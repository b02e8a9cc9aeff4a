#include "liblint/rules/compiled_map/compiler_advice.h"

#include "libmap/base/text.h"

#include <algorithm>
#include <array>
#include <span>

namespace maplint {
namespace {

constexpr std::string_view redraw_brush = "the brush has a wrong shape; delete it and draw it again";
constexpr std::string_view realign_face =
    "align the face's texture to Face or World, and give it a scale near 1";
constexpr std::string_view export_again = "the text of the .map is damaged; export it again from the editor";
constexpr std::string_view simplify_map =
    "the map is too detailed; make small brushes func_detail, and put NULL on faces that nobody sees";
constexpr std::string_view scale_textures_up =
    "give the textures of large faces a larger scale, and put NULL on faces that nobody sees";
constexpr std::string_view fewer_wads =
    "take the WADs that the map does not use off the editor's list, or join some";
constexpr std::string_view fewer_entities =
    "use fewer entities: join brush entities of one kind, and use texture lights in place of many lights";
constexpr std::string_view fewer_brushes =
    "use fewer brushes, with fewer sides, or show detailed things as models";

/// In both tables, the first row that fits counts.
constexpr auto error_advice = std::to_array<CompilerAdvice>({
    {"outside world",
     "the brush is not closed, or is past the edge of the world; delete it and draw it again"},
    {"coplanar", redraw_brush},
    {"plane with no normal", redraw_brush},
    {"brush with no sides", redraw_brush},
    {"mixed face contents", "give water, ORIGIN, HINT and the like to all faces of a brush, or to none"},
    {"not allowed in world", "select the brush with those that it belongs to, and tie them to their entity"},
    {"not allowed in", "move the brush to the world, or give it another texture"},
    {"only one origin", "delete one of the entity's ORIGIN brushes, or its key \"origin\""},
    {"only an origin", "give the entity a brush that players can see, or delete it"},
    {"texture name is too long", "give the texture a name of at most 15 characters"},
    {"loadlump", "add the WAD that has this texture to the editor's list, or replace the texture"},
    {"too many wad", fewer_wads},
    {"max_texfiles", fewer_wads},
    {"wad file", "put the WAD at that path, or take it off the editor's list"},
    {"wadfile", "replace the WAD with an undamaged copy, or take it off the editor's list"},
    {"zhlt_usemodel", "set \"zhlt_usemodel\" to the name of an entity that has brushes of its own"},
    {"parsing", export_again},
    {"parseentity", export_again},
    {"texturedef", export_again},
    {"is incomplete", export_again},
    {"malformed face", realign_face},
    {"surface extents", realign_face},
    {"max_map_clipnodes", "cover detailed shapes with CLIP brushes, or give them \"zhlt_noclip\" \"1\""},
    {"max_map_miptex", "use fewer or smaller textures, or raise the compiler's -texdata"},
    {"max_map_textures", "use fewer different textures; each frame of an animation counts"},
    {"max_map_texinfo",
     "give more faces the same texture alignment and scale, and put NULL on faces that nobody sees"},
    {"max_map_lighting",
     "raise the -lightdata of each compiler, or give the textures of large faces a larger scale"},
    {"max_texlights", "list fewer textures that give light, in the .rad files and info_texlights"},
    {"max_map_entities", fewer_entities},
    {"max_engine_entities", fewer_entities},
    {"max_map_entstring", "use fewer entities, and remove keys that they do not need"},
    {"entity text too long", "use fewer entities, and remove keys that they do not need"},
    {"max_map_brushes", fewer_brushes},
    {"max_map_sides", fewer_brushes},
    {"map_planes", fewer_brushes},
    {"max_map_faces", scale_textures_up},
    {"max_map_models", "join brush entities of one kind, or make them func_detail"},
    {"max_switched_lights", "give lights that switch together one name"},
    {"max_leaf_faces", scale_textures_up},
    {"max_patches", "give RAD the option -sparse, or a larger -chop"},
    {"allocblock", scale_textures_up},
    {"portal file", "BSP did not finish, or did not run; run all four compilers in order"},
    {"memory allocation", "close other programs, or use the 64-bit compilers"},
    {"too many portalleafs", simplify_map},
    {"exceeded", simplify_map},
});

constexpr auto warning_advice = std::to_array<CompilerAdvice>({
    {"light styles on a face",
     "let at most three lights that flicker or switch reach one face; those with one name count as one",
     "some lights will be missing there"},
    {"illegal brush", redraw_brush, "players may stick on the brush, or fall through it"},
    {"bad surface extents", realign_face, "the face will be lit wrongly, or the game will refuse the map"},
    {"saw into leaf", "look for brushes that are off the grid there, and make small ones func_detail",
     "parts of the map may vanish from some places"},
    {"number of world faces", "make some brushes a func_wall", "some faces will not be drawn"},
    {"number of world leaves", simplify_map, "parts of the map may vanish"},
    {"no entities exist in hull 0", "put a spawn point inside the map, away from 0 0 0",
     "the outside is not removed and the map runs slowly"},
    {"could not open texlight file", "put the .rad file at that path", "its textures will give no light"},
    {"bad texlight", "write a texture's name and then 1, 3 or 4 numbers", "that texture will give no light"},
});

const CompilerAdvice* first_fitting(std::span<const CompilerAdvice> table, std::string_view text) {
    const auto found = std::ranges::find_if(
        table, [words = lower(text)](const CompilerAdvice& row) { return contains(words, row.mark); });
    return found != table.end() ? &*found : nullptr;
}

} // namespace

const CompilerAdvice* advice_on_error(std::string_view text) {
    return first_fitting(error_advice, text);
}

const CompilerAdvice* advice_on_warning(std::string_view text) {
    return first_fitting(warning_advice, text);
}

} // namespace maplint
