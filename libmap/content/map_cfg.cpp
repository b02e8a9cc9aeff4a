#include "libmap/content/map_cfg.h"

#include "libmap/base/text.h"

#include <algorithm>

namespace maplint {
namespace {

std::string_view take_cfg_token(std::string_view& rest) {
    rest = trim(rest);
    const bool in_quotes = rest.starts_with('"');
    rest.remove_prefix(in_quotes ? 1 : 0);
    const std::string_view token = rest.substr(0, rest.find_first_of(in_quotes ? "\"" : " \t\""));
    rest.remove_prefix(std::min(token.size() + (in_quotes ? 1 : 0), rest.size()));
    return token;
}

} // namespace

MapCfg::MapCfg(std::shared_ptr<const Source> text) : SideFile(std::move(text)) {
    for (const std::string_view line : lines(this->text())) {
        // The game cuts comments first, even inside quotes.
        std::string_view rest = before(before(line, "#"), "//");
        const std::string_view name = take_cfg_token(rest);
        if (!name.empty()) {
            settings.push_back({name, take_cfg_token(rest), source->location_of(name)});
        }
    }
    warn_of_mark_and_line_endings(settings.empty() ? "" : settings.front().name);
}

const CfgLine* MapCfg::find(std::string_view name) const {
    const auto found = std::find_if(settings.rbegin(), settings.rend(),
                                    [name](const CfgLine& setting) { return iequals(setting.name, name); });
    return found == settings.rend() ? nullptr : &*found;
}

bool fits_cfg_value(std::string_view value) {
    constexpr std::size_t longest_token = 63;
    return !value.empty() && value.size() <= longest_token && !contains(value, "//") &&
           std::ranges::none_of(value,
                                [](char c) { return (is_blank(c) && c != ' ') || c == '"' || c == '#'; });
}

} // namespace maplint
