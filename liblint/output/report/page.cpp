#include "liblint/output/report/page.h"

#include "liblint/findings/policy.h"
#include "liblint/output/findings.h"
#include "liblint/output/report/html.h"
#include "liblint/output/report/picture.h"
#include "libmap/base/disk.h"
#include "libmap/base/wording.h"
#include "libmap/content/asset_path.h"
#include "report_assets.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace maplint {

namespace {

std::string names_of(const std::set<const Rule*>& rules) {
    std::vector<std::string> names = collect(rules, [](const Rule* rule) { return std::string(rule->name); });
    std::ranges::sort(names);
    return fmt::format("the {} {}", names.size() == 1 ? "rule" : "rules", listed(names));
}

std::string checked_parts(const MapFacts& facts, const Outcome& outcome) {
    const Policy& policy = *outcome.policies.front();
    if (!policy.selected.empty()) {
        return "only " + names_of(policy.selected);
    }
    const auto was_checked = [&](MapPart part) {
        return std::ranges::none_of(outcome.maps, [part](const MapSummary& map) {
            return std::ranges::count(map.not_checked, part, &NotChecked::part) > 0;
        });
    };
    std::vector<std::string> parts{"keys", "links", "files"};
    if (facts.map().form == MapForm::source) {
        parts.emplace_back("brushes");
    }
    for (const MapPart part :
         {MapPart::classes, MapPart::geometry, MapPart::textures, MapPart::play, MapPart::scripts}) {
        const bool has_it = part == MapPart::play
                                ? facts.played() != nullptr
                                : part != MapPart::scripts || !facts.scripts().entry_paths().empty();
        if (has_it && was_checked(part)) {
            parts.emplace_back(name_of(part));
        }
    }
    return listed_in_full(parts) + (policy.off.empty() ? "" : "; without " + names_of(policy.off));
}

/// The page is made to be shared, so it does not tell where the content lies on the author's disk.
std::string without_own_folders(std::string html, const MapFacts& facts, const Outcome& outcome) {
    std::vector<std::string> folders = collect(facts.search().roots, [](const Root* root) {
        const std::string file = root->content().display("x");
        return file.substr(0, file.size() - 1);
    });
    std::vector<std::string> files = facts.layout().fgds;
    files.insert(files.end(), {facts.layout().stock_list, facts.layout().script_api, facts.site().path});
    std::ranges::transform(outcome.findings, std::back_inserter(files),
                           [](const Finding& finding) { return finding.first().file; });
    for (const std::string& file : files) {
        if (std::ranges::none_of(folders, [&](const std::string& folder) {
                return !folder.empty() && file.starts_with(folder);
            })) {
            folders.push_back(file.substr(0, file.size() - file_name_of(file).size()));
        }
    }
    std::ranges::stable_sort(folders, std::greater{}, &std::string::size);
    for (const std::string& folder : folders) {
        if (folder.size() > 3 && (to_path(folder).has_root_directory() || folder.starts_with(".."))) {
            html = replace_all(replace_all(html, html_with_breaks(folder), ""), html_text(folder), "");
        }
    }
    return html;
}

} // namespace

std::string report_page(const MapFacts& facts, const Outcome& outcome, bool wants_notes) {
    // Drawing plays the map, whatever the rules have done.
    const std::string checked = checked_parts(facts, outcome);
    const auto shared = [&](std::string html) {
        return without_own_folders(std::move(html), facts, outcome);
    };
    const FilesTable files = files_table(facts);
    const Tour tour = find_tour(facts);
    const Picture picture = picture_of(facts, tour);
    std::vector<const Finding*> counted_findings =
        collect(outcome.findings, [](const Finding& one) { return &one; });
    std::erase_if(counted_findings,
                  [&](const Finding* one) { return !wants_notes && one->severity == Severity::note; });
    return fmt::format(
        fmt::runtime(report_assets::page), fmt::arg("name", html_text(file_name_of(facts.site().path))),
        fmt::arg("version", MAPLINT_VERSION), fmt::arg("tally", tally(counted_findings)),
        fmt::arg("entities", counted(facts.map().block_count, "entity", "entities")),
        fmt::arg("left_out", shared(html_text(what_was_left_out(outcome)))), fmt::arg("checked", checked),
        fmt::arg("findings", shared(findings_list(outcome.findings, wants_notes))),
        fmt::arg("route", shared(route_card(facts, tour))), fmt::arg("budget", budget_cards(facts)),
        fmt::arg("legend", picture.legend), fmt::arg("remarks", picture.remarks),
        fmt::arg("data", picture.data), fmt::arg("bytes", picture.bytes),
        fmt::arg("file_counts", files.counts), fmt::arg("file_totals", files.totals),
        fmt::arg("file_rows", shared(files.rows)), fmt::arg("style", report_assets::style),
        fmt::arg("script", fmt::join(report_assets::scripts, "\n")));
}

} // namespace maplint
