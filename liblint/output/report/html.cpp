#include "liblint/output/report/html.h"

#include "libmap/base/numbers.h"

#include <fmt/core.h>

namespace maplint {

std::string with_points(std::string_view text) {
    const std::vector<std::string_view> parts = words(text);
    const auto bare = [&](std::size_t at) {
        return parts[at].substr(0, parts[at].find_last_not_of(",;:.") + 1);
    };
    const auto offset_of = [&](std::size_t at) {
        return static_cast<std::size_t>(parts[at].data() - text.data());
    };
    std::string html;
    std::size_t done = 0;
    for (std::size_t at = 0; at + 2 < parts.size(); ++at) {
        if (read_float(parts[at]).whole && read_float(parts[at + 1]).whole &&
            read_float(bare(at + 2)).whole) {
            const std::size_t start = offset_of(at);
            const std::size_t end = offset_of(at + 2) + bare(at + 2).size();
            html += fmt::format(R"({}<span class="point">{}</span>)",
                                html_with_breaks(text.substr(done, start - done)),
                                html_text(text.substr(start, end - start)));
            done = end;
            at += 2;
        }
    }
    return html + html_with_breaks(text.substr(done));
}

std::string place_row(Vec3 place, std::string_view inside, std::string_view attributes) {
    return fmt::format(R"(<li class="where" tabindex="0" data-at="{}"{}>{}</li>)", show(place), attributes,
                       inside);
}

} // namespace maplint
