#pragma once

#include "libbsp/bsp_file.h"
#include "libmap/entity.h"

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

// Small files in the game's and the editors' binary formats.
namespace maplint::test {

using Keys = std::vector<std::pair<std::string, std::string>>;

/// The game itself fires it, so a map with this can be finished.
constexpr const char* an_end = "game_end targetname=game_playerleave";

/// Entity text for one entity, from "classname key=value key=value". An _ in origin or offset is a space.
std::string entity(const std::string& short_form);
Keys keys_of(const std::string& short_form);
/// The text as the compiler writes it.
std::string write_entity_text(std::span<const Entity> entities);

/// With brushes or further pairs before its closing brace.
std::string entity(const std::string& short_form, const std::string& inside);
/// Three points for each, in the order that a .map wants. The top comes first.
std::vector<std::array<Vec3, 3>> faces_of(const Bounds& box);
std::string brush(const Bounds& box, const std::string& texture = "wall");
std::string registering_script(const std::string& classname, const std::string& function = "MapInit");
/// An API file of our own, with a few names of each kind.
std::string small_api();
/// A .zip or .7z with exactly these names, however wrong.
void write_raw_archive(const std::string& path, const Keys& files);

struct Box {
    Bounds bounds;
    std::int32_t contents = -2;
};
constexpr std::int32_t water = -3;
constexpr std::int32_t lava = -5;
constexpr std::int32_t sky = -6;

/// The six walls around an open space.
std::vector<Box> room(const Bounds& inside);

struct BspPlan {
    std::string entities;
    /// The world first, then the brush models.
    std::vector<std::vector<Box>> models{room({{-512, -512, 0}, {512, 512, 256}})};
    std::vector<std::string> wad_textures;
    std::vector<std::string> embedded_textures;
    std::size_t lighting_size = 3;
    /// The trees cut the space in parts and share their planes, and leaves list faces. Else each tree is one
    /// chain.
    bool is_like_a_compilers = false;
    bool has_visibility = true;
    bool leaks = false;
};
std::string build_bsp(const BspPlan& plan);

struct ModelPlan {
    int textures = 1;
    int meshes = 1;
    int sequence_groups = 1;
    std::vector<std::pair<int, std::string>> events;
    std::size_t padding = 0;
    std::string sequence = "idle";
};
std::string build_model(const ModelPlan& plan = {});

std::string build_wad(const std::vector<std::string>& textures);
/// Its files are empty.
std::string build_pak(const std::vector<std::string>& paths);
/// Each frame is 16 by 16.
std::string build_sprite(int frames = 1);
/// With an odd number of samples, so that its data is padded.
std::string build_wave(int cue_points = 0, std::size_t samples = 301);
/// 16 by 16.
std::string build_tga(int type = 2, int bits = 24);
/// A small whole file of the kind that the name says.
std::string build_file(const std::string& path);

struct EditorFace {
    std::string texture;
    std::array<Vec3, 3> points;
    Vec3 u;
    Vec3 v;
    double scale = 1;
};

/// A box, whose faces may then be spoilt.
struct EditorBrush {
    EditorBrush(const std::string& texture, const Bounds& box);

    Bounds bounds;
    std::vector<EditorFace> faces;
};

struct EditorPlan {
    struct Entity {
        Keys keys; ///< The first is the classname.
        Vec3 origin;
        std::int32_t flags = 0;
        std::vector<EditorBrush> brushes;
    };
    std::vector<Entity> entities;
    /// One path of path_corners, named "way".
    std::vector<Vec3> path;
    std::int32_t path_direction = 0;
    std::int32_t node_flags = 0;   ///< Only a .jmf has them.
    std::size_t nested_groups = 1; ///< Around the entities of an .rmf.
    Entity world{keys_of("worldspawn")};
};
std::string build_map(const EditorPlan& plan);
std::string build_rmf(const EditorPlan& plan);
std::string build_jmf(const EditorPlan& plan);

/// Writes little-endian fields one after another.
struct Packer {
    std::string bytes;

    template <class Number>
    Packer& put(Number value) {
        return put_at(bytes.size(), value);
    }
    template <class Number>
    Packer& put_at(std::size_t offset, Number value) {
        bytes.replace(offset, sizeof value, reinterpret_cast<const char*>(&value), sizeof value);
        return *this;
    }
    template <class Count>
    Packer& i32(Count value) {
        return put(static_cast<std::int32_t>(value));
    }
    template <class Count>
    Packer& i16(Count value) {
        return put(static_cast<std::int16_t>(value));
    }
    Packer& vector(Vec3 v) {
        return put(static_cast<float>(v.x)).put(static_cast<float>(v.y)).put(static_cast<float>(v.z));
    }
    Packer& text(std::string value, std::size_t size) {
        value.resize(size);
        bytes += value;
        return *this;
    }
    Packer& zeros(std::size_t count) { return text("", count); }
};

/// A compiled map, to be spoilt.
struct BspBytes : Packer {
    static std::size_t entry_of(Lump lump) { return 4 + (8 * static_cast<std::size_t>(lump)); }
    std::size_t start_of(Lump lump) const { return field<std::uint32_t>(bytes, entry_of(lump)); }
    std::size_t size_of(Lump lump) const { return field<std::uint32_t>(bytes, entry_of(lump) + 4); }
    Packer& resize(Lump lump, std::size_t size) {
        return put_at(entry_of(lump) + 4, static_cast<std::int32_t>(size));
    }
};

} // namespace maplint::test
