#include "libbsp/bsp_file.h"

#include "libmap/base/text.h"
#include "libmap/formats/entity_text.h"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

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

constexpr std::int64_t texture_header_size = 40;
constexpr std::int64_t unused_texture = -1;

/// `room` is what the lump has left from the start of the header.
Texture texture_from(std::string_view header, std::int64_t room) {
    Texture texture{std::string(text_field(header, 0, 16)), field<std::uint32_t>(header, 16),
                    field<std::uint32_t>(header, 20), int_field(header, 24) != 0};
    // The four sizes of an image take 85/64 of the largest.
    const double pixels = static_cast<double>(texture.width) * texture.height * 85 / 64;
    texture.is_cut_short =
        texture.embedded && field<std::uint32_t>(header, 24) + pixels > static_cast<double>(room);
    return texture;
}

std::optional<std::string_view> other_engine(std::string_view start) {
    if (start.starts_with("VBSP")) {
        return "a Source engine map (VBSP)";
    }
    if (start.starts_with("IBSP") || start.starts_with("RBSP")) {
        return "a Quake 2 or Quake 3 map (IBSP)";
    }
    if (start.starts_with("BSP2")) {
        return "a Quake map (BSP2)";
    }
    return std::nullopt;
}

} // namespace

std::string_view name_of(Lump lump) {
    return lump_layouts[static_cast<std::size_t>(lump)].name;
}

bool has_old_bsp_version(std::string_view start) {
    return start.size() >= 4 && int_field(start, 0) == goldsrc_version - 1;
}

bool is_bsp(std::string_view start) {
    return other_engine(start) || has_old_bsp_version(start) ||
           (start.size() >= 4 && int_field(start, 0) == goldsrc_version);
}

Records::Records(const FileReader& file, std::int64_t offset, std::size_t size, std::size_t record_size)
    : bytes_(new char[size]), record_size_(record_size), count_(size / record_size) {
    file.read_into({bytes_.get(), size}, offset, "a lump");
}

BspFile::BspFile(const FileReader& file) : file_(file) {
    limits::map_file.enforce(file.size(), name());
    const std::string header = file.read_start(bsp_header_size);
    if (const auto other = other_engine(header)) {
        throw FileError(name(), fmt::format("this is {}; the game uses BSP version 30", *other));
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
    has_blue_shift_layout_ = !holds_entity_text(Lump::entities) && holds_entity_text(Lump::planes);
    if (has_blue_shift_layout_) {
        std::swap(lumps_[0], lumps_[1]);
    }
    check_lumps();

    const Records& models = records(Lump::models);
    for (std::int64_t index = 0; models.has(index); ++index) {
        const std::string_view record = models[index];
        const Bounds bounds{vector_field(record, 0), vector_field(record, 12)};
        models_.push_back({is_finite(bounds.max - bounds.min) ? bounds : Bounds{},
                           field<std::array<std::int32_t, 4>>(record, 36), field<std::int32_t>(record, 56),
                           field<std::int32_t>(record, 60), field<std::int32_t>(record, 52)});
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
                name(), fmt::format("damaged or cut short: the {} lump is outside the file", layout.name));
        }
        if (size % layout.record_size != 0) {
            throw FileError(name(),
                            fmt::format("damaged: the {} lump ends in the middle of a record", layout.name));
        }
    }
}

const Records& BspFile::records(Lump lump) const {
    const auto index = static_cast<std::size_t>(lump);
    return records_[index].get([&] {
        const auto [offset, size] = range(lump);
        return Records(file_, size == 0 ? 0 : offset, static_cast<std::size_t>(size),
                       static_cast<std::size_t>(lump_layouts[index].record_size));
    });
}

std::int64_t BspFile::count(Lump lump) const {
    return range(lump).size / lump_layouts[static_cast<std::size_t>(lump)].record_size;
}

Map BspFile::read_map() const {
    const auto [offset, size] = range(Lump::entities);
    limits::entity_text.enforce(static_cast<std::uint64_t>(size), name());
    Map map =
        read_entity_lump(std::make_shared<const Source>(name(), file_.read(offset, size, "the entities")));
    const std::string_view text = map.source->text();
    if (map.diagnostics.empty() && text.rfind('\0') == std::string_view::npos) {
        map.diagnostics.push_back(
            {Severity::warning, map.source->at(text.rfind('}')),
             "the entity text lacks its closing NUL byte, so the game may read past its end",
             "compile the map again, or import its entities with ripent"});
    }
    for (Entity& entity : map.entities) {
        const std::optional<std::uint32_t> model = entity.brush_model;
        if (model && *model < models_.size()) {
            entity.bounds = models_[*model].bounds;
        }
    }
    return map;
}

const TextureList& BspFile::textures() const {
    return textures_.get([this] { return read_textures(); });
}

TextureList BspFile::read_textures() const {
    constexpr std::int64_t most_textures = 65'536;
    const std::int64_t start = range(Lump::textures).offset;
    const std::int64_t size = range(Lump::textures).size;
    const std::int64_t slots = size < 4 ? -1 : int_field(file_.read(start, 4, "the textures"), 0);
    if (slots < 0 || slots > most_textures || 4 + (slots * 4) > size) {
        return {};
    }
    const std::string table = file_.read(start + 4, slots * 4, "the textures");
    TextureList list{std::vector<std::optional<Texture>>(static_cast<std::size_t>(slots)), true};
    std::vector<std::pair<std::int64_t, std::size_t>> offsets_and_slots;
    for (std::size_t slot = 0; slot < list.slots.size(); ++slot) {
        const std::int64_t offset = int_field(table, slot * 4);
        if (offset >= 0 && offset + texture_header_size <= size) {
            offsets_and_slots.emplace_back(start + offset, slot);
        } else if (offset != unused_texture) {
            ++list.stray_slots;
        }
    }
    std::ranges::sort(offsets_and_slots);
    const auto offsets = std::views::keys(offsets_and_slots);
    const std::string headers =
        file_.read_records({offsets.begin(), offsets.end()}, texture_header_size, "a texture");
    std::string_view rest = headers;
    for (std::size_t at = 0; at < offsets_and_slots.size(); ++at) {
        const auto [offset, slot] = offsets_and_slots[at];
        // Slots with one offset share one header.
        rest.remove_prefix(at > 0 && offset != offsets_and_slots[at - 1].first ? texture_header_size : 0);
        list.slots[slot].emplace(texture_from(rest, start + size - offset)).offset = offset;
    }
    return list;
}

} // namespace maplint
