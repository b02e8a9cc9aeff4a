#pragma once

#include "liblint/analysis/compile/solids.h"

#include <string>
#include <vector>

namespace maplint {

class MapFacts;

/// A WAD that the worldspawn of a source lists.
struct ListedWad {
    enum class State : std::uint8_t {
        read,
        absent,
        damaged,
        unseen, ///< It may be on another computer, or ship with the game.
    };

    std::string_view written;
    State state = State::unseen;
    std::string damage;
    bool is_full_path = false; ///< Of a folder on this computer, so the compiler looks just there.
};

/// A texture that the compiler looks for, and the first face that has it.
struct UsedTexture {
    std::string name; ///< In lower case.
    const Solid* solid = nullptr;
    const SourceFace* face = nullptr;
    std::size_t faces = 0;
};

struct SourceTextures {
    std::vector<ListedWad> wads;
    std::vector<UsedTexture> unfound;   ///< No WAD that was read has them.
    std::vector<std::string> available; ///< What those WADs have. Only filled when a texture is unfound.
    /// An editor's own file names no WADs: it adds them as it exports the .map.
    bool wads_come_later = false;

    /// Whether the unfound ones may all be in WADs that were not seen.
    bool is_in_doubt() const;
};

SourceTextures find_source_textures(const MapFacts& facts);

} // namespace maplint
