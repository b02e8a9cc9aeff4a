#pragma once

#include "libbsp/fingerprint.h"
#include "liblint/site/map_ties.h"
#include "libmap/content/asset.h"
#include "libmap/content/root.h"
#include "libmap/map.h"
#include "libscript/script_file.h"

namespace maplint {

/// A parsed file, or why it could not be parsed.
template <class Value>
struct Parsed {
    std::unique_ptr<const Value> value;
    std::string damage;
};

/// Damage stays with the one file; a passed limit still refuses the map.
template <class Value, class Parse>
Parsed<Value> parse_or_damage(Parse parse) {
    try {
        return {std::make_unique<const Value>(parse())};
    } catch (const LimitError&) {
        throw;
    } catch (const FileError& error) {
        return {nullptr, std::string(error.reason())};
    }
}

/// A file in a script's own format, of which only the words are known.
struct DataFile {
    explicit DataFile(std::shared_ptr<const Source> text);

    std::shared_ptr<const Source> source;
    ViewSet words;
};

/// Files that many maps read, each parsed once in a run. Safe to share between threads.
class FileCache {
public:
    const Parsed<script::ScriptFile>& script(const File& file) const;
    const Parsed<Map>& entities(const File& file) const;
    const Parsed<DataFile>& data(const File& file) const;
    /// It has no value only when the file cannot be read at all.
    const Parsed<Asset>& asset(const File& file) const;
    /// For a compiled map. Null when it cannot be read.
    const MapTies* ties(const File& file, const Game& game) const;
    /// Sorted, and in lower case.
    const Parsed<std::vector<std::string>>& wad_textures(const File& file) const;

    /// None when it cannot be opened.
    std::optional<std::uint64_t> size_of(const File& file) const;
    /// Both throw FileError.
    const Fingerprint& fingerprint(const File& file) const;
    bool have_same_bytes(const File& one, const File& other) const;
    /// None when one of them cannot be read.
    std::optional<bool> are_same_if_known(const File& one, const File& other) const;
    /// For a file in an archive, whose bytes have passed.
    void remember(const File& file, const Fingerprint& fingerprint);

private:
    OnceCache<const File*, Parsed<script::ScriptFile>> scripts_;
    OnceCache<const File*, Parsed<Map>> entities_;
    OnceCache<const File*, Parsed<DataFile>> data_;
    OnceCache<const File*, Parsed<Asset>> assets_;
    OnceCache<const File*, std::optional<MapTies>> ties_;
    OnceCache<const File*, Parsed<std::vector<std::string>>> wads_;
    OnceCache<const File*, Parsed<std::uint64_t>> sizes_;
    OnceCache<const File*, Fingerprint> fingerprints_;
};

} // namespace maplint
