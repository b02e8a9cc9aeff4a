#include "libbsp/lightmaps.h"

#include "libbsp/faces.h"

#include <algorithm>

namespace maplint {
namespace {

/// The engine numbers faces in 16 bits, so it never reaches later ones.
constexpr std::int64_t most_faces = 65'536;

bool is_lit(const Face& face, const Records& texinfo) {
    constexpr std::uint32_t has_no_lightmap = 1;
    return face.has_usual_corners() && texinfo.has(face.texinfo) &&
           (field<std::uint32_t>(texinfo[face.texinfo], 36) & has_no_lightmap) == 0;
}

/// How far a face reaches along one axis of its texture.
class TextureSpan {
public:
    TextureSpan(std::string_view texinfo, std::size_t at)
        : axis_(vector_field(texinfo, at)), offset_(field<float>(texinfo, at + 12)) {}

    void add(Vec3 corner) {
        // The engine sums in doubles and keeps a float, which can decide on which side of a step it falls.
        const auto place = static_cast<float>(dot(corner, axis_) + offset_);
        least_ = std::min(least_, place);
        most_ = std::max(most_, place);
    }
    double first_step() const { return std::floor(least_ / 16.0); }
    double extent() const { return std::ceil(most_ / 16.0) - first_step(); }

private:
    Vec3 axis_;
    double offset_;
    float least_ = std::numeric_limits<float>::max();
    float most_ = std::numeric_limits<float>::lowest();
};

std::optional<std::pair<TextureSpan, TextureSpan>> spans_of(const Face& face, std::string_view texinfo,
                                                            const Corners& corners) {
    TextureSpan across(texinfo, 0);
    TextureSpan down(texinfo, 16);
    for (int index = 0; index < face.corner_count; ++index) {
        const std::optional<Vec3> corner = corners.at(face, index);
        if (!corner) {
            return std::nullopt;
        }
        across.add(*corner);
        down.add(*corner);
    }
    return std::pair(across, down);
}

/// No less than the extent of any face in a box of that size, along one axis of a texture.
float greatest_extent(const Corners::Point& size, std::string_view texinfo, std::size_t at) {
    const auto [x, y, z] = field<Corners::Point>(texinfo, at);
    // Each end is rounded outwards to a step, and the third step is for errors of rounding.
    return (((std::abs(x) * size[0]) + (std::abs(y) * size[1]) + (std::abs(z) * size[2])) / 16) + 3;
}

} // namespace

bool is_well_within(const BspFile& bsp, double most_extent, double most_samples) {
    const Records& faces = bsp.records(Lump::faces);
    const Records& texinfo = bsp.records(Lump::texinfo);
    const Corners corners(bsp);
    double samples = 0;
    for (std::int64_t index = 0; faces.has(index) && index < most_faces; ++index) {
        const Face face = face_from(faces[index]);
        if (!is_lit(face, texinfo)) {
            continue;
        }
        const Corners::Point size = corners.size_of(face);
        const float across = greatest_extent(size, texinfo[face.texinfo], 0);
        const float down = greatest_extent(size, texinfo[face.texinfo], 16);
        if (!(across <= most_extent && down <= most_extent)) {
            return false;
        }
        samples += (across + 1) * (down + 1);
    }
    return samples <= most_samples;
}

Lightmaps measure_lightmaps(const BspFile& bsp, double most_extent) {
    const Records& faces = bsp.records(Lump::faces);
    const Records& texinfo = bsp.records(Lump::texinfo);
    const Corners corners(bsp);
    Lightmaps result;
    for (std::int64_t index = 0; faces.has(index) && index < most_faces; ++index) {
        const Face face = face_from(faces[index]);
        const auto spans =
            is_lit(face, texinfo) ? spans_of(face, texinfo[face.texinfo], corners) : std::nullopt;
        if (!spans) {
            continue;
        }
        result.samples += (spans->first.extent() + 1) * (spans->second.extent() + 1);
        const double extent = std::max(spans->first.extent(), spans->second.extent());
        result.long_faces += extent > most_extent ? 1 : 0;
        if (extent > result.longest_extent) {
            result.longest_extent = extent;
            result.longest_at = corners.at(face, 0).value_or(Vec3{});
            result.longest_texture = texture_of(bsp, face);
        }
    }
    return result;
}

FaceLight light_of(const BspFile& bsp, std::string_view face_record) {
    constexpr double longest_extent = 255;
    constexpr std::uint8_t no_style = 255;
    const Face face = face_from(face_record);
    const Records& texinfo = bsp.records(Lump::texinfo);
    const auto spans =
        is_lit(face, texinfo) ? spans_of(face, texinfo[face.texinfo], Corners(bsp)) : std::nullopt;
    const auto is_usual = [](const TextureSpan& span) {
        return span.extent() >= 0 && span.extent() <= longest_extent;
    };
    if (!spans || !is_usual(spans->first) || !is_usual(spans->second)) {
        return {};
    }
    FaceLight light{spans->first.first_step(), spans->second.first_step(),
                    static_cast<std::size_t>(spans->first.extent()) + 1,
                    static_cast<std::size_t>(spans->second.extent()) + 1};
    const Records& bytes = bsp.records(Lump::lighting);
    const std::size_t size = light.width * light.height * 3;
    std::int64_t at = int_field(face_record, 16);
    for (const std::uint8_t style : field<std::array<std::uint8_t, 4>>(face_record, 12)) {
        if (style == no_style || !bytes.has(at) || !bytes.has(at + static_cast<std::int64_t>(size) - 1)) {
            break;
        }
        light.samples.resize(size);
        for (char& sample : light.samples) {
            sample = static_cast<char>(
                std::min(static_cast<std::uint8_t>(sample) + bytes.as<std::uint8_t>(at++), 255));
        }
    }
    return light.samples.empty() ? FaceLight{} : light;
}

} // namespace maplint
