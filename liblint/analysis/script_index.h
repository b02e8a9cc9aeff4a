#pragma once

#include "liblint/game/folders.h"
#include "libmap/base/text.h"
#include "libmap/content/root.h"

namespace maplint {

struct Surroundings;

/// A script that registers a class, itself or through what it includes.
struct Registrar {
    std::string path;
    bool in_own_file = false;
    bool from_own_map_init = false; ///< So a map_script line for it is all that a map needs.
};

/// Who registers which class, among all the scripts under scripts/maps/. Only the scripts that have the
/// class's name in quotes, and those that include them, are parsed. Safe to share between threads.
class ScriptIndex {
public:
    explicit ScriptIndex(const Surroundings& around);

    const std::vector<Registrar>& registrars_of(std::string_view classname) const;

private:
    void scan(std::size_t script, std::string_view text);
    std::vector<Registrar> find_registrars(std::string_view classname) const;

    const Surroundings& around_;
    std::vector<const File*> scripts_;
    StringMap<std::vector<std::size_t>> scripts_by_quoted_word_;
    StringMap<std::vector<std::size_t>> includers_by_lower_path_;
    OnceCache<std::string, std::vector<Registrar>> registrars_;
};

} // namespace maplint
