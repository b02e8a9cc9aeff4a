#include "liblint/game/classes.h"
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

bool is_common_key(std::string_view key) {
    static const ViewSet keys = word_set("delay killtarget lip master sounds triggerstate");
    return keys.contains(key);
}

bool is_switched_off_by_name(std::string_view classname) {
    constexpr std::array marks{"backup",  "bak",    "bkup", "disable", "disabled", "no", "not", "off", "old",
                               "removed", "unused", "x",    "xx",      "xxx",      "z",  "zz",  "zzz"};
    const auto is_mark = [&](std::string_view part) {
        const std::size_t start = std::min(part.find_first_not_of("_-"), part.size());
        const std::string_view word = part.substr(start, part.find_last_not_of("_-") + 1 - start);
        return std::ranges::none_of(part, [](char c) { return is_letter(c) || is_digit(c); }) ||
               std::ranges::any_of(marks, [word](const char* mark) { return iequals(word, mark); });
    };
    constexpr std::size_t longest_mark = 12;
    for (std::size_t size = 1; size < classname.size() && size <= longest_mark; ++size) {
        const std::size_t rest = classname.size() - size;
        // One letter after a class is more often a slip of the finger.
        if ((is_mark(classname.substr(0, size)) && is_stock_class(classname.substr(size))) ||
            (size > 1 && is_mark(classname.substr(rest)) && is_stock_class(classname.substr(0, rest)))) {
            return true;
        }
    }
    return (classname.starts_with('_') && is_mark(classname)) || iends_with(classname, "disabled") ||
           iends_with(classname, "_bkup");
}

bool may_be_a_monsters_sentence(std::string_view name) {
    constexpr std::size_t longest_prefix = 8;
    return name.find('_') <= longest_prefix;
}

bool is_placeholder(std::string_view name) {
    static const ViewSet names =
        word_set("0 -1 <none> none null nul nil notarget no_target nothing nobody dummy fake x xx xxx");
    return names.contains(lower(trim(name))) || trim(name).empty();
}

} // namespace maplint
