#pragma once

#include "libbsp/bsp_file.h"

namespace maplint {

/// What the lit faces of a map ask of the renderer. An extent is a face's length in steps of 16 pixels.
struct Lightmaps {
    double samples = 0;
    std::size_t long_faces = 0;
    double longest_extent = 0;
    Vec3 longest_at;                          ///< A corner of that face, relative to its model's origin.
    const Texture* longest_texture = nullptr; ///< Null where it has none.
};

/// The light on one face: a sample for each 16 pixels of its texture, with all its styles on.
struct FaceLight {
    double left = 0; ///< The first sample, in such steps.
    double top = 0;
    std::size_t width = 0;
    std::size_t height = 0;
    std::string samples; ///< Red, green and blue.
};

/// Empty for a face that has none, or that points outside its lumps.
FaceLight light_of(const BspFile& bsp, std::string_view face_record);

/// A long face has an extent over `most_extent`. A face that points outside its lumps is left out.
Lightmaps measure_lightmaps(const BspFile& bsp, double most_extent);
/// True only where no face is long and there are no more samples than that. It is several times faster than
/// measuring, since it looks only at the box around each face.
bool is_well_within(const BspFile& bsp, double most_extent, double most_samples);

} // namespace maplint
