#pragma once

#include "liblint/site/file_cache.h"
#include "liblint/site/reasons.h"
#include "liblint/site/resolve.h"
#include "libmap/base/text.h"
#include "libmap/content/lists.h"

namespace maplint {

/// What a file is read as, to find the files that it names.
enum class Role : std::uint8_t {
    plain,
    model,
    model_list,
    sound_list,
    sentences,
    detail_textures,
    weapon_hud,
    muzzle_flash,
    overview,
    sentence_names, ///< The game's own sentences, whose words need no looking up.
};
constexpr std::size_t role_count = 10;

/// How a file reaches players, from the weakest claim on the .res to the strongest.
enum class Delivery : std::uint8_t {
    server_only,
    by_script, ///< The game sends what a script precaches.
    listed,    ///< It belongs in the .res, though the game may offer it unasked.
    only_if_listed,
};

/// How a file is asked for.
struct FileRequest {
    Role role = Role::plain;
    Delivery delivery = Delivery::listed;
    const Doubt* doubt = nullptr; ///< Null when the game surely loads the file.
};

/// The request for a model, sprite or sound that the game precaches.
FileRequest asset_request(std::string_view path, const Doubt* doubt = nullptr);

struct Dependency {
    Resolved target;
    FileRequest request;
    const Purpose* purpose = nullptr;
    SourceLocation location;
    std::vector<std::string_view> sentences; ///< Those that have this word.
    std::string original;                    ///< What a substitute replaces, in lower case.
    bool case_is_free = false; ///< The name is derived, so no spelling of it is anyone's mistake.
};

/// The files that one model or list names.
struct Dependencies {
    std::vector<Dependency> files;
    std::unique_ptr<const ListFile> list;
    StringSet replaced; ///< The paths that a list replaces, in lower case.
    /// For each sentence and each group of them, in lower case: the indexes of its words in `files`.
    StringMap<std::vector<std::size_t>> words_by_sentence;
    StringMap<std::size_t> substitute_by_original; ///< Its index in `files`.
    std::string damage;                            ///< Why the file cannot be read.
    bool is_damaged_model = false;                 ///< It was read, and its Asset says what is wrong.

    bool is_unread() const { return !damage.empty() || (list && !list->readable); }
};

/// Finds the files that models and lists name, each once. Safe to share between threads.
class Assets {
public:
    Assets(const Layout& layout, const FileCache& files) : layout_(layout), files_(files) {}
    const Dependencies& dependencies(const File& file, Role role) const;

private:
    const Layout& layout_;
    const FileCache& files_;
    std::array<OnceCache<const File*, Dependencies>, role_count> by_role_;
};

} // namespace maplint
