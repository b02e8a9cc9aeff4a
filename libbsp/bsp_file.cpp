#include "libbsp/bsp_file.h"

#include "libmap/base/text.h"
#include "libmap/formats/entity_text.h"

#include <fmt/core.h>

namespace maplint {
namespace {

struct LumpLayout {
    std::string_view name;
    std::int64_t record_size;
};

constexpr std::array<LumpLayout, lump_count> lump_layouts{{
    {"entities", 1},
    {"planes", 20},
    {"textures", 1},
    {"vertices", 12},
    {"visibility", 1},
    {"nodes", 24},
    {"texinfo", 40},
    {"faces", 20},
    {"lighting", 1},
    {"clipnodes", 8},
    {"leaves", 28},
    {"marksurfaces", 2},
    {"edges", 4},
    {"surfedges", 4},
    {"models", 64},
}};

constexpr std::int64_t goldsrc_version = 30;
constexpr std::int64_t bsp_header_size = 4 + (8 * lump_count);
constexpr std::int64_t texture_header_size = 40;
constexpr std::int64_t unused_texture = -1;
constexpr std::int64_t stray_texture = -2;

std::optional<std::string_view> other_engine(std::string_view start) {
    if (start.starts_with("VBSP")) {
        return "a Source engine map (VBSP)";
    }
    if (start.starts_with("IBSP") || start.starts_with("RBSP")) {
        return "a Quake 2 or Quake 3 map (IBSP)";
    }
    if (start.starts_with("BSP2") || (start.size() >= 4 && int_field(start, 0) == 29)) {
        return "a Quake map (BSP version 29)";
    }
    return std::nullopt;
}

} // namespace

bool is_bsp(std::string_view start) {
    return other_engine(start) || (start.size() >= 4 && int_field(start, 0) == goldsrc_version);
}

BspFile::BspFile(const FileReader& file) : file_(file) {
    limits::map_file.enforce(file.size(), name());
    const std::string header = file.read_start(bsp_header_size);
    if (const auto other = other_engine(header)) {
        throw FileError(name(), fmt::format("this is {}; Sven Co-op uses BSP version 30", *other));
    }
    if (!is_bsp(header)) {
        throw FileError(name(), "this is not a compiled map: it does not start with BSP version 30");
    }
    if (header.size() < bsp_header_size) {
        throw FileError(name(), "cut short: it ends inside the BSP header");
    }
    for (std::size_t lump = 0; lump < lump_count; ++lump) {
        lumps_[lump] = {int_field(header, 4 + (lump * 8)), int_field(header, 8 + (lump * 8))};
    }
    // Blue Shift swaps the first two lumps.
    if (!holds_entity_text(Lump::entities) && holds_entity_text(Lump::planes)) {
        std::swap(lumps_[0], lumps_[1]);
    }
    check_lumps();

    const Records models = records(Lump::models);
    for (std::int64_t index = 0; models.has(index); ++index) {
        const std::string_view record = models[index];
        const Bounds bounds{vector_field(record, 0), vector_field(record, 12)};
        models_.push_back({is_finite(bounds.max - bounds.min) ? bounds : Bounds{},
                           field<std::array<std::int32_t, 4>>(record, 36), field<std::int32_t>(record, 56),
                           field<std::int32_t>(record, 60)});
    }
}

bool BspFile::holds_entity_text(Lump lump) const {
    const auto [offset, size] = range(lump);
    if (!file_.holds(offset, size)) {
        return false;
    }
    const std::string start = file_.read(offset, std::min<std::int64_t>(size, 256), "a lump");
    return trim(start).starts_with('{') && contains(start, "\"");
}

void BspFile::check_lumps() const {
    for (std::size_t lump = 0; lump < lump_count; ++lump) {
        const auto [offset, size] = lumps_[lump];
        const LumpLayout& layout = lump_layouts[lump];
        if (size != 0 && !file_.holds(offset, size)) {
            throw FileError(
                name(), fmt::format("damaged or cut short: the {} lump lies outside the file", layout.name));
        }
        if (size % layout.record_size != 0) {
            throw FileError(name(),
                            fmt::format("damaged: the {} lump ends in the middle of a record", layout.name));
        }
    }
}

Records BspFile::records(Lump lump) const {
    const auto [offset, size] = range(lump);
    const LumpLayout& layout = lump_layouts[static_cast<std::size_t>(lump)];
    return {size == 0 ? std::string() : file_.read(offset, size, layout.name),
            static_cast<std::size_t>(layout.record_size)};
}

Map BspFile::read_map() const {
    const auto [offset, size] = range(Lump::entities);
    limits::entity_text.enforce(static_cast<std::uint64_t>(size), name());
    Map map =
        read_entity_text(std::make_shared<const Source>(name(), file_.read(offset, size, "the entities")));
    map.form = MapForm::compiled;
    const std::string_view text = map.source->text();
    if (map.diagnostics.empty() && text.rfind('\0') == std::string_view::npos) {
        map.diagnostics.push_back(
            {Severity::warning, map.source->at(text.rfind('}')),
             "the entity text lacks its closing NUL byte, so the game may read past its end",
             "compile the map again, or import its entities with ripent"});
    }
    for (Entity& entity : map.entities) {
        const std::optional<std::uint32_t> model = entity.brush_model();
        if (model && *model < models_.size()) {
            entity.bounds = models_[*model].bounds;
        } else if (model && !entity.damaged) {
            map.diagnostics.push_back(
                {Severity::warning, entity.location_of(*entity.find("model")),
                 fmt::format("the map has no brush model *{}, so the game may refuse it", *model),
                 "the entities may come from another compile of the map"});
        }
    }
    return map;
}

std::vector<std::int64_t> BspFile::texture_offsets() const {
    const auto [start, size] = range(Lump::textures);
    if (size < 4) {
        return {};
    }
    const std::int64_t count = int_field(file_.read(start, 4, "the textures"), 0);
    constexpr std::int64_t most_textures = 65'536;
    if (count < 0 || count > most_textures || 4 + (count * 4) > size) {
        throw FileError(name(), fmt::format("the texture lump is damaged: it claims {} textures", count));
    }
    const std::string table = file_.read(start + 4, count * 4, "the textures");
    std::vector<std::int64_t> offsets;
    for (std::size_t at = 0; at < table.size(); at += 4) {
        const std::int64_t offset = int_field(table, at);
        const bool is_inside = offset >= 0 && offset + texture_header_size <= size;
        const std::int64_t otherwise = offset == unused_texture ? unused_texture : stray_texture;
        offsets.push_back(is_inside ? start + offset : otherwise);
    }
    return offsets;
}

TextureList BspFile::textures() const {
    std::vector<std::int64_t> offsets = texture_offsets();
    TextureList list{.is_whole = std::erase(offsets, stray_texture) == 0 && range(Lump::textures).size >= 4};
    std::erase(offsets, unused_texture);
    const std::string headers = file_.read_records(std::move(offsets), texture_header_size, "a texture");
    for (std::size_t at = 0; at < headers.size(); at += texture_header_size) {
        list.found.push_back({std::string(text_field(headers, at, 16)), int_field(headers, at + 24) != 0});
    }
    return list;
}

std::optional<StringSet> BspFile::shown_textures() const {
    const Records texinfo = records(Lump::texinfo);
    const Records faces = texinfo.size() > 0 ? records(Lump::faces) : Records();
    const std::vector<std::string> names = texture_names();
    std::vector<bool> is_shown(names.size());
    for (std::int64_t face = 0; faces.has(face); ++face) {
        const auto info = field<std::uint16_t>(faces[face], 10);
        const std::size_t texture = texinfo.has(info) ? field<std::uint32_t>(texinfo[info], 32) : SIZE_MAX;
        if (texture >= names.size()) {
            return std::nullopt;
        }
        is_shown[texture] = true;
    }
    StringSet shown;
    for (std::size_t texture = 0; texture < names.size(); ++texture) {
        if (is_shown[texture]) {
            shown.insert(lower(names[texture]));
        }
    }
    return faces.size() > 0 ? std::optional(std::move(shown)) : std::nullopt;
}

std::vector<std::string> BspFile::texture_names() const {
    std::vector<std::string> names;
    for (const std::int64_t offset : texture_offsets()) {
        names.emplace_back(offset < 0 ? "" : text_field(file_.read(offset, 16, "a texture"), 0, 16));
    }
    return names;
}

} // namespace maplint
