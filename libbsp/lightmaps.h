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

/// A long face has an extent over `most_extent`. A face that points outside its lumps is left out.
Lightmaps measure_lightmaps(const BspFile& bsp, double most_extent);
/// True only where no face is long and there are no more samples than that. It is several times faster than
/// measuring, since it looks only at the box around each face.
bool is_well_within(const BspFile& bsp, double most_extent, double most_samples);

} // namespace maplint
