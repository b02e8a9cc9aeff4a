#include "liblint/game/keys.h"
#include "libmap/entity.h"

namespace maplint {

bool is_universal_key(HashedText key) {
    static const ViewSet keys =
        word_set("angle cinfilter cinfiltertype compiler convertto coutfilter coutfiltertype light_origin "
                 "mapversion ondestroyfn style tinfilter tinfiltertype toutfilter toutfiltertype wad");
    return is_entvar(key) || key.text.starts_with('$') || key.text.starts_with('_') ||
           key.text.starts_with("zhlt_") || keys.contains(key);
}

bool matches_in_any_case(std::string_view key) {
    constexpr std::array keys{"soundlist", "ondestroyfn", "triggervalue", "m_flDelayBeforeReset"};
    return std::ranges::any_of(keys, [key](const char* other) { return iequals(key, other); });
}

bool may_name_a_class(std::string_view key) {
    return is_one_of(key, {"m_iszEntity", "entity", "LightningStart", "LightningEnd"});
}

bool is_fired_by_game(std::string_view name) {
    return is_one_of(name, {"game_playerspawn", "game_playerdie", "game_playerkill", "game_playerjoin",
                            "game_playerleave"});
}

bool is_name_of_a_trap(std::string_view name) {
    constexpr std::array parts{"dead", "death", "die", "doom", "hurt", "kill", "trap"};
    return std::ranges::any_of(parts,
                               [text = lower(name)](const char* part) { return contains(text, part); });
}

bool is_placeholder(std::string_view name) {
    static const ViewSet names =
        word_set("0 -1 <none> none null nul nil notarget no_target nothing nobody dummy fake x xx xxx");
    return names.contains(lower(trim(name))) || trim(name).empty();
}

} // namespace maplint
