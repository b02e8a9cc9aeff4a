#include "libgame/naming.h"

namespace maplint {

bool is_name_of_a_trap(std::string_view name) {
    constexpr std::array parts{"dead", "death", "die", "doom", "hurt", "kill", "trap"};
    return std::ranges::any_of(parts,
                               [text = lower(name)](const char* part) { return contains(text, part); });
}

bool is_switched_off_by_name(const ClassTable& classes, std::string_view classname) {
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
        if ((is_mark(classname.substr(0, size)) && classes.is_stock(classname.substr(size))) ||
            (size > 1 && is_mark(classname.substr(rest)) && classes.is_stock(classname.substr(0, rest)))) {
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

std::string_view speaker_of_sentence(std::string_view name) {
    constexpr auto speakers =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"HG_", "_grunt"},
                                                                      {"FG_", "_ally"},
                                                                      {"BA_", "_barney"},
                                                                      {"OT_", "_otis"},
                                                                      {"SC_", "_scientist"},
                                                                      {"SLV_", "_slave"},
                                                                      {"ST_", "_shocktrooper"},
                                                                      {"RB_", "_robogrunt"},
                                                                      {"HEV_", "info_player_"}});
    const auto* found =
        std::ranges::find_if(speakers, [name](const auto& row) { return istarts_with(name, row.first); });
    return found != speakers.end() ? found->second : "";
}

std::string_view without_off_mark(std::string_view name) {
    constexpr std::size_t least_letters = 3;
    const std::size_t kept = name.empty() ? 0 : name.find_last_not_of(name.back()) + 1;
    const bool is_mark =
        kept > 0 && (name.back() == '_' || (is_letter(name.back()) && name.size() - kept >= least_letters));
    return is_mark ? name.substr(0, kept) : "";
}

bool is_placeholder(std::string_view name) {
    static const ViewSet names = word_set("0 -1 <none> none null nul nil notarget no_target nothing nobody "
                                          "dummy fake blank empty blah asdf n x xx xxx");
    return names.contains(lower(trim(name))) || trim(name).empty();
}

} // namespace maplint
