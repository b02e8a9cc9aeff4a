#pragma once

#include "libgame/folders.h"
#include "libgame/key_table.h"
#include "libmap/entity.h"

namespace maplint {

enum class LinkKind : std::uint8_t { fires, kills, refers, path };

/// How much it matters when the name is nobody's.
enum class LinkImportance : std::uint8_t {
    none, ///< The value need not be a name at all.
    ordinary,
    notable,   ///< Something stops where it should go on.
    essential, ///< The entity cannot work without it.
};

struct LinkKey {
    LinkKind kind = LinkKind::fires;
    LinkImportance importance = LinkImportance::ordinary;
    /// It does not fire the name itself, but the name may come to be fired through it.
    bool may_fire = false;
    bool is_list = false;
    bool is_link = true;
};

/// Short names for the rows of the tables.
namespace link_meanings {
constexpr LinkKey fires;
constexpr LinkKey refers{LinkKind::refers};
constexpr LinkKey needs{LinkKind::refers, LinkImportance::essential};
constexpr LinkKey hands_on{LinkKind::refers, LinkImportance::ordinary, true};
constexpr LinkKey leads_to{LinkKind::path};
constexpr LinkKey next_stop{LinkKind::path, LinkImportance::notable};
} // namespace link_meanings

enum class FileKey : std::uint8_t {
    model,
    sound,
    icon,
    sound_list,
    sky,
    hud_folder,
    custom_hud_folder,
    sentence,
    none
};

/// Names that the code of a class uses, though no key holds them.
struct OwnNames {
    std::string_view classname; ///< Or the start of one, as of a script's monster_nihilanth_custom.
    std::string_view names;     ///< A list of words. One that ends with * has a number there.
    bool are_touched = false;   ///< It makes a player touch them, wherever they are. Otherwise it fires them.
};

/// What the keys of a game's classes mean.
struct KeyTables {
    KeyTable<LinkKey> links; ///< Those that name entities.
    KeyTable<FileKey> files;
    ViewSet universal;   ///< Besides the entvars.
    Names of_any_case;   ///< They are no entvars, and yet match in any case.
    ViewSet class_names; ///< They name an entity, or else a class.
    /// In a multi_manager, such a key is left from another class and is meant as no name.
    ViewSet common;
    std::vector<OwnNames> own_names;

    /// Only an editor or a compiler reads it, or every entity of the game takes it.
    bool is_universal(HashedText key) const {
        return is_entvar(key) || key.text.starts_with('$') || key.text.starts_with('_') ||
               key.text.starts_with("zhlt_") || universal.contains(key);
    }
};

} // namespace maplint
