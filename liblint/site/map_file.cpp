#include "liblint/site/map_file.h"

#include "libmap/base/disk.h"
#include "libmap/base/text.h"
#include "libmap/content/file_kind.h"
#include "libmap/formats/entity_text.h"
#include "libmap/formats/sources.h"

#include <fmt/core.h>

namespace maplint {

namespace {

/// A map may have any name, as a backup has, but every one names a class early on.
void refuse_other_kinds(const FileReader& bytes, std::string_view start) {
    if (is_bsp(start) || is_jmf(start) || is_rmf(start) || iends_with(bytes.name(), ".vmf")) {
        return;
    }
    const std::optional<KnownKind> known = kind_of_file(bytes);
    if (known && known->kind != FileKind::map) {
        throw FileError(bytes.name(),
                        fmt::format("this is {}, and not a map; {}", known->words,
                                    known->kind == FileKind::archive ? "unpack it and check the folder"
                                                                     : "name the .bsp or .map"));
    }
    const std::string text = known ? "" : bytes.read_start(64 * limits::kib);
    if (!known && !contains(text, "classname") && !foreign_encoding(text)) {
        throw FileError(bytes.name(), "this is not a map: it has no entities");
    }
}

} // namespace

MapFile read_map_file(std::unique_ptr<FileReader> reader, const Game& game) {
    MapFile file{std::move(reader)};
    const FileReader& bytes = *file.reader;
    if (bytes.size() == 0) {
        throw FileError(bytes.name(), "the file is empty");
    }
    const std::string start = bytes.read_start(16);
    refuse_other_kinds(bytes, start);
    if (has_old_bsp_version(start) && !game.has.bsp_version_29) {
        throw FileError(
            bytes.name(),
            fmt::format("this is a Quake map (BSP version 29); {} uses BSP version 30", game.title));
    }
    if (is_bsp(start) || iends_with(bytes.name(), ".bsp")) {
        file.bsp = std::make_unique<BspFile>(bytes);
        file.map = file.bsp->read_map();
    } else if (is_jmf(start) || iends_with(bytes.name(), ".jmf")) {
        file.map = read_jmf(bytes.read_all(limits::map_file, Source::Kind::binary));
    } else if (is_rmf(start) || iends_with(bytes.name(), ".rmf")) {
        file.map = read_rmf(bytes.read_all(limits::map_file, Source::Kind::binary));
    } else if (iends_with(bytes.name(), ".vmf") || contains(start, "versioninfo")) {
        throw FileError(
            bytes.name(),
            fmt::format("this is a Source engine map (.vmf); {} maps are .map, .rmf, .jmf or .bsp",
                        game.title));
    } else if (iends_with(bytes.name(), ".ent")) {
        file.map = read_entity_text(read_plain_text(bytes, limits::entity_text));
    } else {
        file.map = read_map_text(read_plain_text(bytes, limits::map_file));
    }
    if (file.map.block_count == 0) {
        throw FileError(bytes.name(), "this is not a map: it has no entities");
    }
    return file;
}

} // namespace maplint
