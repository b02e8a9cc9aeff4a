#pragma once

#include "libmap/base/bytes.h"
#include "libmap/base/text.h"
#include "libmap/map.h"

#include <array>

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

/// A lump of records of one size.
class Records {
public:
    Records() = default;
    Records(std::string bytes, std::size_t record_size)
        : bytes_(std::move(bytes)), record_size_(record_size), count_(bytes_.size() / record_size) {}

    std::size_t size() const { return count_; }
    bool has(std::int64_t index) const { return index >= 0 && static_cast<std::size_t>(index) < count_; }
    /// The caller has asked has().
    std::string_view operator[](std::int64_t index) const {
        return {bytes_.data() + (static_cast<std::size_t>(index) * record_size_), record_size_};
    }

private:
    std::string bytes_;
    std::size_t record_size_ = 1;
    std::size_t count_ = 0;
};

struct BrushModel {
    Bounds bounds;
    std::array<std::int32_t, 4> head_nodes{};
    std::int32_t first_face = 0;
    std::int32_t face_count = 0;
};

struct Texture {
    std::string name;
    bool embedded = false;
};

struct TextureList {
    std::vector<Texture> found; ///< In the order of the lump's bytes, not by texture number.
    bool is_whole = true;       ///< False when the lump points to textures outside itself.
};

/// A compiled map, BSP version 30. Each lump is read when it is asked for.
class BspFile {
public:
    /// Throws FileError, saying what the file is, when it is not a whole BSP 30. `file` outlives this.
    explicit BspFile(const FileReader& file);

    const std::string& name() const { return file_.name(); }
    const std::vector<BrushModel>& models() const { return models_; }
    Records records(Lump lump) const;

    /// The entities, each brush entity with its bounds.
    Map read_map() const;
    /// Throws FileError on a lump that cannot be read at all.
    TextureList textures() const;
    /// The names, in lower case, of the textures that a face has. None where the faces do not tell.
    std::optional<StringSet> shown_textures() const;
    /// By texture number; empty where the number is unused.
    std::vector<std::string> texture_names() const;

private:
    struct Range {
        std::int64_t offset = 0;
        std::int64_t size = 0;
    };
    const Range& range(Lump lump) const { return lumps_[static_cast<std::size_t>(lump)]; }
    bool holds_entity_text(Lump lump) const;
    void check_lumps() const;
    std::vector<std::int64_t> texture_offsets() const;

    const FileReader& file_;
    std::array<Range, lump_count> lumps_;
    std::vector<BrushModel> models_;
};

/// Whether the bytes start like a compiled map of this engine or of a relative.
bool is_bsp(std::string_view start);

} // namespace maplint
