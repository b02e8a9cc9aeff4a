#include "liblint/output/report/picture.h"

#include "liblint/analysis/needs/needs.h"
#include "liblint/output/report/skins.h"
#include "libmap/base/wording.h"

#include <cereal/external/base64.hpp>
#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <zlib.h>

namespace maplint {
namespace {

std::string deflated_in_base64(const std::string& bytes) {
    uLongf size = compressBound(static_cast<uLong>(bytes.size()));
    std::vector<Bytef> deflated(size);
    if (compress2(deflated.data(), &size, reinterpret_cast<const Bytef*>(bytes.data()),
                  static_cast<uLong>(bytes.size()), Z_BEST_SPEED) != Z_OK) {
        throw std::bad_alloc();
    }
    return cereal::base64::encode(deflated.data(), size);
}

Json keyframe_json(const Keyframe& frame) {
    return {{"time", hundredths(frame.time)},
            {"origin", place_json(frame.origin)},
            {"angles", place_json(frame.angles)},
            {"isThere", frame.is_there}};
}

/// From 0 to 1, by its Render Mode.
double opacity_of(const Entity& entity) {
    const bool is_normal = entity.integer("rendermode") == 0;
    const bool is_cut_out = entity.integer("rendermode") == 4 && entity.number("renderamt") > 0;
    return is_normal || is_cut_out ? 1 : std::clamp(entity.number("renderamt") / 255, 0.0, 1.0);
}

Json things_json(const MapFacts& facts, const Mesh& mesh) {
    constexpr int additive = 5;
    // Many entities may share one large model.
    std::size_t faces_left = 500'000;
    Json things = Json::array();
    const MapEntities& entities = facts.entities();
    for (EntityId id = 0; id < entities.size() && entities.is_placed(id); ++id) {
        const Entity& entity = entities[id];
        const bool is_compiled = facts.bsp() != nullptr;
        const std::size_t own_model = is_compiled ? entity.brush_model.value_or(0) : entity.index;
        const std::size_t model = id == 0 ? 0 : own_model;
        const bool is_shown =
            id == 0 || (model > 0 && entities.profile(id).is_drawn && opacity_of(entity) > 0);
        if (!is_shown || model >= mesh.models.size() || mesh.models[model].faces == 0 ||
            mesh.models[model].faces > faces_left) {
            continue;
        }
        faces_left -= mesh.models[model].faces;
        // The brushes of a source lie where they were built.
        const Keyframe start =
            id > 0 && is_compiled ? keyframe_of(facts.level(), facts.level().start(), id) : Keyframe{};
        things.push_back({{"entity", id},
                          {"firstFace", mesh.models[model].first_face},
                          {"faces", mesh.models[model].faces},
                          {"opacity", id == 0 ? 1 : hundredths(opacity_of(entity))},
                          {"glows", id > 0 && entity.integer("rendermode") == additive},
                          {"start", keyframe_json(start)}});
    }
    return things;
}

/// Adds their pixels and colours to `bytes`.
Json skins_json(const MapFacts& facts, const Mesh& mesh, const SkinImages& found, std::string& bytes) {
    Json skins = Json::array();
    for (std::size_t at = 0; at < mesh.skins.size(); ++at) {
        const std::string& name = mesh.skins[at].name;
        const TextureImage image = found.images[at].value_or(TextureImage{});
        bytes.append(image.pixels).append(image.palette);
        skins.push_back(
            {{"size", {image.width, image.height}},
             {"fullSize", {image.full_width, image.full_height}},
             {"isMasked", name.starts_with('{')},
             {"isLiquid", name.starts_with('!')},
             {"isMissing", !facts.needs().some_wad_is_unread &&
                               std::ranges::binary_search(facts.needs().missing_textures, name)}});
    }
    return skins;
}

std::string remarks_on(const Mesh& mesh, const SkinImages& found) {
    std::string remarks;
    if (found.are_left_out) {
        remarks += fmt::format("The textures are left out, since they would take over {}. ",
                               byte_size(most_texture_bytes));
    } else if (const auto plain =
                   std::ranges::count_if(found.images, [](const auto& image) { return !image; });
               plain > 0) {
        remarks += fmt::format("{} in no WAD at hand, and drawn grey. ",
                               counted(static_cast<std::size_t>(plain), "texture is", "textures are"));
    }
    remarks += mesh.lacks_light ? "The light is left out, since there is so much of it. " : "";
    return remarks + (mesh.lacks_faces ? "Some faces are left out, since there are so many." : "");
}

} // namespace

Json place_json(Vec3 point) {
    const auto whole = [](double value) {
        return std::isnan(value) ? 0 : std::llround(std::clamp(value, -1e7, 1e7));
    };
    return Json::array({whole(point.x), whole(point.y), whole(point.z)});
}

Picture picture_of(const MapFacts& facts, const Tour& tour) {
    const Mesh mesh = mesh_of(facts);
    const SkinImages images = images_of(facts, mesh.skins);
    std::string bytes(reinterpret_cast<const char*>(mesh.numbers.data()),
                      mesh.numbers.size() * sizeof(float));
    bytes += mesh.light;
    Json data{{"numbers", mesh.numbers.size()}, {"isSource", facts.bsp() == nullptr}};
    data["skins"] = skins_json(facts, mesh, images, bytes);
    Picture picture{.remarks = remarks_on(mesh, images)};
    data["things"] = things_json(facts, mesh);
    data["marks"] = marks_json(facts, tour, picture.legend);
    data["path"] = collect(tour.path, [](const TourPoint& point) {
        return Json{{"time", hundredths(point.time)},
                    {"eyes", place_json(point.feet + up(point.is_crouched ? 28 : 60))},
                    {"by", name_of(point.by)}};
    });
    data["tracks"] = Json::object();
    for (const auto& [id, track] : tour.tracks) {
        data["tracks"][std::to_string(id)] = collect(track, keyframe_json);
    }
    picture.data = replace_all(json_text(data), "<", "\\u003c");
    picture.bytes = deflated_in_base64(bytes);
    return picture;
}

} // namespace maplint
