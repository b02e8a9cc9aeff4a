#include "liblint/site/file_cache.h"

#include "libbsp/bsp_file.h"
#include "libmap/base/disk.h"
#include "libmap/content/wad.h"
#include "libmap/formats/entity_text.h"

#include <algorithm>

namespace maplint {

DataFile::DataFile(std::shared_ptr<const Source> text) : source(std::move(text)) {
    constexpr std::string_view separators = " \t\r\n\"'=,;:|{}[]()";
    const std::string_view all = source->text();
    for (std::size_t start = all.find_first_not_of(separators); start != std::string_view::npos;) {
        const std::size_t end = all.find_first_of(separators, start);
        words.insert(all.substr(start, end - start));
        start = all.find_first_not_of(separators, end);
    }
}

const Parsed<DataFile>& FileCache::data(const File& file) const {
    return data_.get(&file, [&] {
        return parse_or_damage<DataFile>([&] {
            // A script may read a file of any size, so a large one is no reason to refuse the map.
            const auto reader = file.open();
            return std::make_shared<const Source>(reader->name(), reader->read_start(limits::list_file.most));
        });
    });
}

const Parsed<Asset>& FileCache::asset(const File& file) const {
    return assets_.get(
        &file, [&] { return parse_or_damage<Asset>([&] { return read_asset(*file.open(), file.path); }); });
}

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

const MapTies* FileCache::ties(const File& file, const Game& game) const {
    const std::optional<MapTies>& ties = ties_.get(&file, [&]() -> std::optional<MapTies> {
        try {
            return MapTies(BspFile(*file.open()).read_map(), game);
        } catch (const FileError&) {
            return std::nullopt;
        }
    });
    return ties ? &*ties : nullptr;
}

std::optional<std::uint64_t> FileCache::size_of(const File& file) const {
    const auto& size = sizes_.get(
        &file, [&] { return parse_or_damage<std::uint64_t>([&] { return file.open()->size(); }); });
    return size.value ? std::optional(*size.value) : std::nullopt;
}

const Fingerprint& FileCache::fingerprint(const File& file) const {
    return fingerprints_.get(&file, [&] { return take_fingerprint(*file.open()); });
}

bool FileCache::have_same_bytes(const File& one, const File& other) const {
    return &one == &other ||
           (one.open()->size() == other.open()->size() && fingerprint(one) == fingerprint(other));
}

std::optional<bool> FileCache::are_same_if_known(const File& one, const File& other) const {
    const Parsed<bool> same = parse_or_damage<bool>([&] { return have_same_bytes(one, other); });
    return same.value ? std::optional(*same.value) : std::nullopt;
}

void FileCache::remember(const File& file, const Fingerprint& fingerprint) {
    fingerprints_.get(&file, [&] { return fingerprint; });
}

} // namespace maplint
