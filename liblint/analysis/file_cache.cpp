#include "liblint/analysis/file_cache.h"

#include "libmap/base/disk.h"
#include "libmap/content/wad.h"
#include "libmap/formats/entity_text.h"

#include <algorithm>

namespace maplint {

const Parsed<script::ScriptFile>& FileCache::script(const File& file) const {
    return scripts_.get(&file, [&] {
        return parse_or_damage<script::ScriptFile>(
            [&] { return read_plain_text(*file.open(), limits::script_file); });
    });
}

const Parsed<Map>& FileCache::entities(const File& file) const {
    return entities_.get(&file, [&] {
        return parse_or_damage<Map>(
            [&] { return read_entity_text(read_plain_text(*file.open(), limits::entity_text)); });
    });
}

const Parsed<std::vector<std::string>>& FileCache::wad_textures(const File& file) const {
    return wads_.get(&file, [&] {
        return parse_or_damage<std::vector<std::string>>([&] {
            std::vector<std::string> names = read_wad_textures(*file.open());
            std::ranges::sort(names);
            return names;
        });
    });
}

} // namespace maplint
