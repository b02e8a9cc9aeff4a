#pragma once

#include "libgame/publishing.h"
#include "liblint/analysis/map_facts.h"

#include "liblint/site/assets.h"
#include "liblint/site/paths.h"
#include <deque>

namespace maplint {

/// A file's index in Needs::files.
using FileId = std::uint32_t;
constexpr FileId no_file = ~FileId{0};

/// Where a file is asked for.
struct Cause {
    FileId parent = no_file; ///< The model, list or script that names it.
    const Entity* entity = nullptr;
    std::string_view key; ///< The entity's key, or the cfg's setting.
    SourceLocation location;
    const Purpose* purpose = nullptr; ///< Set where there is no key.
};

/// One asking for a file.
struct Reference {
    const Resolved* target = nullptr;
    FileId file = no_file; ///< None when the path leads to no place in a root.
    Cause cause;
    FileRequest request;
    bool case_is_free = false;
};

struct NeededFile {
    std::string_view path; ///< As spelt on disk, if it is there.
    Located located;
    Delivery delivery = Delivery::server_only;
    /// The reference that needs it most surely, and the doubt on the chain up from there.
    std::uint32_t best_reference = 0;
    const Doubt* doubt = nullptr;
    Naming naming = Naming::by_pattern;
    const HoldReason* held_back = nullptr; ///< Set for a custom file that is not published.
    bool named_by_script = false;
    bool is_script = false;
    bool is_wad = false;

    bool is_custom() const { return located.status != FileStatus::stock; }
    bool is_published() const { return is_custom() && held_back == nullptr; }
    bool belongs_in_res() const { return is_published() && delivery >= Delivery::listed; }
};

struct DamagedFile {
    const File* file = nullptr;
    std::string reason;
};

struct SentenceUse {
    std::string_view name;
    std::vector<Cause> causes;
};

/// A call in a custom script whose path is not constant.
struct ComputedPath {
    SourceLocation location;
    std::size_t files_found = 0;
    bool is_searched = false; ///< Every file that it can name was found.
    /// Its forms with no constant folder to search, with a * for each gap.
    std::vector<std::string> blind_forms;
};

/// A form of such a path whose files were not looked for.
struct OpenPath {
    script::FileUse use;
    std::string wildcard;
};

/// Every file that a map needs, and why. check, sync, deps and pack all read this one graph.
struct Needs {
    ViewMap<NeededFile> files; ///< By path in lower case.
    std::vector<Reference> references;
    /// Names in scripts that look like files, and match none.
    std::vector<Reference> unmatched_mentions;

    std::vector<const ListFile*> lists;
    std::vector<const Dependencies*> replacement_lists;
    std::vector<DamagedFile> damaged;
    std::vector<SentenceUse> undefined_sentences;
    std::vector<std::string> missing_textures;
    bool some_wad_is_unread = false;
    std::vector<ComputedPath> computed_paths;
    std::vector<OpenPath> open_paths;
    /// Words for the first thing that may name further files: "models/a.mdl could not be read". Else empty.
    std::string why_incomplete;
    /// The same for the first that is there and could not be read, so that any file may be one that it names.
    std::string why_unread;

    std::deque<Resolved> kept_paths;

    bool is_incomplete() const { return !why_incomplete.empty(); }
    const NeededFile* find(std::string_view path) const { return files.find(lower(path)); }
    /// Whether any list replaces the file of this path, which is in lower case.
    bool is_replaced(std::string_view key) const;
    const Reference& best_reference(const NeededFile& file) const { return references[file.best_reference]; }
    /// The reference's own doubt, or else its parent's.
    const Doubt* doubt_of(const Reference& reference) const;
    /// `"model" of monster_barney "guard"`, or `event sound of models/a.mdl`.
    std::string describe(const Cause& cause) const;
    /// That, and so on up to the map.
    std::string chain(const Cause& cause) const;
};

Needs find_needs(const MapFacts& facts, const Paths& paths, const Assets& assets);

/// A model or sound as the game loads it, once the map's replacement list has had its say.
struct LoadedAsset {
    std::string path;             ///< Empty when it is not known which file that is.
    const Asset* asset = nullptr; ///< Null when the file is not at hand.
};

LoadedAsset find_loaded_asset(const MapFacts& facts, const Paths& paths, const Assets& assets,
                              std::string_view path);

/// An access fault, and the files behind it that the map's release needs.
struct OutOfReach {
    const AccessFault* access_fault = nullptr;
    std::vector<std::string> paths;
};

/// `plan` is for a caller that has one already.
std::vector<OutOfReach> find_out_of_reach(const MapFacts& facts, const Plan* plan = nullptr);

} // namespace maplint
