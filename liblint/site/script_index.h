#pragma once

#include "liblint/site/layout.h"

namespace maplint {

class ScriptLibrary;

/// A script that registers a class, itself or through what it includes.
struct Registrar {
    std::string path;
    bool in_own_file = false;
    bool from_own_map_init =
        false;              ///< Or from a global's value. A map_script line for it is all that a map needs.
    bool does_more = false; ///< As the map starts, it does other things than register this class.
};

/// Who registers which class, among all the scripts under scripts/maps/. Only the scripts that have the
/// class's name in quotes, and those that include them, are parsed. Safe to share between threads.
class ScriptIndex {
public:
    ScriptIndex(const Layout& layout, const ScriptLibrary& library);

    static constexpr std::size_t most_candidates = 256;

    const std::vector<Registrar>& registrars_of(std::string_view classname) const {
        return search_for(classname).registrars;
    }
    /// More scripts may register it than were looked at.
    bool is_cut_short(std::string_view classname) const { return search_for(classname).is_cut_short; }
    /// The paths of the scripts that have a function of this name in their own text.
    const std::vector<std::string>& definers_of(std::string_view function) const;
    /// A map other than this one whose cfg loads the script, or that the script or its folder is named after.
    std::optional<std::string> other_owner_of(std::string_view script, std::string_view map_name) const;

private:
    struct Search {
        std::vector<Registrar> registrars;
        bool is_cut_short = false;
    };

    const Search& search_for(std::string_view classname) const;
    void scan(std::size_t script, std::string_view text);
    Search find_registrars(std::string_view classname) const;
    StringMap<std::vector<std::string>> read_cfgs() const;

    const Layout& layout_;
    const ScriptLibrary& library_;
    std::vector<const File*> scripts_;
    StringMap<std::vector<std::size_t>> scripts_by_quoted_word_;
    StringMap<std::vector<std::size_t>> includers_by_lower_path_;
    OnceCache<std::string, Search> registrars_;
    OnceCache<std::string, std::vector<std::string>> definers_;
    Once<StringMap<std::vector<std::string>>> maps_by_lower_script_;
};

} // namespace maplint
