#pragma once

#include "libmap/content/side_file.h"

// The line-by-line lists through which a map comes to need further files.
namespace maplint {

struct ListEntry {
    std::string_view name; ///< What the line is about: the original file, the sentence or the texture.
    std::string value;     ///< The file that it names, as written there.
    SourceLocation location;
    bool sure = true; ///< False where it is not known how the game reads the line.
};

enum class ListKind : std::uint8_t {
    replacements,    ///< original substitute
    sentences,       ///< NAME folder/word word. The values are paths under sound/, with no extension.
    detail_textures, ///< texture image xScale yScale. The values are paths under gfx/.
    weapon_hud,      ///< name resolution sprite x y width height. The values are paths under sprites/.
    muzzle_flash,    ///< spritename path
    overview,        ///< layer { image path height 0 }
};

struct ListFile : SideFile {
    ListFile(std::shared_ptr<const Source> text, ListKind kind);

    std::vector<ListEntry> entries;

private:
    void add(std::string_view name, std::string value, bool sure = true);
    void read_replacement(std::string_view line);
    void read_sentence(std::string_view line);
    void read_fields(std::string_view line, ListKind kind);
};

} // namespace maplint
