#pragma once

#include "liblint/analysis/map_facts.h"

namespace maplint {

/// The faces of a map, in the form that map-data.js reads.
struct Mesh {
    struct Skin {
        std::string name; ///< In lower case.
        const Texture* of_bsp = nullptr;
    };
    struct Model {
        std::size_t first_face = 0;
        std::size_t faces = 0;
    };

    /// For each face: its skin, its number of corners, the width, height, left and top of its light, the two
    /// axes of its texture with their shifts, and its corners.
    std::vector<float> numbers;
    std::string light; ///< The samples of each face in turn.
    std::vector<Skin> skins;
    std::vector<Model> models; ///< By their numbers in a .bsp; in a source, by those of the entities.
    bool lacks_faces = false;  ///< Past a limit.
    bool lacks_light = false;
};

Mesh mesh_of(const MapFacts& facts);

} // namespace maplint
