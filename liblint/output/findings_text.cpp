#include "liblint/output/findings.h"
#include "libmap/base/numbers.h"
#include "libmap/base/wording.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <ranges>

namespace maplint {
namespace {

Style style_of(Severity severity) {
    return std::array{Style::error, Style::warning, Style::note}[static_cast<std::size_t>(severity)];
}

std::string describe_with_source(const EntityLabel& entity) {
    const std::optional<SourcePlace>& source = entity.source;
    return source ? fmt::format("{}, entity {} in {}:{}", describe(entity), source->number, source->file,
                                source->line)
                  : describe(entity);
}

void write_counts(const std::vector<const Finding*>& findings, Console& console) {
    std::map<std::pair<Severity, std::string_view>, std::size_t> counts;
    for (const Finding* finding : findings) {
        ++counts[{finding->severity, finding->rule->name}];
    }
    for (const auto& [kind, count] : counts) {
        console.line(fmt::format("{:>6}  {:<7}  {}", count, name_of(kind.first), kind.second));
    }
}

template <class ByPath>
std::vector<std::string> paths_of(const ByPath& files) {
    const auto paths = std::views::keys(files);
    return {paths.begin(), paths.end()};
}

void write_changes(const Changes& changes, Console& console) {
    std::vector<std::pair<std::string_view, std::vector<std::string>>> kinds{
        {"new", paths_of(changes.added)}, {"changed", paths_of(changes.changed)}};
    if (changes.no_longer_needed) {
        kinds.emplace_back("no longer needed", *changes.no_longer_needed);
    }
    std::string counts;
    for (const auto& [kind, paths] : kinds) {
        counts += fmt::format("{} {}, ", paths.size(), kind);
    }
    console.line(fmt::format("Files since {}: {}{} the same.", changes.against, counts, changes.same),
                 Style::strong);
    for (const auto& [kind, paths] : kinds) {
        if (!paths.empty()) {
            console.write(wrapped(fmt::format("  {}: ", kind), listed_in_full(paths)));
        }
    }
}

} // namespace

std::string describe(const EntityLabel& entity) {
    const std::string name = describe(Entity{.classname = entity.classname, .targetname = entity.targetname});
    return entity.origin ? name + " at " + show(*entity.origin) : name;
}

std::string full_message(const Finding& finding) {
    return finding.repeats == 0
               ? finding.message
               : fmt::format("{} (and in {})", finding.message, counted(finding.repeats, "more place"));
}

std::vector<std::string> message_lines(const Finding& finding) {
    std::vector<std::string> lines{full_message(finding)};
    if (const auto& entity = finding.first().entity) {
        lines.push_back(describe_with_source(*entity));
    }
    if (!finding.help.empty()) {
        lines.push_back("help: " + finding.help);
    }
    return lines;
}

std::string what_was_left_out(const Outcome& outcome) {
    std::map<std::pair<MapPart, std::string_view>, std::size_t> maps_by_gap;
    for (const MapSummary& map : outcome.maps) {
        for (const NotChecked& gap : map.not_checked) {
            ++maps_by_gap[{gap.part, gap.step}];
        }
    }
    std::string line;
    for (const auto& [gap, maps] : maps_by_gap) {
        const auto [part, step] = gap;
        line += fmt::format("{}{}{} ({})", line.empty() ? "Not checked: " : "; ",
                            part == MapPart::stock ? "stock files" : name_of(part),
                            maps < outcome.maps.size() ? " of " + counted(maps, "map") : "", step);
    }
    if (outcome.hidden > 0) {
        line += fmt::format("{}{} hidden by ignores or the baseline", line.empty() ? "Not checked: " : "; ",
                            counted(outcome.hidden, "finding"));
    }
    return line.empty() ? line : line + ".";
}

void write_what_was_left_out(const Outcome& outcome, Console& console) {
    if (const std::string left_out = what_was_left_out(outcome); !left_out.empty()) {
        console.line(left_out);
    }
}

std::string tally(const std::vector<const Finding*>& findings) {
    std::vector<std::string> parts;
    for (const Severity severity : {Severity::error, Severity::warning, Severity::note}) {
        if (const auto count = std::ranges::count(findings, severity, &Finding::severity); count > 0) {
            parts.push_back(counted(static_cast<std::size_t>(count), name_of(severity)));
        }
    }
    return parts.empty() ? "No problems" : listed_in_full(parts);
}

std::string tally(const std::vector<Finding>& findings) {
    return tally(collect(findings, [](const Finding& finding) { return &finding; }));
}

ShownFindings without_repeats(const std::vector<Finding>& findings) {
    std::map<std::tuple<std::string_view, std::uint32_t, std::string_view>, std::size_t> shared;
    ShownFindings shown;
    for (const Finding& finding : findings) {
        if (finding.first().file != finding.map && finding.first().line != 0) {
            const auto [first, is_new] = shared.try_emplace(
                {finding.first().file, finding.first().line, finding.message}, shown.findings.size());
            if (!is_new && shown.findings[first->second]->map != finding.map &&
                shown.findings[first->second]->severity == finding.severity) {
                ++shown.other_maps[first->second];
                continue;
            }
        }
        shown.findings.push_back(&finding);
        shown.other_maps.push_back(0);
    }
    return shown;
}

std::string finding_text(const Finding& finding, std::size_t other_maps, const Console& console) {
    const std::string where =
        finding.first().line != 0
            ? fmt::format("{}:{}:{}", finding.first().file, finding.first().line, finding.first().column)
            : finding.first().file;
    std::string text = fmt::format("{}: {}: {} [{}]\n", console.styled(where, Style::strong),
                                   console.styled(name_of(finding.severity), style_of(finding.severity)),
                                   printable(full_message(finding)), finding.rule->name);
    if (const auto& entity = finding.first().entity) {
        text += "  " + printable(describe_with_source(*entity)) + "\n";
    }
    if (finding.first().line != 0 && finding.line_text.size() > 1) {
        text += fmt::format("  {} | {}\n", finding.first().line, printable(finding.line_text));
    }
    if (other_maps > 0) {
        text += "  for " + printable(finding.map) + " and " + counted(other_maps, "other map") + "\n";
    }
    return finding.help.empty() ? text : text + wrapped("  help: ", finding.help);
}

void write_text(const Outcome& outcome, Console& console) {
    const auto [shown, other_maps] = without_repeats(outcome.findings);
    for (std::size_t index = 0; index < shown.size(); ++index) {
        console.write(finding_text(*shown[index], other_maps[index], console) + "\n");
    }
    if (outcome.changes) {
        write_changes(*outcome.changes, console);
        console.write("\n");
    } else if (outcome.maps.empty() && shown.empty()) {
        return;
    }
    write_counts(shown, console);
    std::string summary = fmt::format("{} in {}", tally(shown), counted(outcome.maps.size(), "map"));
    if (!outcome.failures.empty()) {
        summary += fmt::format("; {} could not be read", counted(outcome.failures.size(), "input"));
    }
    if (shown.size() < outcome.findings.size()) {
        summary +=
            fmt::format(". A fault that maps share counts once here; counted for each map, as in JSON: {}",
                        tally(outcome.findings));
    }
    console.line(summary + ".", Style::strong);
    write_what_was_left_out(outcome, console);
}

} // namespace maplint
