#include "liblint/output/report/page.h"

#include "liblint/output/findings.h"
#include "liblint/output/report/html.h"
#include "libmap/base/numbers.h"
#include "libmap/base/wording.h"
#include "libmap/content/asset_path.h"

#include <fmt/core.h>

#include <set>

namespace maplint {
namespace {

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
        const bool is_a_texture = occurrence.key == "wad";
        words = fmt::format("{} at {}: {}", is_a_texture ? quote(occurrence.subject) : "Marked",
                            show(whole_units(*occurrence.spot)), words);
    }
    return spot ? place_row(*spot, with_points(words))
                : "<li class=\"where\">" + with_points(words) + "</li>";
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

std::string related_html(const Finding& finding) {
    std::string rows;
    int steps = 0;
    for (const auto& [kind, words, at] : finding.related) {
        switch (kind) {
        case RelatedPlace::Kind::step:
            ++steps;
            rows += place_row(at, with_points(fmt::format("Step {}: {}", steps, words)),
                              fmt::format(R"( data-pin="{}")", steps));
            break;
        case RelatedPlace::Kind::shut:
            rows += place_row(at, with_points("The cause: " + words), R"( data-pin="cause")");
            break;
        case RelatedPlace::Kind::cut_off:
            rows += place_row(at, with_points("Cut off: " + words), R"( data-pin="cut off")");
            break;
        case RelatedPlace::Kind::advice:
            rows += place_row(at, fmt::format(R"(The keys of the catch: <code class="point keys">{}</code>)",
                                              html_text(words)));
        }
    }
    return rows.empty() ? "" : "<ul>" + rows + "</ul>";
}

} // namespace

std::string findings_list(const std::vector<Finding>& findings, bool wants_notes) {
    std::string shown;
    std::string notes;
    for (std::size_t index = 0; index < findings.size(); ++index) {
        const Finding& finding = findings[index];
        (wants_notes || finding.severity != Severity::note ? shown : notes) += fmt::format(
            R"(<li class="card {0}" data-finding="{1}"><button type="button" class="kind" aria-pressed="false"><b>{0}</b> {2}</button>)"
            R"(<p class="message">{3}</p>{4}{5}{6}<p class="help">{7}</p></li>)"
            "\n",
            name_of(finding.severity), index, finding.rule->name, with_points(full_message(finding)),
            items_html(finding), places_html(finding), related_html(finding), with_commands(finding.help));
    }
    const auto count =
        static_cast<std::size_t>(std::ranges::count(findings, Severity::note, &Finding::severity));
    return "<ul>" + shown + "</ul>" + (notes.empty() ? "" : folded(counted(count, "hidden note"), notes));
}

} // namespace maplint
