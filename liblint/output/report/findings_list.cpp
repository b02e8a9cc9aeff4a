#include "liblint/output/report/page.h"

#include "liblint/output/findings.h"
#include "liblint/output/report/html.h"
#include "liblint/output/route.h"
#include "libmap/base/numbers.h"
#include "libmap/base/wording.h"
#include "libmap/content/asset_path.h"

#include <fmt/core.h>

#include <set>

namespace maplint {
namespace {

/// Three numbers in a row stay on one line, and one click selects them.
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

/// Commands stand in backticks. Any other backtick came from the map, and stays.
std::string with_commands(std::string_view help) {
    std::string html;
    for (std::size_t start = help.find('`'); start != std::string_view::npos; start = help.find('`')) {
        const std::string_view rest = help.substr(start + 1);
        const std::string_view command = before(rest, "`");
        const bool is_ours =
            command.size() < rest.size() && is_one_of(before(command, " "), {"maplint", "sync", "files"});
        html += is_ours ? with_points(help.substr(0, start)) + "<code>" + html_text(command) + "</code>"
                        : with_points(help.substr(0, start + 1));
        help = is_ours ? rest.substr(command.size() + 1) : rest;
    }
    return html + with_points(help);
}

std::string place_html(const Occurrence& occurrence) {
    std::string file = fmt::format("{}{}", file_name_of(occurrence.file),
                                   occurrence.line != 0 ? fmt::format(":{}", occurrence.line) : "");
    if (const auto source = occurrence.entity ? occurrence.entity->source : std::nullopt) {
        file = fmt::format("entity {} in {}:{}", source->number, file_name_of(source->file), source->line);
    }
    const std::optional<Vec3> spot = occurrence.place();
    std::string words = occurrence.entity ? describe(*occurrence.entity) + ", " + file : file;
    if (occurrence.spot && !(occurrence.entity && occurrence.entity->origin == occurrence.spot)) {
        words = fmt::format("Marked at {}: {}", show(*occurrence.spot), words);
    }
    return fmt::format(R"(<li class="where"{}>{}</li>)",
                       spot ? fmt::format(R"( tabindex="0" data-at="{}")", show(*spot)) : "",
                       with_points(words));
}

std::string folded(const std::string& summary, const std::string& rows) {
    return fmt::format("<details><summary>{}</summary><ul>{}</ul></details>", summary, rows);
}

std::string places_html(const Finding& finding) {
    const std::string first = place_html(finding.first());
    std::set<std::string> seen{first};
    std::string others;
    for (const Occurrence& occurrence : finding.occurrences) {
        if (const auto [row, is_new] = seen.insert(place_html(occurrence)); is_new) {
            others += *row;
        }
    }
    return "<ul>" + first + "</ul>" +
           (others.empty() ? "" : folded(counted(seen.size() - 1, "more place"), others));
}

std::string items_html(const Finding& finding) {
    if (std::ranges::all_of(finding.items,
                            [&](const std::string& item) { return contains(finding.message, item); })) {
        return "";
    }
    std::string rows;
    for (const std::string& item : finding.items) {
        rows += "<li>" + html_with_breaks(item) + "</li>";
    }
    return folded(fmt::format("The whole list ({})", finding.items.size()), rows);
}

} // namespace

std::string route_card(const MapFacts& facts) {
    const std::vector<RouteLine> route = route_lines(facts.entities(), facts.route().steps);
    std::string rows;
    for (std::size_t at = 0; at < route.size(); ++at) {
        const RouteLine& line = route[at];
        rows +=
            fmt::format(R"(<li class="where" tabindex="0" data-at="{}">{}</li>)", show(line.places.back()),
                        with_points(fmt::format("{}. {}{}{}", at + 1, line.doing,
                                                line.result.empty() ? "" : ": ", line.result)));
    }
    return route.empty()
               ? ""
               : fmt::format(
                     R"(<li class="finding route-card"><button type="button" class="kind" aria-pressed="false"><b>route</b></button>)"
                     R"(<p class="message">{}{}</p><ul>{}</ul></li>)"
                     "\n",
                     html_text(route_headline(facts)), facts.route().is_shown ? "" : "; this is no proof",
                     rows);
}

std::string findings_list(const std::vector<Finding>& findings) {
    std::string html;
    for (std::size_t index = 0; index < findings.size(); ++index) {
        const Finding& finding = findings[index];
        html += fmt::format(
            R"(<li class="finding {0}" data-finding="{1}"><button type="button" class="kind" aria-pressed="false"><b>{0}</b> {2}</button>)"
            R"(<p class="message">{3}</p>{4}{5}<p class="help">{6}</p></li>)"
            "\n",
            name_of(finding.severity), index, finding.rule->name, with_points(full_message(finding)),
            items_html(finding), places_html(finding), with_commands(finding.help));
    }
    return html;
}

} // namespace maplint
