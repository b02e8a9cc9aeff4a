#include "liblint/findings/rule.h"

#include "libmap/base/nearest.h"
#include "libmap/base/text.h"
#include "libmap/base/wording.h"

#include <algorithm>
#include <array>

namespace maplint {

std::string Rule::unwrapped_help() const {
    std::string text;
    for (const std::string_view line : lines(trim(help))) {
        text += text.empty() || line.empty() || text.back() == '\n' ? "" : " ";
        text += line.empty() ? "\n" : line;
    }
    return text;
}

std::string_view name_of(RuleGroup group) {
    constexpr std::array<std::string_view, 6> names{
        "Keys and links",     "Scripts",        "Files", "Brushes and the compile",
        "Where things stand", "Playing the map"};
    return names[static_cast<std::size_t>(group)];
}

const Rule* RuleList::find(std::string_view name) const {
    const auto found = std::ranges::find(rules, name, &Rule::name);
    return found != rules.end() ? *found : nullptr;
}

std::string RuleList::no_such_rule(std::string_view name) const {
    const auto near = nearest(name, collect(rules, &Rule::name));
    return "there is no rule " + quote(name) +
           (near ? "; did you mean " + quote(*near) + "?" : "; `maplint explain` lists them");
}

} // namespace maplint
