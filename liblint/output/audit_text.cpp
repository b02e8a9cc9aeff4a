#include "liblint/output/audit.h"
#include "liblint/output/findings.h"
#include "libmap/base/wording.h"

#include <fmt/core.h>

namespace maplint {
namespace {

struct Section {
    std::string title;
    std::size_t most_rows;
    std::vector<std::string> rows;
};

void write_section(const Section& section, Console& console) {
    if (section.rows.empty()) {
        return;
    }
    console.line(section.title, Style::strong);
    for (const std::string& row :
         std::span(section.rows).first(std::min(section.most_rows, section.rows.size()))) {
        console.line("  " + row);
    }
    if (section.rows.size() > section.most_rows) {
        console.line(fmt::format("  and {} more", section.rows.size() - section.most_rows));
    }
    console.write("\n");
}

std::string row_of(const Finding& finding) {
    const Occurrence& at = finding.first();
    return fmt::format("{}{} [{}]", at.line != 0 ? fmt::format("{}:{}: ", at.file, at.line) : "",
                       full_message(finding), finding.rule->name);
}

Section broken_maps(const Audit& audit) {
    Section section{"Broken maps, each with its first error", 25};
    for (const AuditedMap& map : audit.maps) {
        if (map.errors > 0) {
            section.rows.push_back(
                fmt::format("{} ({}): {}", map.name, counted(map.errors, "error"), map.first_error));
        }
    }
    return section;
}

Section absent_files(const Audit& audit) {
    Section section{"Absent files, by how many maps need them", 20};
    for (const MissingFile& file : audit.missing) {
        const auto names = collect(file.maps, [&](std::size_t map) { return audit.maps[map].name; });
        section.rows.push_back(fmt::format("{:>4}  {}  ({})", names.size(), file.path, listed(names)));
    }
    return section;
}

Section largest_downloads(const Audit& audit) {
    std::vector<AuditedMap> maps = audit.maps;
    std::erase_if(maps, [](const AuditedMap& map) { return map.download_bytes == 0; });
    std::ranges::stable_sort(maps, std::greater{}, &AuditedMap::download_bytes);
    Section section{"Largest downloads for a new player", 8};
    for (const AuditedMap& map : maps) {
        section.rows.push_back(fmt::format("{:>10}  {}", byte_size(map.download_bytes), map.name));
    }
    return section;
}

Section unused_files(const Audit& audit) {
    Section section{"Files that nothing needs", 20};
    for (const UnusedFile& unused : audit.unused) {
        section.rows.push_back(fmt::format("{:>10}  {}", byte_size(unused.bytes), unused.file->display()));
    }
    return section;
}

std::uint64_t bytes_of(const std::vector<UnusedFile>& files) {
    std::uint64_t bytes = 0;
    for (const UnusedFile& file : files) {
        bytes += file.bytes;
    }
    return bytes;
}

Section doubtful_files(const Audit& audit) {
    std::map<std::string_view, std::vector<UnusedFile>> by_doubt;
    for (const UnusedFile& file : audit.doubtful) {
        by_doubt[file.doubt].push_back(file);
    }
    Section section{"Files that may be needed, so do not delete them unseen", 10};
    for (const auto& [doubt, files] : by_doubt) {
        const auto paths = collect(files, [](const UnusedFile& one) { return one.file->path; });
        section.rows.push_back(
            fmt::format("{:>10}  {}: {}", byte_size(bytes_of(files)), listed(paths), doubt));
    }
    return section;
}

std::string summary_of(const Audit& audit) {
    const auto broken =
        std::ranges::count_if(audit.maps, [](const AuditedMap& map) { return map.errors > 0; });
    const std::string in_doubt =
        audit.doubtful.empty()
            ? ""
            : fmt::format(", {} in doubt ({})", audit.doubtful.size(), byte_size(bytes_of(audit.doubtful)));
    return fmt::format("{}: {} broken. Files: {} absent, {} not needed ({}){}.",
                       counted(audit.maps.size(), "map"), broken, audit.missing.size(), audit.unused.size(),
                       byte_size(bytes_of(audit.unused)), in_doubt);
}

} // namespace

void write_audit_text(const Audit& audit, const Outcome& outcome, Console& console) {
    Section listed_maps{"Maps in the map cycle or the vote list that are absent or broken", 12};
    Section shadowed{"Different files for one path", 10};
    Section others{"Other findings", 5};
    const std::map<std::string_view, Section*> by_rule{{"listed-map-missing", &listed_maps},
                                                       {"file-shadowed", &shadowed}};
    for (const Finding& finding : audit.findings) {
        const auto own = by_rule.find(finding.rule->name);
        (own != by_rule.end() ? *own->second : others).rows.push_back(row_of(finding));
    }
    for (const AuditedMap& map : audit.maps) {
        if (map.errors > 0 && !map.listed_in.empty()) {
            listed_maps.rows.push_back(
                fmt::format("{} is broken, and is in {}", map.name, listed(map.listed_in)));
        }
    }
    const std::array sections{broken_maps(audit),
                              listed_maps,
                              absent_files(audit),
                              largest_downloads(audit),
                              unused_files(audit),
                              doubtful_files(audit),
                              shadowed,
                              others};
    for (const Section& section : sections) {
        write_section(section, console);
    }
    for (const std::string& doubt : audit.doubts) {
        console.line(doubt, Style::warning);
    }
    if (audit.doubtful.size() > 2 ||
        std::ranges::any_of(sections, [](const Section& one) { return one.rows.size() > one.most_rows; })) {
        console.line(
            "`--format json` has the whole lists. `maplint check MAP` has all that is wrong with one map.");
    }
    console.line(summary_of(audit), Style::strong);
    write_what_was_left_out(outcome, console);
}

} // namespace maplint
