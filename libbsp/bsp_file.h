#pragma once

#include "libmap/base/bytes.h"
#include "libmap/base/once_cache.h"
#include "libmap/base/text.h"
#include "libmap/map.h"

#include <array>
#include <optional>

namespace maplint {

enum class Lump : std::uint8_t {
    entities,
    planes,
    textures,
    vertices,
    visibility,
    nodes,
    texinfo,
    faces,
    lighting,
    clipnodes,
    leaves,
    marksurfaces,
    edges,
    surfedges,
    models,
};
constexpr std::size_t lump_count = 15;
constexpr std::int64_t goldsrc_version = 30;
/// A clipnode names its children in 16 bits with a sign.
constexpr std::int64_t most_clipnodes = 32'768;
constexpr std::size_t bsp_header_size = 4 + (8 * lump_count);

std::string_view name_of(Lump lump);

/// A lump of records of one size.
class Records {
public:
    /// The caller has checked that the file holds the range.
    Records(const FileReader& file, std::int64_t offset, std::size_t size, std::size_t record_size);

    std::size_t size() const { return count_; }
    /// A negative index turns into a huge one.
    bool has(std::int64_t index) const { return static_cast<std::uint64_t>(index) < count_; }
    /// The caller has asked has().
    std::string_view operator[](std::int64_t index) const {
        return {bytes_.get() + (static_cast<std::size_t>(index) * record_size_), record_size_};
    }

    /// The same, for a type that has the size and layout of a record.
    template <class Record>
    Record as(std::int64_t index) const {
        return field<Record>({bytes_.get(), count_ * sizeof(Record)},
                             static_cast<std::size_t>(index) * sizeof(Record));
    }

private:
    std::unique_ptr<char[]> bytes_; // NOLINT(modernize-avoid-c-arrays): a string would first be zeroed
    std::size_t record_size_ = 1;
    std::size_t count_ = 0;
};

struct BrushModel {
    Bounds bounds;
    std::array<std::int32_t, 4> head_nodes{};
    std::int32_t first_face = 0;
    std::int32_t face_count = 0;
    std::int32_t leaf_count = 0; ///< Those that the visibility data has a bit for.
};

struct Texture {
    std::string name;
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    bool embedded = false;
    bool is_cut_short = false; ///< Its pixels pass the end of the lump.
    std::int64_t offset = 0;   ///< In the file.
};

struct TextureList {
    /// By texture number. None where the number is unused, or points outside the lump.
    std::vector<std::optional<Texture>> slots;
    bool has_table = false;      ///< False when not even the number of textures can be read.
    std::size_t stray_slots = 0; ///< Those that point outside the lump.

    bool is_whole() const { return has_table && stray_slots == 0; }
};

/// A compiled map, BSP version 30 or 29. Each lump is read once, when it is first asked for.
class BspFile {
public:
    /// Throws FileError, saying what the file is, when it is not a whole one. `file` outlives this.
    explicit BspFile(const FileReader& file);

    const std::string& name() const { return file_.name(); }
    const FileReader& file() const { return file_; }
    const std::vector<BrushModel>& models() const { return models_; }
    /// Blue Shift's maps have their first two lumps the other way round. They are read all the same.
    bool has_blue_shift_layout() const { return has_blue_shift_layout_; }
    const Records& records(Lump lump) const;
    /// The number of records, or of bytes where a lump has none. It reads nothing.
    std::int64_t count(Lump lump) const;

    /// For a map without a light, RAD writes one byte.
    bool has_light() const { return range(Lump::lighting).size > 1; }
    /// The entities, each brush entity with its bounds.
    Map read_map() const;
    const TextureList& textures() const;

private:
    struct Range {
        std::int64_t offset = 0;
        std::int64_t size = 0;
    };
    const Range& range(Lump lump) const { return lumps_[static_cast<std::size_t>(lump)]; }
    bool holds_entity_text(Lump lump) const;
    void check_lumps() const;
    TextureList read_textures() const;

    const FileReader& file_;
    std::array<Range, lump_count> lumps_;
    bool has_blue_shift_layout_ = false;
    std::array<Once<Records>, lump_count> records_;
    Once<TextureList> textures_;
    std::vector<BrushModel> models_;
};

/// Whether the bytes start like a compiled map of this engine or of a relative.
bool is_bsp(std::string_view start);
/// Version 29 is Quake's. It has the same layout, and Half-Life loads it too.
bool has_old_bsp_version(std::string_view start);

} // namespace maplint
